//! What a review makes of one move.

use super::job::Pass;
use super::tactics::Play;
use super::{Appraisal, Point, Remark};
use crate::engine::{self, Analysis, Prospect, Rated, Value};
use crate::rules::{Mark, Move, Position};

/// Estimates wobble, so a smaller drop in the expected share of the point is no mistake.
const MISTAKE: u8 = 15;
const BLUNDER: u8 = 30;

/// Moves this near the best in share are as good.
const AS_GOOD: u8 = 3;

/// A win or a loss within this many marks is one that a player could have seen.
const IN_SIGHT: u8 = 6;

/// More better moves than this would bury the board.
const MOST_BETTER: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Good,
    Mistake,
    Blunder,
}

impl Grade {
    pub fn is_mistake(self) -> bool {
        self >= Self::Mistake
    }

    /// The `grade` of JSON output.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

impl Appraisal {
    /// The share of the point that the move throws away, from 0 to 100.
    pub(super) fn cost(&self) -> u8 {
        self.best.value.share().saturating_sub(self.played.value.share())
    }

    pub fn grade(&self, position: &Position) -> Grade {
        match (self.best.value, self.played.value) {
            (best, played) if best == played => Grade::Best,
            (Value::Win(_), Value::Win(_)) | (Value::Loss(_), _) => Grade::Good,
            (Value::Win(_), Value::Draw) if engine::is_solved(position) => Grade::Mistake,
            (_, played) if self.cost() >= BLUNDER && played.prospect() == Prospect::Loss => {
                Grade::Blunder
            }
            (Value::Win(..=IN_SIGHT), _) | (_, Value::Loss(..=IN_SIGHT)) => Grade::Mistake,
            _ if self.cost() >= MISTAKE => Grade::Mistake,
            (Value::Win(_), _) | (_, Value::Loss(_)) => Grade::Good,
            _ if self.cost() <= AS_GOOD => Grade::Best,
            _ => Grade::Good,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Annotation {
    /// Counted from 1.
    pub number: usize,
    /// Before the move.
    pub position: Position,
    pub played: Move,
    /// The next move of the game.
    reply: Option<Move>,
    finding: Option<Finding>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Finding {
    pass: Pass,
    appraisal: Appraisal,
    grade: Grade,
    remark: Option<Remark>,
}

impl Annotation {
    pub(super) fn new(number: usize, play: Play, reply: Option<Move>) -> Self {
        Self { number, position: play.before, played: play.spot, reply, finding: None }
    }

    pub fn mover(&self) -> Mark {
        self.position.turn()
    }

    /// `None` until the move has been searched.
    pub fn grade(&self) -> Option<Grade> {
        self.finding.as_ref().map(|finding| finding.grade)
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
        self.finding.as_ref()?.remark.as_ref()
    }

    /// Up to three moves that were better than a mistake. The remark names the first.
    pub fn better(&self) -> Vec<Move> {
        let named = self.remark().and_then(Remark::better);
        let Some((named, Appraisal { played, best, choices })) = named.zip(self.appraisal()) else {
            return Vec::new();
        };
        // The choices come from a shorter search, so they must match the best by its own measure.
        let bar = choices.first().map_or(0, |it| it.value.share().saturating_sub(AS_GOOD));
        let is_as_good = |choice: &&Rated| match best.value {
            Value::Win(_) if played.value.share() == 100 => choice.value == best.value,
            Value::Win(_) | Value::Draw => {
                choice.value.is_proven() && choice.value.share() == best.value.share()
            }
            Value::Loss(_) => false,
            Value::Estimate(share) => {
                choice.value.share() >= bar.max(share.saturating_sub(AS_GOOD)).max(1)
            }
        };
        let others = choices.iter().filter(is_as_good).map(|choice| choice.spot);
        let others = others.filter(|&spot| spot != named && spot != self.played);
        [named].into_iter().chain(others).take(MOST_BETTER).collect()
    }

    /// On 3×3, where each legal move leads with best play. A larger board has no labels.
    pub fn labels(&self) -> Vec<(Move, Prospect)> {
        let appraisal = self.appraisal().filter(|_| engine::is_solved(&self.position));
        let choices = appraisal.into_iter().flat_map(|appraisal| &appraisal.choices);
        choices.map(|choice| (choice.spot, choice.value.prospect())).collect()
    }

    pub(super) fn appraisal(&self) -> Option<&Appraisal> {
        self.finding.as_ref().map(|finding| &finding.appraisal)
    }

    pub(super) fn pass(&self) -> Option<Pass> {
        self.finding.as_ref().map(|finding| finding.pass)
    }

    /// A closer look replaces an earlier one, but no proof is forgotten.
    pub(super) fn record(&mut self, pass: Pass, mut appraisal: Appraisal) {
        if let Some(earlier) = self.appraisal() {
            appraisal.learn_from(earlier);
        }
        self.conclude(pass, appraisal.grade(&self.position), appraisal);
    }

    /// Takes over what the next move's search has proven, which is worth a search one mark deeper.
    pub(super) fn learn(&mut self, reply: &Analysis) {
        let Some(Finding { pass, appraisal: old, .. }) = &self.finding else { return };
        let (spot, value) = (self.played, reply.value.a_move_earlier());
        let mut appraisal = old.clone();
        appraisal.learn(&Analysis { spot, value, line: [&[spot], &reply.line[..]].concat() });
        if appraisal != *old {
            // A best move that turns out to lose has no known rival, until a new search finds one.
            let is_refuted = old.best.spot == spot && matches!(value, Value::Loss(_));
            let pass = if is_refuted && !old.best.value.is_proven() { Pass::Glance } else { *pass };
            self.conclude(pass, appraisal.grade(&self.position), appraisal);
        }
    }

    /// Gives a move the blame for a game that was lost with no greater mistake, or takes it back.
    pub(super) fn blame(&mut self, is_to_blame: bool) {
        let Some(Finding { pass, appraisal, grade, .. }) = &self.finding else { return };
        let least = if is_to_blame { Grade::Mistake } else { Grade::Best };
        let deserved = appraisal.grade(&self.position).max(least);
        if deserved != *grade {
            self.conclude(*pass, deserved, appraisal.clone());
        }
    }

    fn conclude(&mut self, pass: Pass, grade: Grade, appraisal: Appraisal) {
        let Appraisal { played, best, .. } = &appraisal;
        let remark = Play::new(&self.position, self.played).and_then(|play| {
            let criticism = || Remark::criticising(&play, played, best);
            // These cost nothing against best play, but no teacher would let them pass.
            let is_glaring = |remark: &Remark| match remark.point {
                Point::Allows { fault, .. } => fault.is_glaring(),
                Point::Misses { win, .. } => win == Some(1),
                Point::Does { .. } => false,
            };
            match grade {
                Grade::Mistake | Grade::Blunder => criticism(),
                Grade::Good => (criticism().filter(is_glaring))
                    .or_else(|| Remark::describing(&play, played, self.reply)),
                Grade::Best => Remark::describing(&play, played, self.reply),
            }
        });
        self.finding = Some(Finding { pass, appraisal, grade, remark });
    }
}
