//! What is wrong with a move where a line wins, found by holding it against the better move.

use super::effects::{Effects, describe_win};
use super::lanes::Threat;
use crate::coach::picture::Illustrated;
use crate::coach::tactics::interface::BestPlay;
use crate::coach::{Fault, Remedy};
use crate::rules::Move;

/// A mark with no other this near takes no part in the play.
const REACH: u8 = 2;

/// A bad move and a better one, each with the play that is expected after it.
pub struct Contrast<'a> {
    pub played: &'a Effects,
    pub expected: BestPlay<'a>,
    pub better: Effects,
    pub after_better: BestPlay<'a>,
}

type Found = Option<Illustrated<Fault>>;

impl Contrast<'_> {
    pub fn fault(&self) -> Found {
        let played = self.played;
        if let Some(four) = played.left.fours.first() {
            let shown = Illustrated::from(Fault::LeftLine);
            return Some(shown.runs(&played.left.fours[..1]).then(&four.key_cells[..1]));
        }
        let reply = played.then(self.expected.reply()?);
        let shown = (self.poor_defence(&reply))
            .or_else(|| self.allowed_attack(&reply))
            .or_else(|| self.wasted_forcing_move(&reply))
            .or_else(|| self.lost_initiative(&reply))
            .or_else(|| self.weaker_shape(&reply))?;
        Some(shown.then(self.expected.shown()))
    }

    pub fn remedy(&self, fault: Fault) -> Option<Remedy> {
        let Self { played, better, .. } = self;
        let (twos, cuts) = (better.twos_made().len(), better.twos_blocked().len());
        let attacks = || match (better.made.fours.first(), better.made.threes.first()) {
            (Some(_), _) => Some(Remedy::MakesFour),
            (_, Some(three)) => Some(Remedy::MakesThree(three.direction)),
            _ => better.preparation().map(|(combination, _)| Remedy::Prepares(combination)),
        };
        let builds = || (twos > played.twos_made().len()).then_some(Remedy::MakesTwos(twos as u8));
        let cuts = || (cuts > 0).then_some(Remedy::BlocksTwo);
        let takes_cell = || (self.expected.reply() == Some(better.mv)).then_some(Remedy::TakesCell);
        let crosses =
            || match [better.mark, better.mark.other()].map(|it| better.lines_of(it).len()) {
                [0, 0] => None,
                [0, _] => Some(Remedy::Hinders),
                [_, 0] => Some(Remedy::Builds),
                _ => Some(Remedy::BuildsAndHinders),
            };
        match fault {
            _ if !better.blocked.fours.is_empty() => Some(Remedy::Blocks),
            Fault::LeftThree if !better.blocked.threes.is_empty() => Some(Remedy::Blocks),
            _ if !better.blocked.threes.is_empty() => {
                Some(match played.blocked.threes.is_empty() {
                    true => Remedy::BlocksThree,
                    false if self.builds_more() => Remedy::BlocksAndBuilds,
                    false => Remedy::BlocksElsewhere,
                })
            }
            _ if played.is_forcing() && has_sequel(better, self.after_better) => {
                Some(Remedy::KeepsAttacking)
            }
            Fault::LeftTwo(_) => cuts(),
            Fault::LeftKeyCell => takes_cell(),
            Fault::WeakShape { .. } | Fault::ClosedThree(_) | Fault::NeedlessDefence => {
                attacks().or_else(builds).or_else(crosses)
            }
            _ => attacks().or_else(takes_cell).or_else(cuts).or_else(builds).or_else(crosses),
        }
    }

    fn builds_more(&self) -> bool {
        let built =
            |it: &Effects| (it.is_forcing(), it.twos_made().len(), it.lines_of(it.mark).len());
        built(&self.better) > built(self.played)
    }

    /// An open three that was left, or blocked in the wrong place.
    fn poor_defence(&self, reply: &Effects) -> Found {
        let Self { played, better, expected, .. } = self;
        if expected.is_lost() && played.made.fours.is_empty() && !played.left.threes.is_empty() {
            let threes = &played.left.threes;
            let used = threes.iter().position(|it| it.key_cells.contains(&reply.mv)).unwrap_or(0);
            return Some(Illustrated::from(Fault::LeftThree).runs(&threes[used..=used]));
        }
        let is_same = |it: &Threat| better.blocked.threes.iter().any(|own| own.cells == it.cells);
        let fault = match () {
            _ if !played.blocked.threes.iter().any(is_same) => return None,
            _ if expected.is_lost() || reply.is_forcing() => Fault::BlockedWrongSide,
            _ if self.builds_more() => Fault::OnlyBlocked,
            _ => return None,
        };
        Some(Illustrated::from(fault).runs(&played.blocked.threes))
    }

    /// A combination or a forced win of the opponent's.
    fn allowed_attack(&self, reply: &Effects) -> Found {
        if let Some(combination) = reply.made.combination() {
            let is_provoked = !self.played.made.fours.is_empty();
            let fault = if is_provoked { Fault::Provoked } else { Fault::Allowed };
            return Some(Illustrated::from(fault(combination)).combination(&reply.made));
        }
        let (turns, line) = (self.expected.loses_in?, self.expected.line);
        let named =
            describe_win(reply.before, reply.mark, line, Fault::AllowedFours, Fault::AllowedLater);
        Some(named.unwrap_or_else(|| Fault::AllowedWin { turns }.into()))
    }

    /// A four or an open three that gains nothing.
    fn wasted_forcing_move(&self, reply: &Effects) -> Found {
        let made = &self.played.made;
        let is_blocked = !reply.blocked.fours.is_empty() || !reply.blocked.threes.is_empty();
        if !self.played.is_forcing() || !is_blocked || !self.played.blocked.fours.is_empty() {
            return None;
        }
        let twos = reply.twos_made();
        Some(match () {
            _ if reply.is_forcing() => Illustrated::from(Fault::BlockAttacks).all_runs(&reply.made),
            _ if !made.fours.is_empty() => Illustrated::from(Fault::WastedThreat).runs(&made.fours),
            _ if !twos.is_empty() => Illustrated::from(Fault::BlockBuilds).runs(&twos),
            _ if !has_sequel(self.played, self.expected) => {
                Illustrated::from(Fault::WastedThree).runs(&made.threes)
            }
            _ => Illustrated::from(Fault::EarlyThree).runs(&made.threes),
        })
    }

    /// A quiet move, where the better one attacks or the opponent now does.
    fn lost_initiative(&self, reply: &Effects) -> Found {
        let Self { played, better, .. } = self;
        if played.is_forcing() {
            return None;
        }
        if self.has_strayed() {
            return Some(Fault::Strayed.into());
        }
        if let Some(three) = reply.made.threes.first() {
            let two = better.twos_blocked().into_iter().find(|it| it.key_cells.contains(&reply.mv));
            let fault = if two.is_some() { Fault::LeftTwo } else { Fault::AllowedThree };
            return Some(Illustrated::from(fault(three.direction)).runs(&reply.made.threes));
        }
        if let Some((combination, cell)) = reply.preparation() {
            let shown = Illustrated::from(Fault::AllowedPreparation(combination));
            return Some(
                shown.all_runs(&reply.after.made(reply.mark, cell)).dots(reply.mark, [cell]),
            );
        }
        let (threatens, spoilt) = (better.is_forcing(), reply.twos_blocked());
        match spoilt.iter().position(|two| two.key_cells.contains(&better.mv)) {
            Some(two) => Some(Illustrated::from(Fault::Waited).runs(&spoilt[two..=two])),
            None if threatens && played.preparation().is_none() => {
                Some(Fault::GaveUpInitiative.into())
            }
            None => None,
        }
    }

    /// A move that builds less than the better one, or takes less from the opponent.
    fn weaker_shape(&self, reply: &Effects) -> Found {
        let Self { played, better, .. } = self;
        let (twos, own_lines) = (played.twos_made(), played.lines_of(played.mark));
        let builds_less = twos.len() < better.twos_made().len() || better.preparation().is_some();
        let crossing = [reply.mark, played.mark].map(|mark| reply.lines_of(mark)).concat();
        let left = better.twos_blocked();
        let closed = own_lines.iter().find(|&&(marks, _)| marks == 3 && played.after.is_gomoku());
        Some(match (closed, left.first()) {
            _ if reply.mv == better.mv && crossing.len() >= 2 => {
                let lines: Vec<_> = crossing.into_iter().map(|(_, line)| line).collect();
                Illustrated::from(Fault::LeftKeyCell).runs(&lines)
            }
            (_, Some(two)) if left.len() > played.twos_blocked().len() => {
                Illustrated::from(Fault::LeftTwo(two.direction)).runs(&left[..1])
            }
            _ if played.is_forcing() => return None,
            (Some((_, three)), _) if twos.is_empty() && played.preparation().is_none() => {
                Illustrated::from(Fault::ClosedThree(three.direction))
                    .runs(std::slice::from_ref(three))
            }
            _ if builds_less && twos.is_empty() && self.defends_needlessly() => {
                Fault::NeedlessDefence.into()
            }
            _ if twos.len() < better.twos_made().len() => {
                Illustrated::from(Fault::WeakShape { twos: twos.len() as u8 }).runs(&twos)
            }
            _ if builds_less && played.preparation().is_none() => Fault::GaveUpInitiative.into(),
            _ => return self.allowed_shape(reply),
        })
    }

    /// The reply spoils what the move built, or builds more itself.
    fn allowed_shape(&self, reply: &Effects) -> Found {
        let (own, spoilt, built) =
            (self.played.twos_made(), reply.twos_blocked(), reply.twos_made());
        let is_spoilt = own.iter().any(|two| spoilt.iter().any(|it| it.cells == two.cells));
        match built.len() {
            0 => None,
            _ if is_spoilt => Some(Illustrated::from(Fault::BlockBuilds).runs(&built)),
            twos => Some(Illustrated::from(Fault::AllowedShape { twos: twos as u8 }).runs(&built)),
        }
    }

    /// Whether the move gets in the opponent's way, when they had nothing ready.
    fn defends_needlessly(&self) -> bool {
        let (before, other) = (&self.played.before, self.played.mark.other());
        let threats = before.threats(other);
        !self.played.lines_of(other).is_empty()
            && threats.fours.is_empty()
            && threats.threes.is_empty()
            && before.combinations(other).is_empty()
    }

    fn has_strayed(&self) -> bool {
        let Effects { before, mv, mark, .. } = self.played;
        let marks = Move::all(before.size).filter(|&it| !before.is_free(it));
        marks.map(|it| it.distance(*mv)).min().is_some_and(|nearest| nearest > REACH)
            && [*mark, mark.other()].iter().all(|&it| self.played.lines_of(it).is_empty())
    }
}

/// Whether a forcing move is expected to be followed by another.
fn has_sequel(first: &Effects, expected: BestPlay) -> bool {
    let &[reply, next, ..] = expected.line else { return false };
    first.is_forcing() && first.then(reply).then(next).is_forcing()
}
