//! How much shallower the search first tries a move that is unlikely to be the best.

use crate::engine::score::Score;

/// The search's constants, in hundredths of a ply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reductions {
    pub least: i32,
    /// For each move that was tried before it.
    pub per_rank: i32,
    /// For each unit of log-odds that it looks short of the best so far.
    pub per_log_odds: i32,
    /// Without a limit, no depth would be enough to prove that a bad-looking move is bad.
    pub most: i32,
}

impl Reductions {
    /// Made by `tune reductions`: see `docs/engine.md`.
    pub const TUNED: Self = Self { least: 260, per_rank: 32, per_log_odds: 984, most: 1450 };

    /// In whole plies.
    pub fn of(&self, guess: Score, to_beat: Score, rank: usize) -> u8 {
        let shortfall = self.per_log_odds * i32::from(guess.shortfall(to_beat)) / 1000;
        ((self.least + self.per_rank * rank as i32 + shortfall).min(self.most) / 100) as u8
    }
}
