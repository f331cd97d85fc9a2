//! A second try at a mistake.

use super::job::ReviewPass;
use super::play::Play;
use super::{Annotation, Appraisal, Claim, Grade, Job, Picture, Remark};
use crate::engine::{Limits, Value};
use crate::rules::Move;

/// The answer to a second try. It never gives the better move away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub works: bool,
    /// Its picture is drawn on the position after the move that was tried.
    pub remark: Remark,
}

impl Annotation {
    /// The search that says whether another move would have worked, or `None` if it is not legal.
    pub fn retry(&self, mv: Move) -> Option<Job> {
        self.position.allows(mv).then(|| self.job(mv, ReviewPass::Deep, Limits::USUAL))
    }

    /// Reads the answer to a [`retry`](Self::retry). It agrees with what the review has shown.
    pub fn judge(&self, mut tried: Appraisal) -> Option<Attempt> {
        let play = Play::new(&self.position, tried.played.mv)?;
        match self.appraisal() {
            Some(own) if play.mv == self.played => tried = own.clone(),
            Some(own) => tried.adopt_proofs(own),
            None => {}
        }
        let is_refuted = matches!(tried.played.value, Value::Loss(_));
        let works = match self.grade() {
            Some(Grade::Mistake | Grade::Blunder) if play.mv == self.played => false,
            _ if self.better().contains(&play.mv) && !is_refuted => true,
            _ => !tried.grade(&self.position).is_mistake(),
        };
        let mut remark = if works {
            Remark::suggesting(&self.position, &tried.played)?
        } else {
            Remark::criticising(&play, &tried.played, &tried.best)?
        };
        match remark.claim {
            Claim::Does { .. } => {
                let variation = &mut remark.picture.variation;
                variation.start = play.after;
                variation.moves.drain(..variation.moves.len().min(1));
            }
            Claim::Misses { .. } => remark.picture = Picture::on(&play.after),
            Claim::Allows { .. } => {}
        }
        Some(Attempt { works, remark })
    }
}
