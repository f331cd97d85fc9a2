//! What a search has already learnt about positions, whatever moves led to them.

use super::Limits;
use super::score::{Score, Window};

/// Makes a Zobrist key with SplitMix64's mixing step: similar inputs give unrelated outputs.
pub fn scramble(seed: u64) -> u64 {
    let bits = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// A hash table in which each position has one slot, and the newest entry takes it.
pub struct Table<Entry>(Vec<Option<(u64, Entry)>>);

impl<Entry: Copy> Table<Entry> {
    /// Clearing a table takes time, so a short search gets a small one.
    pub fn new(limits: &Limits) -> Self {
        let slots = (limits.expected_nodes() / 2).clamp(1 << 10, 1 << 18) as usize;
        Self(vec![None; slots.next_power_of_two()])
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        self.0[self.slot(key)].filter(|&(found, _)| found == key).map(|(_, entry)| entry)
    }

    pub fn set(&mut self, key: u64, entry: Entry) {
        let slot = self.slot(key);
        self.0[slot] = Some((key, entry));
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}

/// How the true score relates to the one found, since alpha-beta stops once it knows enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Lower,
    Exact,
    Upper,
}

impl Bound {
    pub fn of(score: Score, window: Window) -> Self {
        match score {
            _ if score >= window.beta => Self::Lower,
            _ if score <= window.alpha => Self::Upper,
            _ => Self::Exact,
        }
    }

    /// Whether `score` is a certain win or loss, and not only the most or least to hope for.
    pub fn proves(self, score: Score) -> bool {
        match self {
            Self::Lower => score.is_win(),
            Self::Exact => score.is_proven(),
            Self::Upper => score.is_loss(),
        }
    }

    /// Whether `score` answers a search in this window.
    pub fn settles(self, score: Score, window: Window) -> bool {
        self == Self::Exact || self == Self::of(score, window)
    }
}
