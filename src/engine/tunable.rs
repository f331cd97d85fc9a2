//! What the tuner needs of a search in order to fit its constants.

use fastrand::Rng;

use super::Limits;
use super::score::Score;
use crate::rules::{Move, Position};

/// The constants of a search.
pub trait Tunable: Copy + Sync {
    /// Where the tuner starts. The networks train with these too, so that tuning leaves them as
    /// they are.
    const UNTUNED: Self;

    /// Each constant, and the step by which a trial moves it.
    fn constants(&mut self) -> Vec<(&mut i32, i32)>;

    /// The move of a search with these constants, and its score before any calibration.
    fn search(&self, position: &Position, limits: &Limits, rng: &mut Rng) -> (Move, Score);
}
