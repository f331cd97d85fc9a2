//! The searches behind a review, cut into pieces that can each run on another thread.

use std::time::Duration;

use super::tactics::Play;
use super::{Annotation, Grade, Picture, Point, Remark};
use crate::engine::{self, Analysis, Limits, Rated, Value};
use crate::rules::{Move, Position};

/// The search of one move of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    pub(super) number: usize,
    pub(super) position: Position,
    pub(super) spot: Move,
    pub(super) pass: Pass,
    pub(super) time: Duration,
}

/// How closely a move has been looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pass {
    Glance,
    Look,
    Study,
}

/// What a search makes of one move, beside the best that there was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appraisal {
    pub played: Analysis,
    /// Never worth less than `played`.
    pub best: Analysis,
    /// Best first: every move on 3×3, and elsewhere the likely ones if `played` was a mistake.
    pub choices: Vec<Rated>,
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
        appraise_move(&self.position, self.spot, limits, 0)
    }
}

/// Weighs any move against the best, or gives `None` if it is not legal.
pub fn appraise_move(
    position: &Position,
    spot: Move,
    limits: &Limits,
    seed: u64,
) -> Option<Appraisal> {
    let best = engine::analyze(position, &limits.share(1, 2), seed)?;
    let played = if best.spot == spot {
        best.clone()
    } else {
        engine::analyze_move(position, spot, &limits.share(2, 3))?
    };
    let mut appraisal = Appraisal { played, best, choices: Vec::new() };
    appraisal.reconcile();
    if engine::is_solved(position) || appraisal.grade(position).is_mistake() {
        appraisal.choices = engine::rate(position, limits);
    }
    Some(appraisal)
}

impl Appraisal {
    /// Takes over what another search of the same position has proven.
    pub(super) fn learn_from(&mut self, other: &Self) {
        for known in [&other.played, &other.best] {
            self.learn(known);
        }
        // A best move that has been refuted gives way to one that has not.
        if matches!(self.best.value, Value::Loss(_)) && other.best.value == Value::Draw {
            self.best = other.best.clone();
        }
        if self.choices.is_empty() {
            self.choices.clone_from(&other.choices);
        }
    }

    /// Takes over a proof about any move of this position.
    pub(super) fn learn(&mut self, known: &Analysis) {
        for own in [&mut self.played, &mut self.best] {
            let is_quicker = known.value.plies().zip(own.value.plies()).is_some_and(|(a, b)| a < b);
            if own.spot == known.spot
                && known.value.is_proven()
                && (!own.value.is_proven() || is_quicker)
            {
                own.clone_from(known);
            }
        }
        if matches!(known.value, Value::Win(_)) && known.value > self.best.value {
            self.best.clone_from(known);
        }
        self.reconcile();
    }

    /// Two searches can disagree, and then the move that was played gets the benefit of the doubt.
    fn reconcile(&mut self) {
        match (self.best.value, self.played.value) {
            // A proof about the whole position outranks a guess about one move.
            (Value::Loss(_), Value::Estimate(_)) => self.played.value = Value::Estimate(1),
            (Value::Draw, Value::Estimate(51..)) => self.played.value = Value::Estimate(50),
            _ => {}
        }
        if self.played.value > self.best.value {
            self.best.clone_from(&self.played);
        }
    }
}

impl Annotation {
    /// The search that says whether another move would have worked, or `None` if it is not legal.
    pub fn retry(&self, spot: Move) -> Option<Job> {
        let (number, position) = (self.number, self.position.clone());
        let job = Job { number, position, spot, pass: Pass::Study, time: Limits::USUAL };
        self.position.allows(spot).then_some(job)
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
