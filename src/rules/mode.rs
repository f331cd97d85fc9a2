//! Which game is being played, and on what board.

use std::fmt;

use super::{Goal, Mark, Overline, PerMark};

/// A set of rules.
///
/// ```
/// use tictactoe::rules::{Mode, Shape};
///
/// assert_eq!(Mode::default(), Mode::Classic);
/// assert_eq!(Mode::Custom(Shape::new(7, 4)?).size(), 7);
/// # Ok::<(), tictactoe::rules::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Three in a row wins, on 3×3.
    #[default]
    Classic,
    /// Three in a row loses.
    Misere,
    /// A fourth mark removes that player's oldest. Drawn after 60 marks.
    Vanishing,
    /// Nine small boards; each move sends the opponent to the board that matches its cell.
    Ultimate,
    /// Five or more in a row wins, on 15×15.
    Gomoku,
    /// A line of the chosen length or more wins, on a board of the chosen size.
    Custom(Shape),
    /// Exactly five in a row wins, on 15×15. Six or more wins for nobody.
    GomokuExact,
    /// Five in a row wins, on 15×15. Whoever moves first is Black, who needs exactly five and to whom
    /// some moves are [`Forbidden`](super::Forbidden). If Black has no move left, it is a draw.
    Renju,
}

impl Mode {
    /// The number of cells along one side of the whole board.
    ///
    /// ```
    /// # use tictactoe::rules::Mode;
    /// assert_eq!(Mode::Ultimate.size(), 9);
    /// ```
    pub const fn size(self) -> u8 {
        match self {
            Self::Classic | Self::Misere | Self::Vanishing => 3,
            Self::Ultimate => 9,
            Self::Gomoku | Self::GomokuExact | Self::Renju => Shape::GOMOKU.size,
            Self::Custom(shape) => shape.size,
        }
    }

    /// Gomoku's rule. No other mode has a choice of one.
    pub(crate) const fn rule(self) -> Option<Rule> {
        match self {
            Self::Gomoku => Some(Rule::Freestyle),
            Self::GomokuExact => Some(Rule::Exact),
            Self::Renju => Some(Rule::Renju),
            _ => None,
        }
    }
}

/// The rules that gomoku is played by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Rule {
    #[default]
    Freestyle,
    Exact,
    Renju,
}

impl Rule {
    pub const fn gomoku(self) -> Mode {
        match self {
            Self::Freestyle => Mode::Gomoku,
            Self::Exact => Mode::GomokuExact,
            Self::Renju => Mode::Renju,
        }
    }

    /// What each player needs, on a board whose line is this long.
    pub fn goals(self, length: u8, first: Mark) -> PerMark<Goal> {
        let overline = |mark| match self {
            Self::Exact => Overline::Ignored,
            Self::Renju if mark == first => Overline::Forbidden,
            Self::Freestyle | Self::Renju => Overline::Wins,
        };
        let goal = |mark| Goal { length, overline: overline(mark) };
        PerMark { x: goal(Mark::X), o: goal(Mark::O) }
    }
}

/// The size of a square board and the length of a winning line on it.
///
/// ```
/// use tictactoe::rules::Shape;
///
/// assert!(Shape::new(4, 3).is_ok());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    size: u8,
    line: u8,
}

impl Shape {
    pub(crate) const MIN: u8 = 3;
    pub(crate) const MAX_SIZE: u8 = 15;
    pub(crate) const MAX_LINE: u8 = 6;
    pub(crate) const GOMOKU: Self = Self { size: 15, line: 5 };
    /// The custom board on offer until the player picks one.
    pub(crate) const SUGGESTED: Self = Self { size: 5, line: 4 };

    /// A board of `size` by `size` cells, won by `line` marks in a row.
    ///
    /// # Errors
    /// Unless the size is 3 to 15, and the line is 3 to 6 and fits on the board.
    ///
    /// ```
    /// # use tictactoe::rules::Shape;
    /// assert!(Shape::new(15, 6).is_ok());
    /// assert!(Shape::new(4, 5).is_err());
    /// ```
    pub const fn new(size: u8, line: u8) -> Result<Self, ShapeError> {
        if Self::MIN <= line && line <= size && line <= Self::MAX_LINE && size <= Self::MAX_SIZE {
            Ok(Self { size, line })
        } else {
            Err(ShapeError)
        }
    }

    /// The number of cells along one side.
    ///
    /// ```
    /// # use tictactoe::rules::Shape;
    /// assert_eq!(Shape::new(7, 4).unwrap().size(), 7);
    /// ```
    pub const fn size(self) -> u8 {
        self.size
    }

    /// The number of marks in a row that wins.
    ///
    /// ```
    /// # use tictactoe::rules::Shape;
    /// assert_eq!(Shape::new(7, 4).unwrap().line(), 4);
    /// ```
    pub const fn line(self) -> u8 {
        self.line
    }
}

/// A board size or line length was outside the limits, which its message names.
///
/// ```
/// use tictactoe::rules::Shape;
///
/// assert!(Shape::new(16, 5).unwrap_err().to_string().contains("3 to 15"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShapeError;

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (min, size, line) = (Shape::MIN, Shape::MAX_SIZE, Shape::MAX_LINE);
        write!(
            f,
            "the size must be {min} to {size}, and the line {min} to {line} and at most the size"
        )
    }
}

impl std::error::Error for ShapeError {}
