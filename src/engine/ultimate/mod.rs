//! Play in Ultimate, by alpha-beta search.
//!
//! [`judge`] says what a position looks to be worth, from the [`outlook`] in each small board.
//! [`search`] looks ahead with it, and [`root`] repeats that ever more deeply while time lasts.

mod board;
mod casual;
mod cells;
mod judge;
mod memory;
mod outlook;
mod root;
mod score;
mod search;
#[cfg(test)]
mod tests;
mod weights;

use std::time::Duration;

use fastrand::Rng;

use super::{Level, Limits, Rated, Search};
use crate::rules::{Move, Ultimate};
use root::Candidate;
use search::Searcher;

/// An only move needs no thought, but its value deserves a little.
const ONLY_MOVE: Duration = Duration::from_millis(10);

impl Search for Ultimate {
    fn best(&self, limits: &Limits, rng: &mut Rng) -> Rated {
        let mut candidates = Candidate::all(&self.into());
        // A shuffle that is the same on every platform.
        candidates.sort_by_cached_key(|_| rng.u32(..));
        let limits = if candidates.len() == 1 { &limits.part(ONLY_MOVE) } else { limits };
        root::best(candidates, &mut Searcher::new(limits)).rated()
    }

    fn rate(&self, limits: &Limits) -> Vec<Rated> {
        let mut candidates = Candidate::all(&self.into());
        root::weigh_all(&mut candidates, &mut Searcher::new(limits), root::DEEPEST);
        candidates.iter().map(Candidate::rated).collect()
    }

    fn casual(&self, level: Level, rng: &mut Rng) -> Move {
        casual::choose(&self.into(), level, rng).into()
    }
}
