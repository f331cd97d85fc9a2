//! The searches behind a review, cut into pieces that can each run on another thread.

use std::time::Duration;

use super::Appraisal;
use crate::engine::{self, Analysis, Limits};
use crate::rules::{Move, Position};

/// The search of one move of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    pub(super) number: usize,
    pub(super) position: Position,
    pub(super) mv: Move,
    /// What the search of the next position makes of the move.
    pub(super) hindsight: Option<Analysis>,
    pub(super) pass: ReviewPass,
    pub(super) time: Duration,
    pub(super) seed: u64,
}

/// A review goes over the moves up to three times, each with longer searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ReviewPass {
    Quick,
    Careful,
    Deep,
}

impl Job {
    /// How long its search should be given.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// Whether it is a look-up, worth a moment's wait so that this very frame shows the answer.
    pub fn is_instant(&self) -> bool {
        engine::is_solved(&self.position)
    }

    pub fn run(&self, limits: &Limits) -> Option<Appraisal> {
        match self.hindsight.clone() {
            Some(played) => Appraisal::with_hindsight(&self.position, played, limits, self.seed),
            None => Appraisal::of(&self.position, self.mv, limits, self.seed),
        }
    }
}
