//! What a review makes of one move.

use std::time::Duration;

use super::job::{Job, ReviewPass};
use super::play::Play;
use super::{Attempt, Claim, FactKind, Grade, Judgement, Remark, has_fact};
use crate::engine::{self, Analysis, ExpectedResult, Limits};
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
    grading: Option<Grading>,
}

/// What the searches of a move have concluded so far.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Grading {
    pass: ReviewPass,
    judgement: Judgement,
    grade: Grade,
    remark: Option<Remark>,
}

impl Annotation {
    pub(super) fn new(number: usize, play: Play) -> Self {
        Self { number, position: play.before, played: play.mv, grading: None }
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
        let value = self.analysis()?.value;
        Some(if self.mover() == Mark::X { value } else { value.a_move_earlier() }.chance())
    }

    /// There is one for every mistake, and none for a move that speaks for itself.
    pub fn remark(&self) -> Option<&Remark> {
        self.grading.as_ref()?.remark.as_ref()
    }

    /// Up to three moves that were better than a mistake. The remark names the first, and the
    /// others wait for the last pass.
    pub fn better(&self) -> Vec<Move> {
        let named = self.remark().and_then(Remark::better);
        let settled = self.judgement().filter(|_| self.is_settled());
        let recommended = settled.into_iter().flat_map(Judgement::recommended);
        let others = recommended
            .filter(|it| self.analysis().is_some_and(|played| it.value > played.value))
            .map(|it| it.mv)
            .filter(|&mv| named.is_some_and(|named| named != mv));
        named.into_iter().chain(others).take(MOST_BETTER).collect()
    }

    /// In Ultimate, whether it is a mistake that took a small board where the better move takes none.
    pub fn is_greedy(&self) -> bool {
        let takes = |mv| has_fact(&self.position, mv, FactKind::TakesBoard);
        takes(self.played) && self.remark().and_then(Remark::better).is_some_and(|mv| !takes(mv))
    }

    /// On 3×3, where each legal move leads with best play. A larger board has no labels.
    pub fn labels(&self) -> Vec<(Move, ExpectedResult)> {
        let judgement = self.judgement().filter(|_| engine::is_solved(&self.position));
        let moves = judgement.into_iter().flat_map(Judgement::moves);
        moves.map(|it| (it.mv, it.value.expected_result())).collect()
    }

    /// The search that a second try needs before it has an [`attempt`](Self::attempt), or `None`
    /// if the move is not legal. Its answer goes to the commentary, like any other job's.
    pub fn retry(&self, mv: Move) -> Option<Job> {
        let job = Job { tried: Some(mv), ..self.job(ReviewPass::Deep, Limits::USUAL) };
        self.position.allows(mv).then_some(job)
    }

    /// The answer to a second try, once its [`retry`](Self::retry) has been recorded.
    pub fn attempt(&self, mv: Move) -> Option<Attempt> {
        let judgement = self.judgement()?;
        let played = self.analysis()?;
        // A move that is blamed for a loss may cost less than a mistake does, and so may this one.
        let is_no_better = self.is_mistake() && judgement.analysis(mv)?.value <= played.value;
        match is_no_better {
            true => Attempt::new(&self.position, judgement.analysis(mv)?, judgement.best(), false),
            false => judgement.attempt(mv),
        }
    }

    pub(super) fn job(&self, pass: ReviewPass, time: Duration) -> Job {
        let (number, position, played) = (self.number, self.position.clone(), self.played);
        let earlier = self.grading.as_ref().map(|it| (it.pass, it.judgement.clone().into()));
        Job { number, position, played, tried: None, hindsight: None, earlier, pass, time, seed: 0 }
    }

    pub(super) fn judgement(&self) -> Option<&Judgement> {
        self.grading.as_ref().map(|grading| &grading.judgement)
    }

    /// What the move that was played is worth.
    pub(super) fn analysis(&self) -> Option<&Analysis> {
        self.judgement()?.analysis(self.played)
    }

    /// The share of the point that the move throws away, from 0 to 100.
    pub(super) fn cost(&self) -> u8 {
        self.judgement().map_or(0, |judgement| judgement.cost(self.played))
    }

    pub(super) fn pass(&self) -> Option<ReviewPass> {
        self.grading.as_ref().map(|grading| grading.pass)
    }

    /// Whether it has been searched as hard as it ever will be.
    pub fn is_settled(&self) -> bool {
        self.pass()
            .is_some_and(|pass| pass == ReviewPass::Deep || engine::is_solved(&self.position))
    }

    /// A later pass replaces an earlier one, but keeps its proofs.
    pub(super) fn record(&mut self, pass: ReviewPass, mut judgement: Judgement) {
        if let Some(earlier) = self.judgement() {
            judgement.adopt_proofs(earlier);
        }
        if let Some(grade) = judgement.grade(self.played) {
            self.set_grade(self.pass().map_or(pass, |own| own.max(pass)), grade, judgement);
        }
    }

    /// Takes over the best play from here, which the search of the move before has proven.
    pub(super) fn adopt_best_line(&mut self, best: Analysis) {
        let Some(Grading { pass, judgement, .. }) = &self.grading else { return };
        let (pass, mut judgement) = (*pass, judgement.clone());
        judgement.adopt_proofs(&Judgement::new(&self.position, best));
        self.record(pass, judgement);
    }

    /// Gives a move the blame for a game that was lost with no greater mistake, or takes it back.
    pub(super) fn blame(&mut self, is_to_blame: bool) {
        let Some(Grading { pass, judgement, grade, .. }) = &self.grading else { return };
        let least = if is_to_blame { Grade::Mistake } else { Grade::Best };
        let deserved = judgement.grade(self.played).map_or(least, |own| own.max(least));
        if deserved != *grade {
            self.set_grade(*pass, deserved, judgement.clone());
        }
    }

    fn set_grade(&mut self, pass: ReviewPass, grade: Grade, judgement: Judgement) {
        let remark = judgement.analysis(self.played).and_then(|played| {
            let best = Some(judgement.example()).filter(|it| it.value > played.value);
            let best = best.unwrap_or(judgement.best());
            let criticism = || Remark::criticising(&self.position, played, best);
            let description = || Remark::describing(&self.position, played);
            // These cost nothing against best play, but are too obvious to leave unsaid.
            let is_glaring = |remark: &Remark| match remark.claim {
                Claim::Allows { fault, .. } => fault.is_glaring() && played.value < best.value,
                Claim::Misses { win, .. } => win == Some(1),
                Claim::Does { .. } => false,
            };
            match grade {
                Grade::Mistake | Grade::Blunder => criticism(),
                Grade::Good => criticism().filter(is_glaring).or_else(description),
                Grade::Best => description(),
            }
        });
        self.grading = Some(Grading { pass, judgement, grade, remark });
    }
}
