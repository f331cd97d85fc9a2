//! What the engine of each kind of game must offer.

use fastrand::Rng;

use super::{Analysis, Limits, RatedMove, Skill};
use crate::rules::Move;

/// Is told the best lines so far, each time that a search has looked deeper.
pub type Progress<'a> = &'a mut dyn FnMut(&[Analysis]);

/// What each way of searching offers. It is only asked about games that are not over.
pub trait Search {
    /// Expert's move, the value of the position for the side to move, and the expected play.
    fn analyze(&self, limits: &Limits, rng: &mut Rng) -> Analysis;

    /// The best `count` moves, best first, or all if there are fewer. The first one's value is the
    /// position's.
    fn lines(
        &self,
        count: usize,
        limits: &Limits,
        rng: &mut Rng,
        progress: Progress,
    ) -> Vec<Analysis>;

    /// The value of each legal move for the side to move, in any order. On a large board, moves
    /// far from the play may be left out.
    fn rate(&self, limits: &Limits) -> Vec<RatedMove>;

    /// The move of a level below Expert. It never reads the clock, so it is the same on any
    /// computer.
    fn casual(&self, skill: Skill, rng: &mut Rng) -> Move;
}
