//! A score that may be a proof.

use crate::engine::Value;
use crate::engine::score::Score;

/// Expert keeps a lead more surely than the network learnt to in games with random moves. This
/// factor is made by `tune chances`: see `docs/engine.md`.
const CONFIDENCE: f32 = 1.26;

/// A score, and how far it can be trusted.
#[derive(Clone, Copy, Debug)]
pub struct Assessment {
    pub score: Score,
    /// Whether it rests on finished games alone. Looking deeper could only find a quicker win.
    pub certain: bool,
}

impl Assessment {
    /// Where the search for a best move starts.
    pub const WORST: Self = Self::certain(Score::MIN);

    pub const fn certain(score: Score) -> Self {
        Self { score, certain: true }
    }

    pub fn guess(score: Score) -> Self {
        Self { score, certain: false }
    }

    /// The better of two moves' assessments. It is certain if it is a win, or if both are.
    pub fn max(self, other: Self) -> Self {
        let score = self.score.max(other.score);
        Self { score, certain: score.is_win() || (self.certain && other.certain) }
    }

    /// What this says about the position at ply 0.
    pub fn value(self) -> Value {
        match self.score {
            Score::EVEN if self.certain => Value::Draw,
            proof if proof.is_proven() => proof.value(0),
            guess => Score::estimate(CONFIDENCE * guess.log_odds()).value(0),
        }
    }
}
