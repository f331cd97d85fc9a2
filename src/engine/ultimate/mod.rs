//! Play in Ultimate, by alpha-beta search.
//!
//! [`eval`] says what a position looks to be worth, from the [`outlook`] in each small board.
//! [`search`] looks ahead with it, and [`root`] repeats that ever more deeply while time lasts.

mod bitboard;
mod board;
mod casual;
mod eval;
mod outlook;
mod root;
mod search;
#[cfg(test)]
mod tests;
mod verdict;
mod weights;

use fastrand::Rng;

use super::{Level, Limits, Rated, Search};
use crate::rules::{Move, Ultimate};
use root::Candidate;
use search::Searcher;

/// An only move needs no thought, but its value deserves a little.
const ONLY_MOVE: u64 = 50_000;

impl Search for Ultimate {
    fn best(&self, limits: &Limits, rng: &mut Rng) -> Rated {
        let mut candidates = Candidate::all(&self.into());
        // A shuffle that is the same on every platform.
        candidates.sort_by_cached_key(|_| rng.u32(..));
        let limits = if candidates.len() == 1 { &limits.at_most(ONLY_MOVE) } else { limits };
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
