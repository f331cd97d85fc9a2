//! What there is to learn of each mode, in order: its lessons, and then its puzzles.

use super::{Lesson, Puzzle};
use crate::rules::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Course {
    Classic,
    Ultimate,
    Gomoku,
    Vanishing,
    Misere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Lesson(Lesson),
    Puzzle(Puzzle),
}

impl Course {
    pub const ALL: [Self; 5] =
        [Self::Classic, Self::Ultimate, Self::Gomoku, Self::Vanishing, Self::Misere];

    /// The one that teaches a mode. A custom board has none.
    pub fn of(mode: Mode) -> Option<Self> {
        let mode = if mode.rule().is_some() { Mode::Gomoku } else { mode };
        Self::ALL.into_iter().find(|course| course.mode() == mode)
    }

    pub fn mode(self) -> Mode {
        match self {
            Self::Classic => Mode::Classic,
            Self::Ultimate => Mode::Ultimate,
            Self::Gomoku => Mode::Gomoku,
            Self::Vanishing => Mode::Vanishing,
            Self::Misere => Mode::Misere,
        }
    }

    pub fn items(self) -> impl Iterator<Item = Item> {
        self.lessons().map(Item::Lesson).chain(self.puzzles().map(Item::Puzzle))
    }
}

impl Item {
    pub fn course(self) -> Course {
        match self {
            Self::Lesson(lesson) => lesson.course,
            Self::Puzzle(puzzle) => puzzle.course,
        }
    }

    /// What progress knows it by.
    pub fn id(self) -> String {
        match self {
            Self::Lesson(lesson) => lesson.id.into(),
            Self::Puzzle(puzzle) => puzzle.id(),
        }
    }

    pub fn next(self) -> Option<Self> {
        self.course().items().skip_while(|&item| item != self).nth(1)
    }
}
