//! What a search finds a position to be worth.

use std::ops::{Add, Neg};

use super::Value;

/// What a position is worth to the mover: the log-odds of taking the point, in thousandths, or
/// beyond their range a proven result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(i16);

impl Score {
    pub const EVEN: Self = Self(0);
    /// Better than any position.
    pub const MAX: Self = Self(30_000);
    /// Worse than any position.
    pub const MIN: Self = Self(-Self::MAX.0);
    const BEST_ESTIMATE: i16 = 20_000;
    const PER_LOG_ODDS: f32 = 1000.0;

    /// A win by the mark that is made at this ply. Sooner is better.
    pub fn win_at(ply: u8) -> Self {
        Self(Self::MAX.0 - i16::from(ply))
    }

    pub fn estimate(log_odds: f32) -> Self {
        let score = (log_odds * Self::PER_LOG_ODDS) as i16;
        Self(score.clamp(-Self::BEST_ESTIMATE, Self::BEST_ESTIMATE))
    }

    pub fn is_win(self) -> bool {
        self.0 > Self::BEST_ESTIMATE
    }

    pub fn is_loss(self) -> bool {
        (-self).is_win()
    }

    /// How far this is below `other`, or 0 if it is not.
    pub fn shortfall(self, other: Self) -> u16 {
        self.0.min(other.0).abs_diff(other.0)
    }

    /// An even score may be a draw or a guess, and counts as a guess.
    pub fn value(self) -> Value {
        if self.is_win() {
            Value::Win((Self::MAX.0 - self.0) as u8)
        } else if self.is_loss() {
            Value::Loss((self.0 - Self::MIN.0) as u8)
        } else {
            let odds_against = (-f32::from(self.0) / Self::PER_LOG_ODDS).exp();
            Value::Estimate((100.0 / (1.0 + odds_against)).round().clamp(1.0, 99.0) as u8)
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
