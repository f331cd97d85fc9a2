//! Comparing one move with the best move in its position.

use strum::{IntoStaticStr, VariantArray};

use super::Remark;
use super::play::Play;
use crate::engine::{self, Analysis, ExpectedResult, Limits, RatedMove, Value};
use crate::rules::{Move, Position};

/// Estimates wobble, so a smaller drop in the expected share of the point is no mistake.
const MISTAKE: u8 = 15;
const BLUNDER: u8 = 30;

/// Moves this near the best in share are as good.
const AS_GOOD: u8 = 3;

/// A win or a loss within this many marks is one that a player could have seen.
const FORESEEABLE_PLIES: u8 = 6;

/// How many other moves are tried when the search's best move turns out badly.
const ALTERNATIVES: usize = 3;

/// How good a move was, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Best,
    Good,
    Mistake,
    Blunder,
}

/// The engine's analysis of a move, beside that of the best move in the same position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appraisal {
    pub played: Analysis,
    /// Its value is the position's, so it is only proven if every other move is accounted for.
    pub best: Analysis,
    /// Best first: every move on 3×3, and elsewhere the likely ones if `played` was a mistake.
    pub choices: Vec<RatedMove>,
}

impl Grade {
    pub fn is_mistake(self) -> bool {
        self >= Self::Mistake
    }
}

impl Appraisal {
    /// Weighs any move, or gives `None` if it is not legal.
    pub fn of(position: &Position, mv: Move, limits: &Limits, seed: u64) -> Option<Self> {
        let best = engine::analyze(position, &limits.share(1, 2), seed)?;
        let played = if best.mv == mv {
            best.clone()
        } else {
            engine::analyze_move(position, mv, &limits.share(2, 3))?
        };
        Some(Self::comparing(position, played, best, limits))
    }

    /// Weighs a move whose worth is known from the search of the position that it led to.
    pub(super) fn with_hindsight(
        position: &Position,
        played: Analysis,
        limits: &Limits,
        seed: u64,
    ) -> Option<Self> {
        let mut best = engine::analyze(position, &limits.share(2, 3), seed)?;
        if best.mv == played.mv && !best.value.is_proven() {
            let is_fooled = matches!(played.value, Value::Loss(_))
                || best.value.share() >= played.value.share() + MISTAKE;
            let alternative = is_fooled.then(|| alternative(position, played.mv, limits)).flatten();
            best = unproven(alternative.unwrap_or_else(|| played.clone()));
        }
        Some(Self::comparing(position, played, best, limits))
    }

    fn comparing(position: &Position, played: Analysis, best: Analysis, limits: &Limits) -> Self {
        let mut appraisal = Self { played, best, choices: Vec::new() };
        appraisal.reconcile();
        if engine::is_solved(position) || appraisal.grade(position).is_mistake() {
            appraisal.choices = engine::rate(position, limits);
        }
        appraisal
    }

    pub fn grade(&self, position: &Position) -> Grade {
        match (self.best.value, self.played.value) {
            _ if self.best.mv == self.played.mv => Grade::Best,
            // Only on 3×3 is the length of a loss exact.
            (Value::Loss(_), _) if !engine::is_solved(position) => Grade::Good,
            (best, played) if best == played => Grade::Best,
            (Value::Win(_), Value::Win(_)) | (Value::Loss(_), _) => Grade::Good,
            (_, played)
                if self.cost() >= BLUNDER && played.expected_result() == ExpectedResult::Loss =>
            {
                Grade::Blunder
            }
            (_, Value::Loss(..=FORESEEABLE_PLIES)) if self.cost() >= MISTAKE => Grade::Blunder,
            (Value::Win(..=FORESEEABLE_PLIES), _) | (_, Value::Loss(..=FORESEEABLE_PLIES)) => {
                Grade::Mistake
            }
            _ if self.cost() >= MISTAKE => Grade::Mistake,
            (Value::Win(_), _) | (_, Value::Loss(_)) => Grade::Good,
            _ if self.cost() <= AS_GOOD => Grade::Best,
            _ => Grade::Good,
        }
    }

    /// What is wrong with the move if it is a mistake, and otherwise what it is for.
    pub fn remark(&self, position: &Position) -> Option<Remark> {
        if self.grade(position).is_mistake() {
            Remark::criticising(&Play::new(position, self.played.mv)?, &self.played, &self.best)
        } else {
            Remark::suggesting(position, &self.played)
        }
    }

    /// The share of the point that the move throws away, from 0 to 100.
    pub(super) fn cost(&self) -> u8 {
        let cost = self.best.value.share().saturating_sub(self.played.value.share());
        if self.best.mv == self.played.mv { 0 } else { cost }
    }

    /// The other moves that are as good as the best, and clearly better than the one played.
    pub(super) fn equally_good(&self) -> impl Iterator<Item = Move> {
        let best = self.best.value;
        // The choices come from a shorter search, so they must lead by its measure too.
        let top = self.choices.first().map_or(best, |top| top.value.max(best));
        let is_as_good = move |value: Value| match (best, self.played.value) {
            (Value::Win(_), Value::Win(_)) => value == best,
            (Value::Win(_), _) => matches!(value, Value::Win(_)),
            (Value::Draw, _) => value == Value::Draw,
            (Value::Loss(_), _) => false,
            (Value::Estimate(_), played) => {
                value.share() + AS_GOOD >= top.share() && value.share() > played.share()
            }
        };
        let moves = self.choices.iter().filter(move |it| is_as_good(it.value)).map(|it| it.mv);
        moves.filter(|&mv| mv != self.best.mv && mv != self.played.mv)
    }

    /// Takes over what another search of the same position has proven.
    pub(super) fn adopt_proofs(&mut self, other: &Self) {
        let is_refuted =
            self.best.mv == other.played.mv && matches!(other.played.value, Value::Loss(_));
        if !self.best.value.is_proven() && (other.best.value.is_proven() || is_refuted) {
            self.best.clone_from(&other.best);
        }
        let is_known = self.played.mv == other.played.mv && other.played.value.is_proven();
        if is_known && !self.played.value.is_proven() {
            self.played.clone_from(&other.played);
        }
        if self.choices.is_empty() {
            self.choices.clone_from(&other.choices);
        }
        self.reconcile();
    }

    /// Two searches can disagree. A proof outranks a guess, and between guesses the move that was
    /// played gets the benefit of the doubt.
    fn reconcile(&mut self) {
        let Self { played, best, .. } = self;
        match (best.value, played.value) {
            (Value::Estimate(_), _) if played.value > best.value => {
                *best = unproven(played.clone())
            }
            (Value::Estimate(_), _) => {}
            (_, Value::Estimate(_)) if best.mv == played.mv => played.clone_from(best),
            (Value::Loss(_), Value::Estimate(_)) => played.value = best.value,
            (Value::Draw, Value::Estimate(51..)) => played.value = Value::Estimate(50),
            _ if played.value > best.value => best.clone_from(played),
            _ => {}
        }
    }
}

/// The most promising other move that a search of its own does not refute.
fn alternative(position: &Position, mv: Move, limits: &Limits) -> Option<Analysis> {
    let stands = |value| !matches!(value, Value::Loss(_));
    let others = engine::rate(position, &limits.share(1, 3)).into_iter();
    let others = others.filter(|it| it.mv != mv && stands(it.value)).take(ALTERNATIVES);
    others
        .filter_map(|it| engine::analyze_move(position, it.mv, &limits.share(2, 3)))
        .find(|it| stands(it.value))
}

/// Takes one move's value for the position's. Unless it wins, another move may be better, so it
/// becomes an estimate.
fn unproven(analysis: Analysis) -> Analysis {
    match analysis.value {
        Value::Win(_) => analysis,
        value => Analysis { value: Value::Estimate(value.share().max(1)), ..analysis },
    }
}
