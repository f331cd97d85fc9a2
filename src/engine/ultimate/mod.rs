//! Play in Ultimate, by alpha-beta search.
//!
//! [`eval`] says what a position looks to be worth, from its [`features`].
//! [`search`] looks ahead with it, and [`root`] repeats that ever more deeply while time lasts.

mod assessment;
mod board;
mod casual;
mod eval;
mod features;
mod line;
mod reductions;
mod root;
mod search;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "tuner"))]
mod training;

use fastrand::Rng;

use super::{Analysis, Limits, Progress, RatedMove, Search, Skill};
use crate::rules::{Move, Symmetry, Ultimate};
use board::Board;
use eval::Node;
use root::Candidate;
use search::Searcher;
#[cfg(any(test, feature = "tuner"))]
pub use {reductions::Reductions, training::Model};

/// When there is only one legal move, this many nodes go into finding its value.
const ONLY_MOVE_NODES: u64 = 20_000;

impl Search for Ultimate {
    fn analyze(&self, limits: &Limits, rng: &mut Rng) -> Analysis {
        let mut candidates = Candidate::all(&Node::of(self));
        // A shuffle that is the same on every platform.
        candidates.sort_by_cached_key(|_| rng.u32(..));
        let limits = if candidates.len() == 1 { &limits.at_most(ONLY_MOVE_NODES) } else { limits };
        let mut searcher = Searcher::new(limits);
        let best = root::best(candidates, &mut searcher);
        // The network tells mirror images apart by a hair, and would always play the same one.
        let board = Board::from(self);
        let alike = Symmetry::ALL.into_iter().filter(|&symmetry| board.turned(symmetry) == board);
        let symmetry = alike.min_by_key(|_| rng.u32(..)).expect("one of them changes nothing");
        line::analysis(best, &mut searcher, symmetry)
    }

    fn lines(
        &self,
        count: usize,
        limits: &Limits,
        _: &mut Rng,
        progress: Progress,
    ) -> Vec<Analysis> {
        let (mut searcher, mut lines) = (Searcher::new(limits), Vec::new());
        let candidates = Candidate::all(&Node::of(self));
        root::best_few(candidates, &mut searcher, count, |leaders, searcher| {
            let analysis = |&it: &Candidate| line::analysis(it, searcher, Symmetry::ALL[0]);
            lines = leaders.iter().map(analysis).collect();
            progress(&lines);
        });
        lines
    }

    fn rate(&self, limits: &Limits) -> Vec<RatedMove> {
        let mut candidates = Candidate::all(&Node::of(self));
        root::score_all(&mut candidates, &mut Searcher::new(limits), root::DEEPEST);
        let rated = |it: &Candidate| RatedMove { mv: it.mv.into(), value: it.assessment.value() };
        candidates.iter().map(rated).collect()
    }

    fn casual(&self, skill: Skill, rng: &mut Rng) -> Move {
        casual::choose(&Node::of(self), skill, rng).into()
    }
}
