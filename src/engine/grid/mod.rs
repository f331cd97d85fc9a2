//! Play on boards larger than 3×3: gomoku, renju and custom games.
//!
//! Two searches share one [`board`]. The [`search`] looks ahead with a small [`network`], and the
//! [`solver`] proves long chains of threats and settles small boards. [`expert`] divides its limits
//! between them, and [`casual`] plays by patterns. Puzzles are judged by the [`exhaustive`] search.

mod bitboard;
mod board;
mod calibration;
mod casual;
mod dfpn;
mod eval;
mod exhaustive;
mod expert;
mod glance;
mod lane;
mod network;
mod opening;
mod ordering;
mod pattern;
mod pruning;
mod renju;
mod root;
mod search;
mod side;
mod solver;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "tuner"))]
mod training;
mod vcf;

use fastrand::Rng;

use self::board::Board;
pub use self::exhaustive::ExhaustiveSearch;
use self::expert::Expert;
#[cfg(any(test, feature = "tuner"))]
pub use self::{calibration::Calibration, pruning::Pruning, training::Model};
use super::{Analysis, Limits, Progress, RatedMove, Search, Skill};
use crate::rules::{Grid, Move};

impl Search for Grid {
    fn analyze(&self, limits: &Limits, rng: &mut Rng) -> Analysis {
        Expert::new(&Board::new(self), limits, rng).analyze()
    }

    fn lines(
        &self,
        count: usize,
        limits: &Limits,
        rng: &mut Rng,
        progress: Progress,
    ) -> Vec<Analysis> {
        Expert::new(&Board::new(self), limits, rng).lines(count, progress)
    }

    fn rate(&self, limits: &Limits) -> Vec<RatedMove> {
        Expert::new(&Board::new(self), limits, &mut Rng::with_seed(0)).rate()
    }

    fn casual(&self, skill: Skill, rng: &mut Rng) -> Move {
        casual::choose(&Board::new(self), skill, rng).into()
    }
}
