//! The modes that have lessons and puzzles.

use crate::rules::Mode;
use crate::rules::keyword::Keyword;

/// The lessons and puzzles of one mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Course {
    Classic,
    Ultimate,
    Gomoku,
    Renju,
    Vanishing,
    Misere,
}

impl Course {
    pub const ALL: [Self; 6] =
        [Self::Classic, Self::Ultimate, Self::Gomoku, Self::Renju, Self::Vanishing, Self::Misere];

    /// The one that teaches a mode. A custom board has none.
    pub fn of(mode: Mode) -> Option<Self> {
        let mode = if mode == Mode::GomokuExact { Mode::Gomoku } else { mode };
        Self::ALL.into_iter().find(|course| course.mode() == mode)
    }

    /// As `--mode` takes it. Its puzzles' ids begin with it.
    pub fn keyword(self) -> &'static str {
        if self == Self::Renju { "renju" } else { self.mode().keyword() }
    }

    pub fn mode(self) -> Mode {
        match self {
            Self::Classic => Mode::Classic,
            Self::Ultimate => Mode::Ultimate,
            Self::Gomoku => Mode::Gomoku,
            Self::Renju => Mode::Renju,
            Self::Vanishing => Mode::Vanishing,
            Self::Misere => Mode::Misere,
        }
    }
}
