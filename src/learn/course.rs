//! The modes that have lessons and puzzles.

use crate::rules::Mode;

/// The lessons and puzzles of one mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Course {
    Classic,
    Ultimate,
    Gomoku,
    Vanishing,
    Misere,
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
}
