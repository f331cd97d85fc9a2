//! What a review makes of one move.

use std::time::Duration;

use super::job::{Job, ReviewPass};
use super::play::Play;
use super::{Appraisal, Claim, Grade, Remark};
use crate::engine::{self, Analysis, ExpectedResult};
use crate::rules::{Mark, Move, Position};

/// More better moves than this would bury the board.
const MOST_BETTER: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Annotation {
    /// Counted from 1.
    pub number: usize,
    /// Before the move.
    pub position: Position,
    pub played: Move,
    /// The next move of the game.
    reply: Option<Move>,
    graded: Option<Graded>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Graded {
    pass: ReviewPass,
    appraisal: Appraisal,
    grade: Grade,
    remark: Option<Remark>,
}

impl Annotation {
    pub(super) fn new(number: usize, play: Play, reply: Option<Move>) -> Self {
        Self { number, position: play.before, played: play.mv, reply, graded: None }
    }

    pub fn mover(&self) -> Mark {
        self.position.turn()
    }

    /// `None` until the move has been searched.
    pub fn grade(&self) -> Option<Grade> {
        self.graded.as_ref().map(|graded| graded.grade)
    }

    pub fn is_mistake(&self) -> bool {
        self.grade().is_some_and(Grade::is_mistake)
    }

    /// The points that X can expect after the move, from 0 to 1.
    pub fn chance(&self) -> Option<f64> {
        let value = self.appraisal()?.played.value;
        Some(if self.mover() == Mark::X { value } else { value.a_move_earlier() }.chance())
    }

    /// There is one for every mistake, and none for a move that speaks for itself.
    pub fn remark(&self) -> Option<&Remark> {
        self.graded.as_ref()?.remark.as_ref()
    }

    /// Up to three moves that were better than a mistake. The remark names the first.
    pub fn better(&self) -> Vec<Move> {
        let named = self.remark().and_then(Remark::better);
        let others = self.appraisal().filter(|_| named.is_some()).into_iter();
        named.into_iter().chain(others.flat_map(Appraisal::equals)).take(MOST_BETTER).collect()
    }

    /// On 3×3, where each legal move leads with best play. A larger board has no labels.
    pub fn labels(&self) -> Vec<(Move, ExpectedResult)> {
        let appraisal = self.appraisal().filter(|_| engine::is_solved(&self.position));
        let choices = appraisal.into_iter().flat_map(|appraisal| &appraisal.choices);
        choices.map(|choice| (choice.mv, choice.value.expected_result())).collect()
    }

    /// The search of `mv` in this position.
    pub(super) fn job(&self, mv: Move, pass: ReviewPass, time: Duration) -> Job {
        let (number, position) = (self.number, self.position.clone());
        Job { number, position, mv, hindsight: None, pass, time, seed: 0 }
    }

    pub(super) fn appraisal(&self) -> Option<&Appraisal> {
        self.graded.as_ref().map(|graded| &graded.appraisal)
    }

    /// The share of the point that the move throws away, from 0 to 100.
    pub(super) fn cost(&self) -> u8 {
        self.appraisal().map_or(0, Appraisal::cost)
    }

    pub(super) fn pass(&self) -> Option<ReviewPass> {
        self.graded.as_ref().map(|graded| graded.pass)
    }

    /// A closer look replaces an earlier one, but no proof is forgotten.
    pub(super) fn record(&mut self, pass: ReviewPass, mut appraisal: Appraisal) {
        if let Some(earlier) = self.appraisal() {
            appraisal.learn_from(earlier);
        }
        self.conclude(pass, appraisal.grade(&self.position), appraisal);
    }

    /// Takes over the best play from here, which the search of the move before has proven.
    pub(super) fn foresee(&mut self, best: Analysis) {
        let Some(Graded { pass, appraisal, .. }) = &self.graded else { return };
        let known = Appraisal { played: best.clone(), best, choices: Vec::new() };
        let (pass, mut appraisal) = (*pass, appraisal.clone());
        appraisal.learn_from(&known);
        self.record(pass, appraisal);
    }

    /// Gives a move the blame for a game that was lost with no greater mistake, or takes it back.
    pub(super) fn blame(&mut self, is_to_blame: bool) {
        let Some(Graded { pass, appraisal, grade, .. }) = &self.graded else { return };
        let least = if is_to_blame { Grade::Mistake } else { Grade::Best };
        let deserved = appraisal.grade(&self.position).max(least);
        if deserved != *grade {
            self.conclude(*pass, deserved, appraisal.clone());
        }
    }

    fn conclude(&mut self, pass: ReviewPass, grade: Grade, appraisal: Appraisal) {
        let Appraisal { played, best, .. } = &appraisal;
        let remark = Play::new(&self.position, self.played).and_then(|play| {
            let criticism = || Remark::criticising(&play, played, best);
            // These cost nothing against best play, but no teacher would let them pass.
            let is_glaring = |remark: &Remark| match remark.claim {
                Claim::Allows { fault, .. } => fault.is_glaring() && played.value < best.value,
                Claim::Misses { win, .. } => win == Some(1),
                Claim::Does { .. } => false,
            };
            match grade {
                Grade::Mistake | Grade::Blunder => criticism(),
                Grade::Good => (criticism().filter(is_glaring))
                    .or_else(|| Remark::describing(&play, played, self.reply)),
                Grade::Best => Remark::describing(&play, played, self.reply),
            }
        });
        self.graded = Some(Graded { pass, appraisal, grade, remark });
    }
}
