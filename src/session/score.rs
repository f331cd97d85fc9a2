//! Wins and draws between two sides.

use serde::{Deserialize, Serialize};

use crate::rules::{Mark, Outcome, PerMark};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub wins: PerMark<u32>,
    pub draws: u32,
}

impl Score {
    /// The score of one game.
    pub fn of(outcome: Outcome) -> Self {
        let [x, o] = Mark::BOTH.map(|mark| u32::from(outcome == Outcome::Win(mark)));
        Self { wins: PerMark { x, o }, draws: u32::from(outcome == Outcome::Draw) }
    }

    /// Combines each count with the other's.
    pub fn zip(self, other: Self, combine: fn(u32, u32) -> u32) -> Self {
        let [x, o] = Mark::BOTH.map(|mark| combine(self.wins[mark], other.wins[mark]));
        Self { wins: PerMark { x, o }, draws: combine(self.draws, other.draws) }
    }
}
