//! Why a move, or a list of them, was refused.

use super::{Words, excerpt};
use crate::rules::{ListError, Mode, MoveError, Notation};

/// Why a move cannot be played, to follow "that is".
pub fn cause(mode: Mode, error: MoveError) -> String {
    let size = mode.size();
    match (error, mode.notation()) {
        (MoveError::NoSuchCell, Notation::Digit) => "not 1 to 9".into(),
        (MoveError::NoSuchCell, Notation::BoardAndCell) => {
            "not a board and a cell, each 1 to 9, such as 53".into()
        }
        (MoveError::NoSuchCell, Notation::Coordinates) => {
            format!("not a cell from a1 to {}{size}", Mode::column_letter(size - 1))
        }
        (MoveError::Taken, _) => "already taken".into(),
        (MoveError::WrongBoard(board), _) => {
            format!("outside board {}, where the move must be", board.number())
        }
        (MoveError::ClosedBoard(board), _) => {
            format!("in board {}, which is closed", board.number())
        }
        (MoveError::GameOver, _) => "too late: the game is over".into(),
    }
}

pub fn bad_list(_words: Words, mode: Mode, error: &ListError) -> String {
    let place = error.played.len() + 1;
    format!("move {place}, '{}', is {}", excerpt(&error.text), cause(mode, error.cause))
}

/// The answer to a move that was typed at the prompt.
pub fn refusal(_words: Words, mode: Mode, error: MoveError) -> String {
    let or_help = if error == MoveError::NoSuchCell { ", or type help" } else { "" };
    format!("That is {}. Try again{or_help}.", cause(mode, error))
}
