//! What a review makes of one move.

use std::time::Duration;

use super::job::{Job, ReviewPass};
use super::play::Play;
use super::{Appraisal, Claim, Grade, Remark};
use crate::engine::{self, Analysis, ExpectedResult};
use crate::rules::{Mark, Move, Position};

/// More better moves than this would bury the board.
const MOST_BETTER: usize = 3;

/// One move of a game under review, with its grade once it has been searched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Annotation {
    /// Counted from 1.
    pub number: usize,
    /// Before the move.
    pub position: Position,
    pub played: Move,
    /// The next move of the game.
    reply: Option<Move>,
    grading: Option<Grading>,
}

/// What the searches of a move have concluded so far.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Grading {
    pass: ReviewPass,
    appraisal: Appraisal,
    grade: Grade,
    remark: Option<Remark>,
}

impl Annotation {
    pub(super) fn new(number: usize, play: Play, reply: Option<Move>) -> Self {
        Self { number, position: play.before, played: play.mv, reply, grading: None }
    }

    pub fn mover(&self) -> Mark {
        self.position.turn()
    }

    /// `None` until the move has been searched.
    pub fn grade(&self) -> Option<Grade> {
        self.grading.as_ref().map(|grading| grading.grade)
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
        self.grading.as_ref()?.remark.as_ref()
    }

    /// Up to three moves that were better than a mistake. The remark names the first.
    pub fn better(&self) -> Vec<Move> {
        let named = self.remark().and_then(Remark::better);
        let others = self.appraisal().filter(|_| named.is_some()).into_iter();
        named
            .into_iter()
            .chain(others.flat_map(Appraisal::equally_good))
            .take(MOST_BETTER)
            .collect()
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
        self.grading.as_ref().map(|grading| &grading.appraisal)
    }

    /// The share of the point that the move throws away, from 0 to 100.
    pub(super) fn cost(&self) -> u8 {
        self.appraisal().map_or(0, Appraisal::cost)
    }

    pub(super) fn pass(&self) -> Option<ReviewPass> {
        self.grading.as_ref().map(|grading| grading.pass)
    }

    /// A later pass replaces an earlier one, but keeps its proofs.
    pub(super) fn record(&mut self, pass: ReviewPass, mut appraisal: Appraisal) {
        if let Some(earlier) = self.appraisal() {
            appraisal.adopt_proofs(earlier);
        }
        self.set_grade(pass, appraisal.grade(&self.position), appraisal);
    }

    /// Takes over the best play from here, which the search of the move before has proven.
    pub(super) fn adopt_best_line(&mut self, best: Analysis) {
        let Some(Grading { pass, appraisal, .. }) = &self.grading else { return };
        let known = Appraisal { played: best.clone(), best, choices: Vec::new() };
        let (pass, mut appraisal) = (*pass, appraisal.clone());
        appraisal.adopt_proofs(&known);
        self.record(pass, appraisal);
    }

    /// Gives a move the blame for a game that was lost with no greater mistake, or takes it back.
    pub(super) fn blame(&mut self, is_to_blame: bool) {
        let Some(Grading { pass, appraisal, grade, .. }) = &self.grading else { return };
        let least = if is_to_blame { Grade::Mistake } else { Grade::Best };
        let deserved = appraisal.grade(&self.position).max(least);
        if deserved != *grade {
            self.set_grade(*pass, deserved, appraisal.clone());
        }
    }

    fn set_grade(&mut self, pass: ReviewPass, grade: Grade, appraisal: Appraisal) {
        let Appraisal { played, best, .. } = &appraisal;
        let remark = Play::new(&self.position, self.played).and_then(|play| {
            let criticism = || Remark::criticising(&play, played, best);
            // These cost nothing against best play, but are too obvious to leave unsaid.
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
        self.grading = Some(Grading { pass, appraisal, grade, remark });
    }
}
