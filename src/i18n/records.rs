//! Why a game record was refused, and what came of saving one.

use std::io::ErrorKind;
use std::path::PathBuf;

use super::{Words, excerpt, inert, moves, saving, say};
use crate::formats::{Cause, Format, MOST_BYTES, MOST_GAMES, MOST_NESTING, RecordError};
use crate::rules::Mode;
use crate::session::LineError;
use crate::session::Tree;

/// The format's name, the place and the cause, as far as they are known.
pub fn refusal(words: Words, error: &RecordError) -> String {
    let (format, cause) = (<&str>::from(error.format), cause(words, &error.cause));
    match (error.format, error.line) {
        (Format::Unknown, _) => cause,
        (_, line) => say!(words, "record-refused", format = format, line = line, cause = cause),
    }
}

fn cause(words: Words, cause: &Cause) -> String {
    match cause {
        Cause::Io(kind) => say!(words, "record-unreadable", cause = kind.to_string()),
        Cause::TooLarge => say!(words, "record-too-large", most = MOST_BYTES >> 20),
        Cause::TooManyGames => say!(words, "record-too-many-games", most = MOST_GAMES),
        Cause::TooDeep => say!(words, "record-too-deep", most = MOST_NESTING),
        Cause::TooManyMoves => say!(words, "record-too-many-moves", most = Tree::MOST_MOVES),
        Cause::NoGame => say!(words, "record-no-game"),
        Cause::Unexpected(text) => say!(words, "record-unexpected", text = excerpt(text)),
        Cause::CutShort => say!(words, "record-cut-short"),
        Cause::OtherGame(game) => say!(words, "record-other-game", game = excerpt(game)),
        Cause::Board(board) => say!(words, "record-board", board = excerpt(board)),
        Cause::RuleNeeded => say!(words, "record-rule-needed"),
        Cause::OutOfTurn(number) => say!(words, "record-out-of-turn", number = *number),
        Cause::SetUp => say!(words, "record-set-up"),
        Cause::BadMove(mode, error) | Cause::Line(LineError::BadMove(mode, error)) => {
            moves::bad_list(words, *mode, error)
        }
        Cause::Line(error) => saving::bad_line(words, Mode::Gomoku, error),
    }
}

/// What came of saving a file.
pub fn saved(words: Words, result: Result<PathBuf, ErrorKind>) -> String {
    match result {
        Ok(path) => say!(
            words,
            "record-saved",
            file = inert(&path.file_name().unwrap_or_default().to_string_lossy())
        ),
        Err(kind) => say!(words, "record-unwritable", cause = kind.to_string()),
    }
}
