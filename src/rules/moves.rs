//! Where a mark goes, and why it may not.

use std::fmt;

use super::Cell;

/// The place of one mark, by row and column from the top left of the whole board.
///
/// Ultimate counts as one board of nine rows and nine columns.
///
/// ```
/// use tictactoe::rules::Mode;
///
/// let centre = Mode::Gomoku.parse_move("h8")?;
/// assert_eq!((centre.row(), centre.column()), (7, 7));
/// # Ok::<(), tictactoe::rules::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    row: u8,
    column: u8,
}

impl Move {
    /// The place in this row and column, each counted from 0. It may lie off a given board, and
    /// [`Position::play`](super::Position::play) then refuses it.
    ///
    /// ```
    /// # use tictactoe::rules::{Mark, Mode, Move, MoveError, Position};
    /// let mut position = Position::new(Mode::Classic, Mark::X);
    /// assert_eq!(position.play(Move::new(1, 1)), Ok(()));
    /// assert_eq!(position.play(Move::new(3, 0)), Err(MoveError::NoSuchCell));
    /// ```
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// Its row, counted from 0 at the top.
    ///
    /// ```
    /// # use tictactoe::rules::Mode;
    /// assert_eq!(Mode::Classic.parse_move("7").unwrap().row(), 2);
    /// ```
    pub const fn row(self) -> u8 {
        self.row
    }

    /// Its column, counted from 0 at the left.
    ///
    /// ```
    /// # use tictactoe::rules::Mode;
    /// assert_eq!(Mode::Classic.parse_move("7").unwrap().column(), 0);
    /// ```
    pub const fn column(self) -> u8 {
        self.column
    }

    /// Every place on a board of this size, in reading order.
    pub(crate) fn all(size: u8) -> impl Iterator<Item = Self> {
        (0..size).flat_map(move |row| (0..size).map(move |column| Self { row, column }))
    }

    /// A nearby place, unless that is off a board of this size.
    pub(crate) fn shifted(self, down: i8, right: i8, size: u8) -> Option<Self> {
        let shift = |from: u8, by| from.checked_add_signed(by).filter(|&to| to < size);
        Some(Self::new(shift(self.row, down)?, shift(self.column, right)?))
    }

    /// How many steps away another place is, a diagonal step counting as one.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.row.abs_diff(other.row).max(self.column.abs_diff(other.column))
    }

    /// This place and those beyond it in one direction, as far as the edge.
    pub(crate) fn ray(self, down: i8, right: i8, size: u8) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), move |at| at.shifted(down, right, size))
    }

    /// A cell of one of Ultimate's small boards.
    pub(crate) const fn in_board(board: Cell, cell: Cell) -> Self {
        Self::new(board.row() * 3 + cell.row(), board.column() * 3 + cell.column())
    }

    /// The small board that it falls in.
    pub(crate) const fn board(self) -> Cell {
        Cell::at(self.row / 3, self.column / 3)
    }

    /// Its cell on a 3×3 board, or within its small board.
    pub(crate) const fn cell(self) -> Cell {
        Cell::at(self.row, self.column)
    }
}

impl From<Cell> for Move {
    fn from(cell: Cell) -> Self {
        Self::new(cell.row(), cell.column())
    }
}

/// Why a move was refused. A refused move changes nothing.
///
/// ```
/// use tictactoe::rules::{Mode, MoveError};
///
/// assert_eq!(Mode::Classic.parse_move("10"), Err(MoveError::NoSuchCell));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The board has no such cell.
    NoSuchCell,
    /// The cell already holds a mark.
    Taken,
    /// In Ultimate, the move must be in this other board.
    WrongBoard(Cell),
    /// In Ultimate, this board is already won or full.
    ClosedBoard(Cell),
    /// The game has ended.
    GameOver,
    /// In renju, Black may not play there.
    Forbidden(Forbidden),
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchCell => f.write_str("no such cell"),
            Self::Taken => f.write_str("cell already taken"),
            Self::WrongBoard(board) => write!(f, "move must be in board {}", board.number()),
            Self::ClosedBoard(board) => write!(f, "board {} is closed", board.number()),
            Self::GameOver => f.write_str("game is over"),
            Self::Forbidden(why) => write!(f, "{why} is forbidden to Black"),
        }
    }
}

impl std::error::Error for MoveError {}

/// Why Black may not play on a point in [renju](super::Mode::Renju). A move that makes exactly five
/// is never forbidden. One that breaks several rules is named for the first of these.
///
/// ```
/// use tictactoe::rules::{Forbidden, Mark, Mode, MoveError, Position};
///
/// let mut position = Position::new(Mode::Renju, Mark::X);
/// for name in ["g8", "a1", "i8", "a3", "h7", "a5", "h9", "a7"] {
///     position.play(Mode::Renju.parse_move(name)?)?;
/// }
/// let refusal = position.play(Mode::Renju.parse_move("h8")?);
/// assert_eq!(refusal, Err(MoveError::Forbidden(Forbidden::DoubleThree)));
/// # Ok::<(), MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Forbidden {
    /// Six or more in a row.
    Overline,
    /// Two fours, which may lie on one line.
    DoubleFour,
    /// Two threes. A three counts only if an allowed move, short of a five, makes it a straight four.
    DoubleThree,
}

impl fmt::Display for Forbidden {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double four",
            Self::DoubleThree => "double three",
        })
    }
}
