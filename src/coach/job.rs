//! The searches behind a review, cut into pieces that can each run on another thread.

use std::time::Duration;

use super::Judgement;
use crate::engine::{self, Analysis, Limits};
use crate::rules::{Move, Position};

/// The judging of one move of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    pub(super) number: usize,
    pub(super) position: Position,
    pub(super) played: Move,
    /// Another move to weigh, for a second try.
    pub(super) tried: Option<Move>,
    /// What the judgement of the next position makes of the move.
    pub(super) hindsight: Option<Analysis>,
    /// What has been found so far, and in which pass.
    pub(super) earlier: Option<(ReviewPass, Box<Judgement>)>,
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
    /// The limit to run it with. A sound move takes half of that, and a mistake up to five times it.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// Whether it is a look-up, worth a moment's wait so that this very frame shows the answer.
    pub fn is_instant(&self) -> bool {
        engine::is_solved(&self.position)
    }

    pub fn run(&self, limits: &Limits) -> Option<Judgement> {
        let effort = limits.share(1, 2).effort();
        let mut judgement = match &self.earlier {
            Some((pass, earlier)) if *pass >= self.pass => Judgement::clone(earlier),
            _ => Judgement::of(&self.position, &effort, self.seed)?,
        };
        if let Some((_, earlier)) = &self.earlier {
            judgement.adopt_proofs(earlier);
        }
        if let Some(hindsight) = &self.hindsight {
            judgement.insert(hindsight.clone());
        }
        [self.played].into_iter().chain(self.tried).for_each(|mv| judgement.weigh(mv, &effort));
        Some(judgement)
    }
}
