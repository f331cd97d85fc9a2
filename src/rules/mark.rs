//! The two sides, and how a game between them ends.

use std::fmt;
use std::ops::{Index, IndexMut};

/// A player's mark. X is player 1 and O is player 2, whoever starts.
///
/// ```
/// use tictactoe::rules::Mark;
///
/// assert_eq!(Mark::X.other(), Mark::O);
/// assert_eq!(Mark::O.to_string(), "O");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Player 1.
    X,
    /// Player 2.
    O,
}

impl Mark {
    pub(crate) const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The opponent's mark.
    ///
    /// ```
    /// # use tictactoe::rules::Mark;
    /// assert_eq!(Mark::O.other(), Mark::X);
    /// ```
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// How a finished game ended.
///
/// ```
/// use tictactoe::rules::{Mark, Outcome};
///
/// assert_eq!(Outcome::Win(Mark::O).winner(), Some(Mark::O));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player won.
    Win(Mark),
    /// Nobody won, and no move is left.
    Draw,
}

impl Outcome {
    /// Who won, if anybody did.
    ///
    /// ```
    /// # use tictactoe::rules::Outcome;
    /// assert_eq!(Outcome::Draw.winner(), None);
    /// ```
    pub const fn winner(self) -> Option<Mark> {
        match self {
            Self::Win(mark) => Some(mark),
            Self::Draw => None,
        }
    }

    /// Reads an answer of [`compare`](super::compare). A line wins even on a full board.
    pub(super) fn from_comparison(comparison: u8, out_of_moves: bool) -> Option<Self> {
        match comparison {
            1 => Some(Self::Win(Mark::X)),
            2 => Some(Self::Win(Mark::O)),
            _ => out_of_moves.then_some(Self::Draw),
        }
    }
}

/// One value for each player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_app", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct PerMark<T> {
    pub x: T,
    pub o: T,
}

impl<T> Index<Mark> for PerMark<T> {
    type Output = T;

    fn index(&self, mark: Mark) -> &T {
        match mark {
            Mark::X => &self.x,
            Mark::O => &self.o,
        }
    }
}

impl<T> IndexMut<Mark> for PerMark<T> {
    fn index_mut(&mut self, mark: Mark) -> &mut T {
        match mark {
            Mark::X => &mut self.x,
            Mark::O => &mut self.o,
        }
    }
}
