//! The limits on a record, and why one is refused.

use std::io::ErrorKind;

use strum::IntoStaticStr;

use crate::rules::{ListError, Mode};
use crate::session::LineError;

pub const MOST_BYTES: usize = 1 << 20;
pub const MOST_GAMES: usize = 2_000;
/// Of SGF's brackets. Some programs open one for every move.
pub const MOST_NESTING: usize = 256;

/// Its name is not translated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
pub enum Format {
    #[strum(serialize = "SGF")]
    Sgf,
    #[strum(serialize = "Piskvork PSQ")]
    Psq,
    #[strum(serialize = "PGN")]
    Pgn,
    #[strum(serialize = "tictactoe")]
    Line,
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    pub format: Format,
    /// Counted from 1. It is 0 where the fault is the whole file's.
    pub line: usize,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Io(ErrorKind),
    TooLarge,
    TooManyGames,
    TooDeep,
    TooManyMoves,
    NoGame,
    /// This text has no meaning where it stands.
    Unexpected(String),
    CutShort,
    /// The game's name.
    OtherGame(String),
    /// The board's size, with its rule if that is what is lacking.
    Board(String),
    /// It reads differently under different rules, and states none.
    RuleNeeded,
    /// The number of a move that is the wrong colour's.
    OutOfTurn(usize),
    /// Stones are set up or removed in a way that taking turns cannot give.
    SetUp,
    BadMove(Mode, ListError),
    Line(LineError),
}

/// A cause and its line, before the format is added.
pub(super) type Failure = (usize, Cause);

impl RecordError {
    pub(super) fn new(format: Format, line: usize, cause: Cause) -> Self {
        Self { format, line, cause }
    }

    pub(super) fn is_no_game(&self) -> bool {
        matches!(self.cause, Cause::Line(LineError::NotAGame | LineError::Empty))
    }
}
