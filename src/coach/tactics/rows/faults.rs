//! What is wrong with a move where a line wins, found by holding it against the better move.

use super::effects::{Effects, describe_win};
use super::lanes::Threat;
use crate::coach::Fault;
use crate::coach::picture::Illustrated;
use crate::coach::tactics::interface::BestPlay;
use crate::rules::Move;

/// A mark with no other this near takes no part in the play.
const REACH: u8 = 2;

/// A bad move, the play that is expected after it, and a better move.
pub struct Contrast<'a> {
    pub played: &'a Effects,
    pub expected: BestPlay<'a>,
    pub better: Effects,
}

type Found = Option<Illustrated<Fault>>;

impl Contrast<'_> {
    pub fn fault(&self) -> Found {
        let played = self.played;
        if let Some(four) = played.left.fours.first() {
            let shown = Illustrated::from(Fault::LeftLine);
            let shown = shown.runs(&played.left.fours[..1]).then(&four.key_cells[..1]);
            return played.could_block().then_some(shown);
        }
        let reply = played.then(self.expected.reply()?);
        let shown = (self.poor_defence(&reply))
            .or_else(|| self.allowed_attack(&reply))
            .or_else(|| self.wasted_forcing_move(&reply))
            .or_else(|| self.lost_initiative(&reply))
            .or_else(|| self.weaker_shape(&reply))?;
        Some(shown.then(self.expected.shown()))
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
            _ if better.builds_more_than(played) => Fault::OnlyBlocked,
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
        // The picture has the reply in it, so only the line that the reply is on can be blamed.
        let first = BestPlay { line: &line[..1], ..self.expected };
        if let Some(start) = self.better.cuts_attack(self.played, first) {
            let mut cuts = self.played.lines_of(reply.mark).into_iter().map(|(_, line)| line);
            let is_tried = cuts.any(|it| start.cells.iter().all(|mv| it.cells.contains(mv)));
            let fault = if is_tried { Fault::BlockedLoosely } else { Fault::LeftAttack };
            return Some(Illustrated::from(fault(start.direction)).runs(&[start]));
        }
        let named =
            describe_win(reply.before, reply.mark, line, Fault::AllowedFours, Fault::AllowedLater);
        // The first threat is where to look, since the later ones are still empty cells.
        let first = match (reply.made.fours.first(), reply.made.threes.first()) {
            _ if !reply.before.is_gomoku() => None,
            _ if named.as_ref().is_some_and(|it| it.reason == Fault::AllowedFours) => {
                Some(Fault::AllowedFours)
            }
            (Some(four), _) => Some(Fault::AllowedWinningFour(four.direction)),
            (_, three) => three.map(|it| Fault::AllowedWinningThree(it.direction)),
        };
        let first = first.map(|fault| Illustrated::from(fault).all_runs(&reply.made));
        Some(first.or(named).unwrap_or_else(|| Fault::AllowedWin { turns }.into()))
    }

    /// A four or an open three that gains nothing.
    fn wasted_forcing_move(&self, reply: &Effects) -> Found {
        let made = &self.played.made;
        if !self.played.is_forcing() || !self.played.blocked.fours.is_empty() {
            return None;
        }
        let is_blocked = !reply.blocked.fours.is_empty() || !reply.blocked.threes.is_empty();
        let twos = reply.twos_made();
        let fault = match () {
            _ if is_blocked && reply.is_forcing() => Fault::BlockAttacks,
            _ if self.better.is_forcing() => Fault::WrongThreat,
            _ if !is_blocked => return None,
            _ if !made.fours.is_empty() => Fault::WastedThreat,
            _ if !twos.is_empty() => Fault::BlockBuilds,
            _ if !self.played.has_sequel(self.expected) => Fault::WastedThree,
            _ => Fault::EarlyThree,
        };
        let shown = Illustrated::from(fault).all_runs(made);
        Some(match fault {
            Fault::BlockAttacks => shown.all_runs(&reply.made),
            Fault::BlockBuilds => shown.runs(&twos),
            _ => shown,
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
        let is_better_move = |two: &Threat| {
            better
                .made
                .threes
                .iter()
                .any(|three| two.cells.iter().all(|mv| three.cells.contains(mv)))
        };
        match reply.twos_blocked().into_iter().find(is_better_move) {
            Some(two) if !two.cells.contains(&played.mv) => {
                Some(Illustrated::from(Fault::Waited).runs(&[two]))
            }
            _ if better.is_forcing() && played.preparation().is_none() => {
                Some(Fault::GaveUpInitiative.into())
            }
            _ => None,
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
            _ if !twos.is_empty() && better.room_to_grow() > played.room_to_grow() => {
                Illustrated::from(Fault::NarrowTwo).runs(&twos)
            }
            _ => return self.allowed_shape(reply),
        })
    }

    /// The reply builds what the better move would have spoilt, or the move lies on fewer lines.
    fn allowed_shape(&self, reply: &Effects) -> Found {
        let Self { played, better, .. } = self;
        let built = reply.twos_made();
        let lines = |it: &Effects| [it.lines_of(it.mark), it.lines_of(it.mark.other())].concat();
        let own: Vec<_> = lines(played).into_iter().map(|(_, line)| line).collect();
        let is_prevented =
            reply.mv == better.mv || better.then(reply.mv).twos_made().len() < built.len();
        if !built.is_empty() && is_prevented {
            Some(Illustrated::from(Fault::AllowedShape { twos: built.len() as u8 }).runs(&built))
        } else if own.len() < lines(better).len() {
            Some(Illustrated::from(Fault::FewLines { lines: own.len() as u8 }).runs(&own))
        } else {
            better.builds_more_than(played).then(|| Fault::BuildsLess.into())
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
        let marks = Move::all(before.size()).filter(|&it| !before.is_free(it));
        marks.map(|it| it.distance(*mv)).min().is_some_and(|nearest| nearest > REACH)
            && [*mark, mark.other()].iter().all(|&it| self.played.lines_of(it).is_empty())
    }
}
