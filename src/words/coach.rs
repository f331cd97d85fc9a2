//! What the coach says.

mod reasons;
mod sentences;
mod voice;

pub use sentences::HintCard;
#[cfg(test)]
pub use voice::IMPLIED;
pub use voice::{CellNames, Voice};

use crate::coach::{Advice, Mistake, Reason, Step, Verdict};
use crate::engine::{self, Prospect, Value};
use crate::rules::{Cell, Direction, Mark, Mode, Move, Notation};
use crate::settings::Numbers;

/// Names cells as the player sees them, so that advice matches the numbers on the board.
#[derive(Clone, Copy, Debug)]
pub struct Naming {
    pub mode: Mode,
    pub numbers: Numbers,
}

impl Naming {
    /// The notation of move lists.
    pub fn standard(mode: Mode) -> Self {
        Self { mode, numbers: Numbers::Reading }
    }

    pub fn name(self, spot: Move) -> String {
        let shown = |cell| self.numbers.translate(cell);
        let (board, cell) = (spot.board(), spot.cell());
        match (self.mode.notation(), self.numbers) {
            (Notation::Coordinates, _) => self.mode.name_move(spot),
            (Notation::Digit, Numbers::Hidden) => format!("the {} cell", place(cell)),
            (Notation::Digit, _) => self.mode.name_move(shown(cell).into()),
            (Notation::BoardAndCell, Numbers::Hidden) => {
                format!("the {} cell of the {} board", place(cell), place(board))
            }
            (Notation::BoardAndCell, _) => {
                self.mode.name_move(Move::in_board(shown(board), shown(cell)))
            }
        }
    }
}

pub fn place(cell: Cell) -> &'static str {
    [
        "top left",
        "top",
        "top right",
        "left",
        "centre",
        "right",
        "bottom left",
        "bottom",
        "bottom right",
    ][cell.index()]
}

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
        Reason::StopsFork if naming.mode.size() > 3 => {
            format!("{cell} blocks before {other} can make two threats at once.")
        }
        Reason::StopsFork => format!("{cell} stops a fork: two threats at once from {other}."),
        Reason::AvoidsLine => format!("{cell} makes no line, and holds the draw."),
        Reason::HoldsDraw => format!("{cell} holds the draw."),
        Reason::LastsLongest { blocks } => {
            let blocking = if blocks { " blocks and" } else { "" };
            format!("{cell}{blocking} lasts longest, but {other} can force a win.")
        }
        Reason::CannotSave => format!("{cell} fights on, but {other} can force a win."),
        Reason::Loses => format!("{cell} loses to best play."),
        Reason::MissesWin => format!("{cell} holds the draw, but misses a win."),
        Reason::Threatens => format!("{cell} threatens a line, so {other} must answer it."),
        Reason::Likely { prospect, takes, sends } => {
            let taking = takes.map(|board| format!("takes the {} board", place(board)));
            let sending = sends.map(|board| format!("sends {other} to the {} board", place(board)));
            let link = if prospect == Prospect::Loss { "but" } else { "and" };
            let deed = taking.or(sending).map(|deed| format!(" {deed}, {link}"));
            format!("{cell}{} {}.", deed.unwrap_or_default(), outlook(prospect, mark))
        }
    }
}

/// What a move by `mark` does to a game that is not proven either way.
fn outlook(prospect: Prospect, mark: Mark) -> String {
    match prospect {
        Prospect::Win => format!("leaves {mark} likely to win"),
        Prospect::Draw => "likely keeps the game close".into(),
        Prospect::Loss => format!("still leaves {} likely to win", mark.other()),
    }
}

pub fn hint(advice: Advice, naming: Naming) -> String {
    format!("Hint: {}", reason(advice, naming))
}

/// Never says "draw": the console prints this unasked, and keeps that word for results.
pub fn verdict(verdict: Verdict, naming: Naming) -> String {
    match verdict {
        Verdict::Turned(mistake) => {
            let remedy = remedy(mistake, naming);
            // Two bare numbers in a row would read as one.
            let cell = if remedy.starts_with(char::is_numeric) { "cell " } else { "" };
            format!("The game turned on move {}: {cell}{remedy}.", mistake.number)
        }
        Verdict::Flawless => "Nobody made a mistake.".into(),
        Verdict::Foregone(mark) => format!("{mark} could force a win from the start."),
        Verdict::NothingClear => "No move stands out as a likely mistake.".into(),
    }
}

fn remedy(Mistake { mark, played, better, .. }: Mistake, naming: Naming) -> String {
    let proven = better.value.is_proven() && played.value.is_proven();
    let likely = if proven { "" } else { " likely" };
    let result = match better.value.prospect() {
        Prospect::Win if better.value.is_proven() => format!("won for {mark}"),
        Prospect::Win => format!("kept {mark} ahead"),
        Prospect::Draw => format!("held {} off", mark.other()),
        Prospect::Loss => format!("kept {mark} in the game"),
    };
    format!("{} would{likely} have {result}", naming.name(better.spot))
}

/// What there is to say of one move in a review.
pub fn remark(step: &Step, naming: Naming) -> String {
    let played = format!("{} played {}", step.position.turn(), naming.name(step.played));
    match (step.mistake(), step.value_of(step.played)) {
        (Some(mistake), _) => format!("{played}, but {}.", remedy(mistake, naming)),
        (None, Some(Value::Win(1))) => format!("{played} and won."),
        (None, Some(Value::Win(_))) => format!("{played}, which keeps the win."),
        (None, Some(Value::Draw)) => format!("{played}, which holds the draw."),
        (None, Some(loss @ Value::Loss(_))) => match step.choices[0] {
            best if !best.value.is_proven() => format!("{played}, which loses to best play."),
            // Only on 3×3 is the length of a loss exact.
            best if best.value > loss && engine::is_solved(&step.position) => {
                format!(
                    "{played} in a lost game; {} would have lasted longer.",
                    naming.name(best.spot)
                )
            }
            _ => format!("{played}; the game was already lost."),
        },
        (None, Some(it)) => {
            format!("{played}, which {}.", outlook(it.prospect(), step.position.turn()))
        }
        (None, None) => format!("{played}."),
    }
}

pub fn prospect(prospect: Prospect) -> &'static str {
    match prospect {
        Prospect::Win => "win",
        Prospect::Draw => "draw",
        Prospect::Loss => "loss",
    }
}

pub const REVIEW_TOO_SOON: &str = "A game can be reviewed once it is over.";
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
