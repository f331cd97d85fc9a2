//! Hints: first the idea behind the right move, and then the move.

use std::cmp::Reverse;

use strum::IntoStaticStr;

use super::{Exercise, Task};
use crate::coach::{FactKind, facts};
use crate::rules::{Mode, Move};

/// A right move, and the idea that is given away before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub idea: Idea,
    pub mv: Move,
}

/// What to look for. It never names a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[strum(serialize_all = "kebab-case", prefix = "idea-")]
pub enum Idea {
    // Where a line wins.
    Complete,
    Block,
    Fork,
    Threaten,
    FourThree,
    DoubleThree,
    OpenThree,
    BlockThree,
    Prevent,
    Prepare,
    // Ultimate.
    MatchTheBoard,
    LastBoard,
    TakeBoard,
    Corner,
    SteerClear,
    GiveBoard,
    // Misère.
    TakeTheirCell,
    KeepSafeCells,
    // Vanishing.
    Trap,
    WatchTheOldest,
}

impl Exercise {
    /// `None` if no move is right.
    pub fn hint(&self) -> Option<Hint> {
        let hints = self.answers().into_iter().map(|mv| Hint { idea: self.idea(mv), mv });
        // The centre before a corner, and a corner before a side, as the lessons teach.
        hints.min_by_key(|hint| (hint.idea, Reverse(hint.mv.cell().line_count())))
    }

    /// The idea behind a right move.
    pub(super) fn idea(&self, mv: Move) -> Idea {
        use FactKind::*;
        let facts = facts(self.position(), mv);
        let does = |kind| facts.iter().any(|fact| fact.kind == kind);
        let attacks = matches!(self.task(), Task::Win(_) | Task::Make(_));
        match self.mode() {
            Mode::Ultimate => match self.task() {
                Task::Explore | Task::SendTo(_) => Idea::MatchTheBoard,
                Task::GiveNothing => Idea::SteerClear,
                Task::Make(_) => Idea::TakeBoard,
                _ if does(Wins) => Idea::LastBoard,
                _ if does(TakesBoard) => Idea::TakeBoard,
                _ if does(GivesBoard) => Idea::GiveBoard,
                _ if attacks => Idea::Corner,
                _ => Idea::SteerClear,
            },
            Mode::Misere if does(LeavesNoSafeCell) => Idea::TakeTheirCell,
            Mode::Misere => Idea::KeepSafeCells,
            _ if does(Wins) => Idea::Complete,
            Mode::Vanishing if does(Traps) => Idea::Trap,
            Mode::Vanishing if does(Guards) => Idea::Block,
            Mode::Vanishing => Idea::WatchTheOldest,
            _ if does(Blocks) => Idea::Block,
            Mode::Classic if !attacks => Idea::Prevent,
            _ if does(Forks) => Idea::Fork,
            _ if attacks && does(FourThree) => Idea::FourThree,
            _ if does(Threatens) && (attacks || !does(BlocksThree)) => Idea::Threaten,
            _ if attacks && does(DoubleThree) => Idea::DoubleThree,
            _ if attacks && does(OpenThree) => Idea::OpenThree,
            _ if does(BlocksThree) => Idea::BlockThree,
            _ if attacks => Idea::Prepare,
            _ => Idea::Prevent,
        }
    }
}
