//! The searches behind a review, cut into pieces that can each run on another thread.

use std::time::Duration;

use super::tactics::Play;
use super::{Annotation, Appraisal, Grade, Picture, Point, Remark};
use crate::engine::{self, Analysis, Limits, Value};
use crate::rules::{Move, Position};

/// The search of one move of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    pub(super) number: usize,
    pub(super) position: Position,
    pub(super) spot: Move,
    /// What the search of the next position makes of the move.
    pub(super) hindsight: Option<Analysis>,
    pub(super) pass: Pass,
    pub(super) time: Duration,
    pub(super) seed: u64,
}

/// How closely a move has been looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pass {
    Glance,
    Look,
    Study,
}

/// The answer to a second try at a mistake. It never gives the better move away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub works: bool,
    /// Its picture is drawn on the position after the move that was tried.
    pub remark: Remark,
}

impl Job {
    /// The time that it deserves.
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
            None => Appraisal::of(&self.position, self.spot, limits, self.seed),
        }
    }

    pub(super) fn new(of: &Annotation, spot: Move, pass: Pass, time: Duration) -> Self {
        let (number, position) = (of.number, of.position.clone());
        Self { number, position, spot, hindsight: None, pass, time, seed: 0 }
    }
}

impl Annotation {
    /// The search that says whether another move would have worked, or `None` if it is not legal.
    pub fn retry(&self, spot: Move) -> Option<Job> {
        self.position.allows(spot).then(|| Job::new(self, spot, Pass::Study, Limits::USUAL))
    }

    /// Reads the answer to a [`retry`](Self::retry). It agrees with what the review has shown.
    pub fn judge(&self, mut tried: Appraisal) -> Option<Attempt> {
        let play = Play::new(&self.position, tried.played.spot)?;
        match self.appraisal() {
            Some(own) if play.spot == self.played => tried = own.clone(),
            Some(own) => tried.learn_from(own),
            None => {}
        }
        let is_refuted = matches!(tried.played.value, Value::Loss(_));
        let works = match self.grade() {
            Some(Grade::Mistake | Grade::Blunder) if play.spot == self.played => false,
            _ if self.better().contains(&play.spot) && !is_refuted => true,
            _ => !tried.grade(&self.position).is_mistake(),
        };
        let mut remark = if works {
            Remark::suggesting(&self.position, &tried.played)?
        } else {
            Remark::criticising(&play, &tried.played, &tried.best)?
        };
        match remark.point {
            Point::Does { .. } => {
                let variation = &mut remark.picture.variation;
                variation.start = play.after;
                variation.moves.drain(..variation.moves.len().min(1));
            }
            Point::Misses { .. } => remark.picture = Picture::on(&play.after),
            Point::Allows { .. } => {}
        }
        Some(Attempt { works, remark })
    }
}
