//! What the coach says.

use super::{Naming, place};
use crate::coach::{Advice, Mistake, Reason, Step, Verdict};
use crate::engine::{Prospect, Value};
use crate::rules::{Direction, Mode};

pub fn reason(Advice { mark, spot, reason }: Advice, naming: Naming) -> String {
    let (cell, other) = (naming.name(spot), mark.other());
    match reason {
        Reason::Completes(direction) => {
            let line = match direction {
                Direction::Row => "row",
                Direction::Column => "column",
                Direction::Diagonal => "diagonal",
            };
            let of = if naming.mode == Mode::Ultimate { " of boards" } else { "" };
            format!("{cell} completes the {line}{of}.")
        }
        Reason::Forks => format!("{cell} makes two threats, and {other} can stop only one."),
        Reason::Blocks => format!("{cell} blocks {other}'s line."),
        Reason::ForcesWin(1) => format!("{cell} leaves {other} only losing moves."),
        Reason::ForcesWin(moves) => format!("{cell} forces a win within {moves} moves."),
        Reason::StopsFork => format!("{cell} stops a fork: two threats at once from {other}."),
        Reason::HoldsDraw => format!("{cell} holds the draw."),
        Reason::LastsLongest => format!("{cell} lasts longest, but {other} can force a win."),
        Reason::CannotSave => format!("{cell} fights on, but {other} can force a win."),
        Reason::Loses => format!("{cell} loses to best play."),
        Reason::MissesWin => format!("{cell} holds the draw, but misses a win."),
        Reason::Likely { prospect, takes } => {
            let outlook = match prospect {
                Prospect::Win => format!("{mark} is likely to win"),
                Prospect::Draw => "the game is likely to stay close".into(),
                Prospect::Loss => format!("{other} is likely to win"),
            };
            match takes {
                Some(board) => format!("{cell} takes the {} board, and {outlook}.", place(board)),
                None => format!("{cell} is the pick, and {outlook}."),
            }
        }
    }
}

pub fn hint(advice: Advice, naming: Naming) -> String {
    format!("Hint: {}", reason(advice, naming))
}

/// Never says "draw": the console prints this unasked, and keeps that word for results.
pub fn verdict(verdict: Verdict, naming: Naming) -> String {
    match verdict {
        Verdict::Turned(mistake) => {
            format!("The game turned on move {}: {}.", mistake.number, remedy(mistake, naming))
        }
        Verdict::Flawless => "Nobody made a mistake.".into(),
        Verdict::NothingClear => "No move stands out as a likely mistake.".into(),
    }
}

fn remedy(Mistake { mark, played, better, .. }: Mistake, naming: Naming) -> String {
    let proven = better.value.is_proven() && played.value.is_proven();
    let likely = if proven { "" } else { " likely" };
    let result = if better.value.prospect() == Prospect::Win { "won" } else { "held" };
    format!("{} would{likely} have {result} for {mark}", naming.name(better.spot))
}

/// What there is to say of one move in a review.
pub fn remark(step: &Step, naming: Naming) -> String {
    let played = format!("{} played {}", step.position.turn(), naming.name(step.played));
    match (step.mistake(), step.value_of(step.played)) {
        (Some(mistake), _) => format!("{played}, but {}.", remedy(mistake, naming)),
        (None, Some(Value::Win(1))) => format!("{played} and won."),
        (None, Some(Value::Win(_))) => format!("{played}, which keeps the win."),
        (None, Some(Value::Draw)) => format!("{played}, which holds the draw."),
        (None, Some(Value::Loss(_))) if step.choices[0].value.is_proven() => {
            format!("{played}; the game was already lost.")
        }
        (None, Some(it)) => format!("{played}: {}.", value(it)),
        (None, None) => format!("{played}."),
    }
}

pub fn value(value: Value) -> &'static str {
    match (value.is_proven(), value.prospect()) {
        (true, Prospect::Win) => "win",
        (true, Prospect::Draw) => "draw",
        (true, Prospect::Loss) => "loss",
        (false, Prospect::Win) => "likely win",
        (false, Prospect::Draw) => "likely close",
        (false, Prospect::Loss) => "likely loss",
    }
}

pub const LETTERS: &str = "W win, D draw, L loss; ? means likely.";

/// A value for a small cell.
pub fn value_letter(value: Value) -> String {
    let letter = match value.prospect() {
        Prospect::Win => 'W',
        Prospect::Draw => 'D',
        Prospect::Loss => 'L',
    };
    format!("{letter}{}", if value.is_proven() { "" } else { "?" })
}

pub fn step_heading(step: &Step, steps: usize) -> String {
    format!("Move {} of {steps}: {} to play", step.number, step.position.turn())
}

pub fn progress(percent: usize) -> String {
    format!("Reviewing the game... {percent}%")
}
