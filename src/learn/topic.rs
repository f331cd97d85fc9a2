//! What can be opened on the exercise screen.

use chrono::NaiveDate;

use super::{Exercise, Item, Lesson, Puzzle};

/// Where the exercises on the screen come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    Lesson(Lesson),
    Puzzle(Puzzle),
    /// It leads on to the next of its theme, and in a replay to solved ones too.
    Themed {
        puzzle: Puzzle,
        is_replay: bool,
    },
    /// It keeps its day, even if it is solved after midnight.
    Daily(NaiveDate, Puzzle),
    Mistake(Box<Exercise>),
}

impl From<Item> for Topic {
    fn from(item: Item) -> Self {
        match item {
            Item::Lesson(lesson) => Self::Lesson(lesson),
            Item::Puzzle(puzzle) => Self::Puzzle(puzzle),
        }
    }
}

impl Topic {
    /// Only a lesson has more than step 0.
    pub fn exercise(&self, step: usize) -> Option<Exercise> {
        match self {
            Self::Lesson(lesson) => lesson.exercise(step),
            _ if step > 0 => None,
            Self::Puzzle(puzzle) | Self::Themed { puzzle, .. } | Self::Daily(_, puzzle) => {
                puzzle.exercise()
            }
            Self::Mistake(exercise) => Some(Exercise::clone(exercise)),
        }
    }

    pub fn steps(&self) -> usize {
        if let Self::Lesson(lesson) = self { lesson.steps() } else { 1 }
    }
}
