//! Every sentence that a player reads: which message to say, and with what in it.

pub mod accessibility;
pub mod coach;
pub mod console;
pub mod failure;
pub mod games;
pub mod language;
pub mod learn;
mod messages;
pub mod moves;
pub mod online;
pub mod progress;
pub mod records;
pub mod saving;
pub mod summary;
#[cfg(test)]
mod tests;
pub mod window;

pub use messages::Words;
pub(crate) use messages::say;

use crate::engine::Level;
use crate::rules::{Mark, Mode, Shape, Vanishing, is_bidi_control};
use crate::session::{SeatKind, Setup};

/// The product's name, which is not translated.
pub const TITLE: &str = "Tic-Tac-Toe";

pub fn mode(words: Words, mode: Mode) -> String {
    match mode {
        Mode::Classic => say!(words, "mode-classic"),
        Mode::Misere => say!(words, "mode-misere"),
        Mode::Vanishing => say!(words, "mode-vanishing"),
        Mode::Ultimate => say!(words, "mode-ultimate"),
        Mode::Gomoku | Mode::GomokuExact => say!(words, "mode-gomoku"),
        Mode::Renju => say!(words, "mode-renju"),
        Mode::Custom(_) => say!(words, "mode-custom"),
    }
}

/// The one line that teaches a mode.
pub fn rule(words: Words, mode: Mode) -> String {
    match mode {
        Mode::Classic => say!(words, "rule-classic"),
        Mode::Misere => say!(words, "rule-misere"),
        Mode::Vanishing => say!(words, "rule-vanishing"),
        Mode::Ultimate => say!(words, "rule-ultimate"),
        Mode::Gomoku => say!(words, "rule-gomoku"),
        Mode::GomokuExact => say!(words, "rule-gomoku-exact"),
        Mode::Renju => say!(words, "rule-renju"),
        Mode::Custom(it) if it.line() < it.size() => say!(words, "rule-custom", line = it.line()),
        Mode::Custom(it) => say!(words, "rule-custom-full", line = it.line()),
    }
}

/// A mode's rules in full.
pub fn rules(words: Words, mode: Mode) -> String {
    match mode {
        Mode::Classic => say!(words, "rules-classic"),
        Mode::Misere => say!(words, "rules-misere"),
        Mode::Vanishing => say!(words, "rules-vanishing", limit = Vanishing::LIMIT),
        Mode::Ultimate => say!(words, "rules-ultimate"),
        Mode::Gomoku => say!(words, "rules-gomoku"),
        Mode::GomokuExact => say!(words, "rules-gomoku-exact"),
        Mode::Renju => say!(words, "rules-renju"),
        Mode::Custom(it) if it.line() < it.size() => say!(words, "rules-custom", line = it.line()),
        Mode::Custom(it) => say!(words, "rules-custom-full", line = it.line()),
    }
}

pub fn level(words: Words, level: Level) -> String {
    match level {
        Level::EASY => say!(words, "level-easy"),
        Level::MEDIUM => say!(words, "level-medium"),
        Level::HARD => say!(words, "level-hard"),
        Level::EXPERT => say!(words, "level-expert"),
        _ => say!(words, "level-number", number = level.number()),
    }
}

pub fn player(words: Words, setup: Setup, mark: Mark) -> String {
    match (setup.seats[mark], mark) {
        // Or a player who goes from level 4 to 3 would meet "Easy".
        (SeatKind::Computer(it), _) if setup.is_matched => {
            say!(words, "level-number", number = it.number())
        }
        (SeatKind::Computer(it), _) => level(words, it),
        _ if setup.lone_human().is_some() => say!(words, "player-you"),
        (SeatKind::Human, Mark::X) => say!(words, "player-x"),
        (SeatKind::Human, Mark::O) => say!(words, "player-o"),
    }
}

pub fn bad_shape(words: Words) -> String {
    say!(
        words,
        "flag-bad-shape",
        least = Shape::MIN,
        size = Shape::MAX_SIZE,
        line = Shape::MAX_LINE
    )
}

/// Someone's own text, made unable to steer a terminal.
pub fn inert(text: &str) -> String {
    let is_control = |c: char| c.is_control() || is_bidi_control(c);
    text.chars()
        .map(|c| if is_control(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
}

/// Enough of someone's own text to recognise it by.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(20) {
        Some((end, _)) => format!("{}...", inert(&text[..end])),
        None => inert(text),
    }
}
