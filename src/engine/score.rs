//! What a search finds a position to be worth.

use std::ops::{Add, Neg};

use super::Value;

/// What a position is worth to the mover: the log-odds of taking the point, in thousandths, or
/// beyond their range a proven result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(i16);

impl Score {
    pub const EVEN: Self = Self(0);
    /// Better than any position.
    pub const MAX: Self = Self(30_000);
    /// Worse than any position.
    pub const MIN: Self = Self(-Self::MAX.0);
    /// The worst that is not proven.
    pub const WORST_ESTIMATE: Self = Self(-Self::BEST_ESTIMATE);
    const BEST_ESTIMATE: i16 = 20_000;
    const PER_LOG_ODDS: f32 = 1000.0;

    /// A win by the mark that is made at this ply. Sooner is better.
    pub fn win_at(ply: u8) -> Self {
        Self(Self::MAX.0 - i16::from(ply))
    }

    pub fn estimate(log_odds: f32) -> Self {
        Self((log_odds * Self::PER_LOG_ODDS) as i16).unproven()
    }

    /// The nearest score that claims no proof.
    pub fn unproven(self) -> Self {
        self.clamp(Self::WORST_ESTIMATE, -Self::WORST_ESTIMATE)
    }

    pub fn is_win(self) -> bool {
        self.0 > Self::BEST_ESTIMATE
    }

    pub fn is_loss(self) -> bool {
        (-self).is_win()
    }

    pub fn is_proven(self) -> bool {
        self.is_win() || self.is_loss()
    }

    /// The ply at which a proven game ends.
    pub fn end(self) -> Option<u8> {
        self.is_proven().then(|| (Self::MAX.0 - self.0.abs()) as u8)
    }

    /// A bound this far below. Where the game is all but lost, there is none.
    pub fn below(self, margin: i16) -> Self {
        const DECIDED: i16 = 6_000;
        let bound = self.0.min(DECIDED).saturating_sub(margin);
        if bound < -DECIDED { Self::MIN } else { Self(bound) }
    }

    pub fn above(self, margin: i16) -> Self {
        -(-self).below(margin)
    }

    /// How far this is below `other`, or 0 if it is not.
    pub fn shortfall(self, other: Self) -> u16 {
        self.0.min(other.0).abs_diff(other.0)
    }

    pub fn log_odds(self) -> f32 {
        f32::from(self.0) / Self::PER_LOG_ODDS
    }

    /// The points to expect.
    pub fn chance(self) -> f32 {
        1.0 / (1.0 + (-self.log_odds()).exp())
    }

    /// What it says about the position at this ply. An even score counts as a guess, not a draw.
    pub fn value(self, ply: u8) -> Value {
        match self.end() {
            Some(end) if self.is_win() => Value::Win(end - ply),
            Some(end) => Value::Loss(end - ply),
            None => Value::Estimate((100.0 * self.chance()).round().clamp(1.0, 99.0) as u8),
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

/// The scores that matter: a result outside them need only be a bound.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const FULL: Self = Self { alpha: Score::MIN, beta: Score::MAX };

    /// Only asks whether `alpha` can be beaten, which is much quicker.
    pub fn null(alpha: Score) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }

    pub fn for_opponent(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
