//! What scripts read of a game as it is played. It never changes with the language.

use crate::rules::{Mark, Mode, Move, Outcome};

/// The line that `--log` prints for a move.
pub fn played(mark: Mark, mv: Move, mode: Mode) -> String {
    format!("{mark} {}", mode.name_move(mv))
}

/// Scripts look for these exact words, in `--log` and in the console's output.
pub fn result(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(mark) => format!("{mark} wins"),
        Outcome::Draw => "draw".into(),
    }
}

/// A line of the log that is neither a move nor a result. Scripts skip it.
pub fn comment(text: &str) -> String {
    format!("# {text}")
}

/// The `status` field of JSON output.
pub fn status(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        None => "playing",
        Some(Outcome::Win(Mark::X)) => "x_wins",
        Some(Outcome::Win(Mark::O)) => "o_wins",
        Some(Outcome::Draw) => "draw",
    }
}
