//! Games in which marks stay and a line wins: classic, gomoku, renju and custom.

mod effects;
mod faults;
mod lanes;
mod remedies;

use super::interface::{BestPlay, Comparison, MoveRole, Tactics};
use crate::coach::picture::Illustrated;
use crate::coach::play::Play;
use crate::coach::{Combination, Fact, FactKind, Fault, Purpose, Remedy};
use crate::rules::Move;
use effects::{Effects, describe_win};
use faults::Contrast;
use lanes::{Board, Threat};

/// Explains a move by the fours and open threes that it makes, blocks or leaves.
pub struct LineTactics<'a> {
    play: &'a Play,
    effects: Effects,
}

impl<'a> LineTactics<'a> {
    pub fn new(play: &'a Play) -> Self {
        let before = Board::new(&play.before);
        Self { play, effects: Effects::new(before, play.mover(), play.mv) }
    }

    fn better(&self, comparison: Comparison) -> Effects {
        Effects::new(self.effects.before, self.play.mover(), comparison.better.mv)
    }

    /// Whether the opponent must stop to answer the move's open threes. They need not if they have
    /// one of their own, or win without ever blocking.
    fn threes_count(&self, expected: BestPlay) -> bool {
        let Effects { mark, after, left, .. } = &self.effects;
        let mut replies = expected.line.iter().step_by(2);
        let blocks = |&reply: &Move| !after.blocked(*mark, reply).threes.is_empty();
        left.threes.is_empty() && (!expected.is_lost() || replies.any(blocks))
    }

    /// What the move does about a line that is one mark from complete, on either side.
    fn about_fours(&self, expected: BestPlay) -> Option<Illustrated<Purpose>> {
        let Effects { made, blocked, left, .. } = &self.effects;
        let blocks = !blocked.fours.is_empty();
        if !left.fours.is_empty() && !self.effects.could_block() {
            return Some(Illustrated::from(Purpose::CannotBlock).runs(&left.fours));
        }
        if !left.fours.is_empty() {
            let shown =
                Illustrated::from(Purpose::BlockOne).runs(&blocked.fours).threats(&left.fours);
            return blocks.then_some(shown);
        }
        // In a lost game the open three beside a four comes too late.
        let is_real = |it: &Combination| *it != Combination::FourThree || !expected.is_lost();
        let purpose = match (made.combination().filter(is_real), made.fours.first()) {
            (Some(combination), Some(_)) => {
                return Some(Illustrated::from(Purpose::Combine(combination)).combination(made));
            }
            (_, Some(_)) if blocks => Purpose::BlockAndThreaten,
            (_, None) if blocks => Purpose::Block,
            (_, Some(four)) if self.forestalls_fork(four) => Purpose::ThreatenFirst,
            (_, Some(four)) => Purpose::Threaten(four.direction),
            (_, None) => return None,
        };
        Some(Illustrated::from(purpose).runs(&blocked.fours).threats(&made.fours))
    }

    /// Whether the opponent had a fork ready, and the cell that they must block is not it.
    fn forestalls_fork(&self, four: &Threat) -> bool {
        let other = self.play.other();
        let forks = |board: &Board, mv| board.made(other, mv).wins().len() >= 2;
        let mut cells = Move::all(3).filter(|&mv| self.effects.before.is_free(mv));
        self.effects.before.size() == 3
            && cells.any(|mv| forks(&self.effects.before, mv))
            && !four.key_cells.iter().any(|&key| forks(&self.effects.after, key))
    }

    /// What the move does about open threes, on either side.
    fn about_threes(&self, expected: BestPlay) -> Option<Illustrated<Purpose>> {
        let Effects { made, blocked, left, .. } = &self.effects;
        let blocks = !blocked.threes.is_empty();
        let threes = if self.threes_count(expected) { made.threes.as_slice() } else { &[] };
        let purpose = match threes {
            _ if blocks && !left.threes.is_empty() => {
                let shown = Illustrated::from(Purpose::BlockOneThree);
                return Some(shown.runs(&blocked.threes).threats(&left.threes));
            }
            [] if blocks => Purpose::BlockThree,
            [_] if blocks => Purpose::BlockThreeWithThree,
            [] => return None,
            [three] => Purpose::OpenThree(three.direction),
            _ => Purpose::Combine(Combination::DoubleThree),
        };
        Some(Illustrated::from(purpose).runs(&blocked.threes).threats(threes))
    }

    /// Whether the move spoils the opponent's best combination, and leaves none as good.
    fn prevention(&self) -> Option<Illustrated<Purpose>> {
        let (other, ready) =
            (self.play.other(), self.effects.before.combinations(self.play.other()));
        let &(deadliest, first) = ready.first()?;
        let here = ready.contains(&(deadliest, self.play.mv));
        let mv = if here { self.play.mv } else { first };
        let remains =
            self.effects.after.combinations(other).first().is_some_and(|it| it.0 >= deadliest);
        let shown = Illustrated::from(Purpose::Prevent(deadliest))
            .all_runs(&self.effects.before.made(other, mv));
        (!remains).then(|| shown.dots(other, (!here).then_some(mv)))
    }

    fn quiet(&self) -> Illustrated<Purpose> {
        let Play { mv, after, .. } = self.play;
        let room = self.effects.before.open_lines(self.play.mover(), *mv);
        let started = |open_lines: Vec<(u8, Threat)>| -> (Vec<_>, Vec<_>) {
            open_lines.into_iter().filter(|&(marks, _)| marks >= 2).unzip()
        };
        let (own_marks, own) = started(room.clone());
        let (their_marks, theirs) = started(self.effects.before.open_lines(self.play.other(), *mv));
        let builds = |marks| {
            Illustrated::from(Purpose::Build { direction: own[0].direction, marks }).runs(&own[..1])
        };
        // Their count includes the cell that has just been taken from them.
        let hinders = |marks: u8| {
            let purpose = Purpose::Hinder { direction: theirs[0].direction, marks: marks - 1 };
            Illustrated::from(purpose).runs(&theirs[..1])
        };
        let (is_small, middle) = (self.effects.before.size() == 3, self.effects.before.size() / 2);
        let is_central = |at: u8| at == middle || at == self.effects.before.size() - 1 - middle;
        match (own_marks.as_slice(), their_marks.as_slice()) {
            _ if after.outcome().is_some() => Purpose::LastCell.into(),
            ([], _) if is_central(mv.row()) && is_central(mv.column()) => {
                Purpose::TakeCentre.into()
            }
            ([], _) if is_small && mv.row() != 1 && mv.column() != 1 && room.len() >= 2 => {
                Purpose::TakeCorner.into()
            }
            (&[marks @ 3..=u8::MAX, ..], _) => builds(marks),
            (_, &[marks @ 3..=u8::MAX, ..]) => hinders(marks),
            ([_, _, ..], _) => Illustrated::from(Purpose::BuildLines(own.len() as u8)).runs(&own),
            ([_], [_, ..]) => {
                Illustrated::from(Purpose::BuildAndHinder).runs(&own).runs(&theirs[..1])
            }
            (&[marks], []) => builds(marks),
            ([], &[marks, ..]) => hinders(marks),
            ([], []) if room.is_empty() => Purpose::Wait.into(),
            ([], []) => Purpose::HaveRoom(room.len() as u8).into(),
        }
    }
}

impl Tactics for LineTactics<'_> {
    fn facts(&self) -> Vec<Option<Fact>> {
        let Effects { made, blocked, .. } = &self.effects;
        let cells = |threats: &[Threat]| -> Vec<_> {
            threats.iter().flat_map(|threat| threat.cells.clone()).collect()
        };
        let mover = self.play.mover();
        // A cell that won already along another lane is no new threat.
        let old_wins = self.effects.before.threats(mover).wins();
        let threatens = made.wins().iter().any(|win| !old_wins.contains(win));
        let all = self.effects.after.threats(mover);
        let four_and_three = cells(&made.fours).into_iter().chain(cells(&made.threes));
        vec![
            FactKind::Blocks.at(cells(&blocked.fours)),
            FactKind::Threatens.at(cells(&made.fours)).filter(|_| threatens),
            FactKind::Forks.at(cells(&all.fours)).filter(|_| threatens && all.wins().len() >= 2),
            FactKind::ForbiddenBlock
                .at(cells(&made.fours))
                .filter(|_| threatens && made.is_block_forbidden),
            FactKind::OpenThree.at(cells(&made.threes)),
            FactKind::BlocksThree.at(cells(&blocked.threes)),
            FactKind::FourThree.at(four_and_three).filter(|_| threatens && !made.threes.is_empty()),
            FactKind::DoubleThree.at(cells(&made.threes)).filter(|_| made.threes.len() >= 2),
        ]
    }

    fn purpose(&self, _: MoveRole, expected: BestPlay) -> Illustrated<Purpose> {
        let Effects { mark, after, left, .. } = &self.effects;
        let preparation = || {
            let (combination, cell) = self.effects.preparation()?;
            let shown = Illustrated::from(Purpose::Prepare(combination));
            Some(shown.all_runs(&after.made(*mark, cell)).dots(*mark, [cell]))
        };
        // Plans do not matter while the opponent has a threat, or can force a win.
        let has_time = left.threes.is_empty() && !expected.is_lost();
        let plan = || has_time.then(|| self.prevention().or_else(preparation))?;
        let goes_on = left.fours.is_empty() && self.play.after.outcome().is_none();
        (self.play.completion())
            .or_else(|| self.about_fours(expected))
            .or_else(|| goes_on.then(|| self.about_threes(expected).or_else(plan))?)
            .unwrap_or_else(|| self.quiet())
    }

    fn plan(&self, purpose: Purpose, line: &[Move]) -> Option<Illustrated<Purpose>> {
        let is_a_step = purpose.is_quiet()
            || matches!(
                purpose,
                Purpose::Threaten(_) | Purpose::ThreatenFirst | Purpose::OpenThree(_)
            );
        describe_win(
            self.effects.before,
            self.play.mover(),
            line,
            Purpose::StartFours,
            Purpose::BuildUpTo,
        )
        .filter(|_| is_a_step)
    }

    fn fault(&self, comparison: Comparison) -> Option<Illustrated<Fault>> {
        let (expected, better) = (comparison.after_played, self.better(comparison));
        Contrast { played: &self.effects, expected, better }.fault()
    }

    fn remedy(&self, fault: Fault, comparison: Comparison) -> Option<Illustrated<Remedy>> {
        remedies::remedy(fault, &self.effects, &self.better(comparison), comparison)
    }
}
