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

/// What a [`Table`] holds.
pub trait Entry: Copy {
    /// How deep a search it would take to find it again.
    fn depth(&self) -> i16;
}

/// A hash table in which each position has two slots. A new entry replaces the shallower, so the
/// many near the leaves do not push out the few near the root.
pub struct Table<E>(Vec<[Option<(u64, E)>; 2]>);

impl<E: Entry> Table<E> {
    /// Clearing a table takes time, so a short search gets a small one.
    pub fn new(limits: &Limits) -> Self {
        let slots = (limits.expected_nodes() / 2).clamp(1 << 10, 1 << 18) as usize;
        Self(vec![[None; 2]; slots.next_power_of_two() / 2])
    }

    pub fn get(&self, key: u64) -> Option<E> {
        let mut slots = self.0[self.bucket(key)].into_iter().flatten();
        slots.find(|&(found, _)| found == key).map(|(_, entry)| entry)
    }

    pub fn set(&mut self, key: u64, entry: E) {
        let bucket = self.bucket(key);
        let [first, second] = &mut self.0[bucket];
        let worth = |slot: Option<(u64, E)>| match slot {
            Some((found, _)) if found == key => i32::MIN,
            Some((_, entry)) => entry.depth().into(),
            None => i32::MIN + 1,
        };
        // Between equals, the older goes.
        if worth(*second) <= worth(*first) {
            *second = *first;
        }
        *first = Some((key, entry));
    }

    fn bucket(&self, key: u64) -> usize {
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
