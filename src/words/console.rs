//! What the console says. Scripts find a result by its words, so a plain game uses them nowhere
//! else: the score counts "ties".

use super::{TITLE, Words, player};
use crate::rules::{Mark, Notation, Outcome, Position};
use crate::session::{Score, Setup};

pub const PLAY_AGAIN: &str = "Play again? (Y/N)";
pub const YES_OR_NO: &str = "Please answer Y or N.";
pub const GOODBYE: &str = "Thanks for playing. Goodbye!";
pub const LINE_TOO_LONG: &str = "the line is over 64 KiB";
pub const UTF_16: &str = "the text is UTF-16; save it as UTF-8";
pub const NO_HINT: &str = "There is no move to suggest.";
pub const SCORE_RESET: &str = "The score is back at zero.";
pub const ASK_FOR_REVIEW: &str = "Type review to see where the game turned.";
pub const REVIEW_COMMANDS: &str =
    "Type review N to see the board at move N, or from N to play on from there.";
pub const COMMANDS: &str = "\
undo, redo   take a turn back, or play it again
hint         the best move, and why
review       after a game, go over its moves
review N     the board at move N, with each choice rated
from N       play on from move N
new          start a new game
reset        set the score to zero
quit         leave, with a command that resumes the game";

pub fn welcome(setup: Setup) -> String {
    let two_people = Mark::BOTH.into_iter().all(|mark| setup.is_human(mark));
    let offer = if two_people { ", or start with --o medium to play the computer" } else { "" };
    format!("Type help for commands{offer}.")
}

pub fn header(setup: Setup, score: Score) -> String {
    let side =
        |mark| format!("{mark} ({}) {}", player(Words::english(), setup, mark), score.wins[mark]);
    let mode = super::mode(Words::english(), setup.mode);
    format!("{TITLE}: {mode}\n{} | ties {} | {}", side(Mark::X), score.draws, side(Mark::O))
}

pub fn turn(setup: Setup, position: &Position) -> String {
    let mark = position.turn();
    let mut line = format!("{mark}'s turn ({})", player(Words::english(), setup, mark));
    if let Some(board) = position.only_board() {
        line += &format!(", in board {}", board.number());
    }
    if let Some(spot) = position.fading() {
        line += &format!("; the mark in {} leaves next", setup.mode.name_move(spot));
    }
    line
}

pub fn result(outcome: Outcome) -> String {
    let result = crate::script::result(outcome);
    match outcome {
        Outcome::Win(_) => format!("{result}!"),
        Outcome::Draw => format!("It's a {result}."),
    }
}

pub fn prompt(position: &Position) -> String {
    let (mode, mark) = (position.mode(), position.turn());
    match (mode.notation(), position.only_board()) {
        (Notation::Digit, _) => format!("{mark}, choose a cell (1-9):"),
        (Notation::BoardAndCell, Some(board)) => {
            format!("{mark}, choose a cell in board {} (1-9):", board.number())
        }
        (Notation::BoardAndCell, None) => {
            format!("{mark}, choose a board and a cell (such as 53):")
        }
        (Notation::Coordinates, _) => format!("{mark}, choose a cell (such as c3):"),
    }
}

pub fn unreadable(cause: &str) -> String {
    format!("That was not read: {cause}.")
}

pub fn computer_played(mark: Mark, cell: &str) -> String {
    format!("{mark} plays {cell}.")
}

pub fn no_such_step(steps: usize) -> String {
    format!("Give a move number from 1 to {steps}.")
}

pub fn resume(flags: &str) -> String {
    format!("To resume this game, run:\n  tictactoe-console {flags}")
}

pub fn failure(error: &std::io::Error) -> String {
    format!("error: cannot read or write: {error}")
}

/// A warning once a limit on the game's length is near. The console has its own word for a draw.
pub fn countdown(position: &Position, draw: &str) -> Option<String> {
    match position.marks_left().filter(|_| position.outcome().is_none())? {
        1 => Some(format!("This is the last mark before a {draw}.")),
        left @ ..=12 => Some(format!("{left} marks left before a {draw}.")),
        _ => None,
    }
}

/// Explains a game that was lost by making a line.
pub fn losing_line(position: &Position) -> Option<String> {
    let mark = position.lines().first()?.mark;
    (position.outcome() != Some(Outcome::Win(mark))).then(|| format!("{mark} made a line."))
}
