//! What the search has already learnt: a transposition table.

use std::time::Duration;

use super::board::Spot;
use super::score::{Score, Verdict};

/// The result of searching one position.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub key: u64,
    pub depth: u8,
    pub best: Spot,
    pub verdict: Verdict,
    pub bound: Bound,
}

/// How the true score relates to the noted one, since a search stops once it knows enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    Exactly,
    AtMost,
}

impl Note {
    /// Whether the score answers a search between `alpha` and `beta`.
    pub fn settles(&self, depth: u8, alpha: Score, beta: Score) -> bool {
        let deep_enough = self.verdict.certain || self.depth >= depth;
        deep_enough
            && match self.bound {
                Bound::AtLeast => self.verdict.score >= beta,
                Bound::Exactly => true,
                Bound::AtMost => self.verdict.score <= alpha,
            }
    }
}

/// Each position has one slot, and the newest note takes it.
pub struct Memory(Vec<Option<Note>>);

impl Memory {
    /// Clearing a table takes time, so a search gets about a slot a microsecond, up to 4 MiB.
    pub fn for_thinking(time: Duration) -> Self {
        let slots = time.as_micros().clamp(1 << 10, 1 << 18) as usize;
        Self(vec![None; slots.next_power_of_two()])
    }

    pub fn recall(&self, key: u64) -> Option<Note> {
        self.0[self.slot(key)].filter(|note| note.key == key)
    }

    pub fn keep(&mut self, note: Note) {
        let slot = self.slot(note.key);
        self.0[slot] = Some(note);
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}
