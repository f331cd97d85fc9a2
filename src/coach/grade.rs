//! How good a move was, from its value and the best move's.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::{ExpectedResult, Value};

/// Estimates wobble, so a smaller drop in the expected share of the point is no mistake.
pub(super) const MISTAKE: u8 = 15;
const BLUNDER: u8 = 30;

/// Moves this near the best in share are as good.
pub(super) const AS_GOOD: u8 = 3;

/// A win or a loss within this many marks is one that a player could have seen.
const FORESEEABLE_PLIES: u8 = 6;

/// How good a move was, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Best,
    Good,
    Mistake,
    Blunder,
}

impl Grade {
    /// Of a move that is worth `played`, where another is worth `best`.
    pub(super) fn of(played: Value, best: Value) -> Self {
        let cost = best.share().saturating_sub(played.share());
        match (best, played) {
            _ if played >= best => Self::Best,
            (Value::Win(_), Value::Win(_)) | (Value::Loss(_), _) => Self::Good,
            _ if cost >= BLUNDER && played.expected_result() == ExpectedResult::Loss => {
                Self::Blunder
            }
            (_, Value::Loss(..=FORESEEABLE_PLIES)) if cost >= MISTAKE => Self::Blunder,
            (Value::Win(..=FORESEEABLE_PLIES), _) | (_, Value::Loss(..=FORESEEABLE_PLIES)) => {
                Self::Mistake
            }
            _ if cost >= MISTAKE => Self::Mistake,
            (Value::Win(_), _) | (_, Value::Loss(_)) => Self::Good,
            _ if cost <= AS_GOOD => Self::Best,
            _ => Self::Good,
        }
    }

    pub fn is_mistake(self) -> bool {
        self >= Self::Mistake
    }
}
