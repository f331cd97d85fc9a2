//! What is said of a player's level and of how they are getting on.

use super::{Words, say};
use crate::coach::Theme;
use crate::engine::Level;
use crate::rules::Mode;
use crate::rules::keyword::Keyword;
use crate::session::{RankChange, Rating, Timestamp, Unrated};

/// A level by its number, even if it has a name.
pub fn numbered(words: Words, level: Level) -> String {
    say!(words, "level-number", number = level.number())
}

/// A mode, and for a custom one its board.
pub fn ladder(words: Words, mode: Mode) -> String {
    match mode {
        Mode::Custom(it) => say!(words, "progress-custom", size = it.size(), line = it.line()),
        _ => super::mode(words, mode),
    }
}

pub fn standing(words: Words, rating: &Rating) -> String {
    if rating.is_unbeaten() {
        say!(words, "level-unbeaten")
    } else {
        numbered(words, rating.level())
    }
}

/// The same, with what has been gained in the last thirty days. A fall is left to the graph.
pub fn trend(words: Words, rating: &Rating, now: Timestamp) -> String {
    let (number, before) =
        (rating.level().number(), rating.level_on(now.day() - chrono::Days::new(30)));
    match number.saturating_sub(before.number()) {
        gain @ 1.. if !rating.is_unbeaten() => {
            say!(words, "progress-up", number = number, gain = gain)
        }
        _ => standing(words, rating),
    }
}

/// What is worth celebrating in a result, if anything is.
pub fn promotion(words: Words, change: RankChange) -> Option<String> {
    match change {
        RankChange { is_newly_unbeaten: true, .. } => Some(say!(words, "level-now-unbeaten")),
        RankChange { is_new_level: true, after, .. } => {
            Some(say!(words, "level-reached", number = after.level.number()))
        }
        _ => None,
    }
}

/// The bar under a result, for a screen reader.
pub fn way_up(words: Words, change: RankChange) -> String {
    let (number, percent) = (change.after.level.number(), change.after.percent);
    match change.after.next {
        Some(next) => {
            say!(words, "reader-level", number = number, percent = percent, next = next.number())
        }
        None => numbered(words, change.after.level),
    }
}

pub fn unrated(words: Words, why: Unrated) -> String {
    say!(words, "level-unrated", why = why.keyword())
}

pub fn habit(words: Words, theme: Theme) -> String {
    say!(words, "progress-habit", theme = theme.keyword())
}

/// An average, to one decimal place.
pub fn average(words: Words, value: f32) -> String {
    let tenths = (value * 10.0).round() as u32;
    say!(words, "progress-decimal", whole = tenths / 10, tenths = tenths % 10)
}
