//! What there is to learn of each mode, in order: its lessons, and then its puzzles.

use super::{Course, Lesson, Puzzle};

/// One entry of a course, which can be ticked off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Lesson(Lesson),
    Puzzle(Puzzle),
}

impl Course {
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
    pub fn id(self) -> &'static str {
        match self {
            Self::Lesson(lesson) => lesson.id,
            Self::Puzzle(puzzle) => puzzle.id(),
        }
    }

    pub fn next(self) -> Option<Self> {
        self.course().items().skip_while(|&item| item != self).nth(1)
    }
}
