//! The number that the search compares.

use std::ops::{Add, Neg, Sub};

use crate::engine::Value;

/// What a position is worth to the mover: the log-odds of taking the point, in thousandths, or
/// beyond their range a proven result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(i16);

impl Score {
    pub const EVEN: Self = Self(0);
    /// Better than any position.
    pub const MAX: Self = Self(30_000);
    const BEST_ESTIMATE: i16 = 20_000;
    const PER_LOG_ODDS: f32 = 1000.0;

    /// A win by the mark that is made at this ply. Sooner is better.
    pub fn win_at(ply: u8) -> Self {
        Self::MAX - i16::from(ply)
    }

    pub fn estimate(log_odds: f32) -> Self {
        let score = (log_odds * Self::PER_LOG_ODDS) as i16;
        Self(score.clamp(-Self::BEST_ESTIMATE, Self::BEST_ESTIMATE))
    }

    /// Whether it is a proven win or loss.
    pub fn is_decisive(self) -> bool {
        self.0.abs() > Self::BEST_ESTIMATE
    }

    pub fn midpoint(self, other: Self) -> Self {
        Self(self.0.midpoint(other.0))
    }

    /// What this says about the position at ply 0. An even score may be a draw or a guess, and
    /// counts as a guess.
    pub fn value(self) -> Value {
        let plies = (Self::MAX.0 - self.0.abs()) as u8;
        match self.0 {
            1.. if self.is_decisive() => Value::Win(plies),
            _ if self.is_decisive() => Value::Loss(plies),
            score => {
                let odds_against = (-f32::from(score) / Self::PER_LOG_ODDS).exp();
                Value::Estimate((100.0 / (1.0 + odds_against)).round() as u8)
            }
        }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i16> for Score {
    type Output = Self;

    fn add(self, margin: i16) -> Self {
        Self(self.0 + margin)
    }
}

impl Sub<i16> for Score {
    type Output = Self;

    fn sub(self, margin: i16) -> Self {
        Self(self.0 - margin)
    }
}
