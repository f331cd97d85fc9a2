//! Why a move, or a list of them, was refused.

use super::{Words, excerpt, say};
use crate::rules::{Forbidden, ListError, Mark, Mode, Move, MoveError, Notation, ReadError};

/// Why a line of input has no text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    TooLong,
    Utf16,
}

/// For `analyze`'s `error`.
pub fn bad_line(words: Words, cause: Unreadable) -> String {
    match cause {
        Unreadable::TooLong => say!(words, "line-too-long"),
        Unreadable::Utf16 => say!(words, "line-utf-16"),
    }
}

/// The answer to such a line at the prompt.
pub fn unreadable(words: Words, cause: Unreadable) -> String {
    match cause {
        Unreadable::TooLong => say!(words, "prompt-too-long"),
        Unreadable::Utf16 => say!(words, "prompt-utf-16"),
    }
}

pub fn bad_list(words: Words, mode: Mode, error: &ListError) -> String {
    let Cause { keyword, board, last, mark } = Cause::new(mode, error.cause);
    let (place, text) = (error.played.len() + 1, excerpt(&error.text));
    say!(
        words,
        "list-refused",
        cause = keyword,
        place = place,
        text = text,
        board = board,
        last = last,
        mark = mark
    )
}

/// What is wrong with a move that was typed.
pub fn bad_move(words: Words, mode: Mode, error: ReadError) -> String {
    let Cause { keyword, board, last, mark } = Cause::new(mode, error);
    say!(words, "move-refused", cause = keyword, board = board, last = last, mark = mark)
}

/// The same at the prompt, with what to do about it.
pub fn refusal(words: Words, mode: Mode, error: impl Into<ReadError>) -> String {
    let error = error.into();
    let advice = if error == MoveError::NoSuchCell.into() {
        say!(words, "prompt-try-again-or-help")
    } else {
        say!(words, "prompt-try-again")
    };
    say!(words, "two-sentences", first = bad_move(words, mode, error), second = advice)
}

/// The first moves of a game in this mode, to show how a list is written.
pub fn example(mode: Mode) -> String {
    let middle = mode.size() / 2;
    match mode.notation() {
        Notation::Digit => "5 1 9".into(),
        Notation::BoardAndCell => "55 51 19".into(),
        Notation::Coordinates => {
            let cells = [(middle, middle), (middle - 1, middle), (middle, middle - 1)];
            mode.name_moves(&cells.map(|(row, column)| Move::new(row, column)))
        }
    }
}

/// For a message to select on.
pub fn forbidden(why: Forbidden) -> &'static str {
    match why {
        Forbidden::Overline => "overline",
        Forbidden::DoubleFour => "double-four",
        Forbidden::DoubleThree => "double-three",
    }
}

/// The arguments of a message that selects on the cause.
struct Cause {
    keyword: &'static str,
    board: u8,
    /// The top right cell of a lettered board.
    last: String,
    mark: String,
}

impl Cause {
    fn new(mode: Mode, error: ReadError) -> Self {
        use {MoveError::*, ReadError::*};

        let keyword = match (error, mode.notation()) {
            (Refused(NoSuchCell), Notation::Digit) => "no-digit",
            (Refused(NoSuchCell), Notation::BoardAndCell) => "no-board-and-cell",
            (Refused(NoSuchCell), Notation::Coordinates) => "no-coordinates",
            (Refused(Taken), _) => "taken",
            (Refused(WrongBoard(_)), _) => "wrong-board",
            (Refused(ClosedBoard(_)), _) => "closed-board",
            (Refused(GameOver), _) => "game-over",
            (Refused(Forbidden(why)), _) => forbidden(why),
            (OutOfTurn(_), _) => "out-of-turn",
            (Misnumbered, _) => "misnumbered",
            (NoMove, _) => "no-move",
            (HalfAMove, _) => "half",
            (RowOrNumber, _) => "row-or-number",
            (CellOrNumber, _) => "cell-or-number",
            (Bracketed, _) => "aside",
            (Several, Notation::Digit) => "several-digits",
            (Several, _) => "several",
        };
        let board = match error {
            Refused(WrongBoard(board) | ClosedBoard(board)) => board.number(),
            _ => 0,
        };
        let mark = if let OutOfTurn(mark) = error { mark } else { Mark::X };
        let last = format!("{}{}", Mode::column_letter(mode.size() - 1), mode.size());
        Self { keyword, board, last, mark: mark.to_string() }
    }
}
