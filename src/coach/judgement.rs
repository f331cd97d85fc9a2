//! The one judgement of a position. Grades, better moves, second tries and exercises all ask it,
//! so they cannot disagree.

use std::cmp::Reverse;

use super::grade::{AS_GOOD, Grade, MISTAKE};
use super::{Attempt, FactKind, Remark, has_fact};
use crate::engine::{self, Analysis, Effort, Value};
use crate::rules::{Move, Position};

/// How many other moves get a search of their own before one is called a mistake.
const ALTERNATIVES: usize = 3;

/// What the moves of one position are worth, as far as they have been searched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    position: Position,
    /// What the search of the whole position found. Unless it is a proof, it is only a first
    /// guess, which counts until its move has been weighed.
    survey: Analysis,
    /// The moves that have had a search of their own, best first.
    weighed: Vec<Analysis>,
    /// Whether the likeliest alternatives are among them.
    is_checked: bool,
}

impl Judgement {
    /// Searches for the best move, or gives `None` if the game is over.
    pub fn of(position: &Position, effort: &Effort, seed: u64) -> Option<Self> {
        Some(Self::new(position, engine::analyze(position, &effort.limits(), seed)?))
    }

    /// Starts from a search of the whole position. On 3×3 every move is then known.
    pub fn new(position: &Position, survey: Analysis) -> Self {
        let is_solved = engine::is_solved(position);
        let mut judgement = Self {
            position: position.clone(),
            survey: survey.clone(),
            weighed: Vec::new(),
            is_checked: is_solved || survey.value.is_proven(),
        };
        if survey.value.is_proven() {
            judgement.insert(survey);
        }
        if is_solved {
            position
                .legal_moves()
                .into_iter()
                .for_each(|mv| judgement.search(mv, &Effort::nodes(0)));
        }
        judgement
    }

    /// Finds out what a move is worth. If it looks bad, the moves that look better are searched
    /// just as hard, since a loss that is only put off looks safe from further away.
    pub fn weigh(&mut self, mv: Move, effort: &Effort) {
        if !self.position.allows(mv) {
            return;
        }
        self.search(mv, effort);
        let has_disappointed = self.analysis(mv).is_some_and(|it| {
            matches!(it.value, Value::Loss(_))
                || it.value.share() + MISTAKE <= self.survey.value.share()
        });
        if has_disappointed || !self.accepts(mv) {
            self.check(effort);
        }
    }

    /// The best move that is known.
    pub fn best(&self) -> &Analysis {
        let guess = Some(&self.survey).filter(|it| self.weighed(it.mv).is_none());
        let known = guess.into_iter().chain(self.weighed.first());
        known.max_by_key(|it| it.value).unwrap_or(&self.survey)
    }

    /// The best move, with the value of the position. A move that is proven not to win proves
    /// nothing of the position, since one that has not been weighed may do better.
    pub fn outlook(&self) -> Analysis {
        let best = self.best().clone();
        match best.value {
            Value::Win(_) => best,
            _ if self.survey.value.is_proven() => best,
            value => Analysis { value: Value::Estimate(value.share().max(1)), ..best },
        }
    }

    /// `None` unless the move has been weighed, or is the first guess.
    pub fn analysis(&self, mv: Move) -> Option<&Analysis> {
        self.weighed(mv).or(Some(&self.survey).filter(|it| it.mv == mv))
    }

    /// `None` where there is no [`analysis`](Self::analysis).
    pub fn grade(&self, mv: Move) -> Option<Grade> {
        let (played, best) = (self.analysis(mv)?, self.best());
        // Only on 3×3 is the length of a loss exact.
        let is_guesswork =
            matches!(best.value, Value::Loss(_)) && !engine::is_solved(&self.position);
        let least = if is_guesswork && best.mv != mv { Grade::Good } else { Grade::Best };
        Some(Grade::of(played.value, best.value).max(least))
    }

    /// Whether a move that has been weighed may be offered, or taken for an answer: it is no
    /// mistake, and it is not proven to lose unless every move is.
    pub fn accepts(&self, mv: Move) -> bool {
        let is_lost = |analysis: &Analysis| matches!(analysis.value, Value::Loss(_));
        self.grade(mv).is_some_and(|grade| !grade.is_mistake())
            && (is_lost(&self.survey) || !self.analysis(mv).is_some_and(is_lost))
    }

    /// What is wrong with a move that has been weighed if it is a mistake, or else what it is for.
    pub fn remark(&self, mv: Move) -> Option<Remark> {
        match self.grade(mv)?.is_mistake() {
            true => Remark::criticising(&self.position, self.analysis(mv)?, self.example()),
            false => Remark::suggesting(&self.position, self.analysis(mv)?),
        }
    }

    /// The answer to someone who tries a move that has been weighed.
    pub fn attempt(&self, mv: Move) -> Option<Attempt> {
        Attempt::new(&self.position, self.analysis(mv)?, self.best(), self.accepts(mv))
    }

    /// The moves that have been weighed, best first.
    pub(super) fn moves(&self) -> &[Analysis] {
        &self.weighed
    }

    /// The share of the point that a move throws away, from 0 to 100.
    pub(super) fn cost(&self, mv: Move) -> u8 {
        let cost = |it: &Analysis| self.best().value.share().saturating_sub(it.value.share());
        self.analysis(mv).map_or(0, cost)
    }

    /// The better move to name. Of equals it is not a four, which may only put off the real move.
    pub(super) fn example(&self) -> &Analysis {
        let is_plain = |it: &&Analysis| !has_fact(&self.position, it.mv, FactKind::Threatens);
        let best = self.best();
        self.recommended().find(is_plain).filter(|_| !best.value.is_proven()).unwrap_or(best)
    }

    /// The accepted moves that are about as good as the best, best first.
    pub(super) fn recommended(&self) -> impl Iterator<Item = &Analysis> {
        let best = self.best().value;
        let is_as_good = move |it: &&Analysis| match best {
            Value::Estimate(_) => self.cost(it.mv) <= AS_GOOD,
            _ => it.value.is_proven(),
        };
        self.weighed.iter().filter(is_as_good).filter(|it| self.accepts(it.mv))
    }

    /// Takes in what a search elsewhere has found of a move. A guess never replaces a proof.
    pub(super) fn insert(&mut self, mut analysis: Analysis) {
        if self.weighed(analysis.mv).is_some_and(|known| known.value.is_proven()) {
            return;
        }
        // No move is better than the position is proven to be.
        analysis.value = match (self.survey.value, analysis.value) {
            (lost @ Value::Loss(_), Value::Estimate(_)) => lost,
            (Value::Draw, Value::Estimate(share)) => Value::Estimate(share.min(50)),
            (_, value) => value,
        };
        self.weighed.retain(|known| known.mv != analysis.mv);
        self.weighed.push(analysis);
        self.weighed.sort_by_key(|it| Reverse(it.value));
    }

    /// Takes over what another judgement of the same position has proven.
    pub(super) fn adopt_proofs(&mut self, other: &Self) {
        let mut known = std::mem::take(&mut self.weighed);
        known.extend(other.weighed.iter().filter(|it| it.value.is_proven()).cloned());
        if other.survey.value.is_proven() && !self.survey.value.is_proven() {
            self.survey = other.survey.clone();
        }
        // Proofs first, so that no guess is raised to one in their place.
        known.sort_by_key(|it| !it.value.is_proven());
        known.into_iter().for_each(|analysis| self.insert(analysis));
    }

    fn weighed(&self, mv: Move) -> Option<&Analysis> {
        self.weighed.iter().find(|it| it.mv == mv)
    }

    /// Weighs the first guess, and then the moves that may be as good as the best so far.
    fn check(&mut self, effort: &Effort) {
        if std::mem::replace(&mut self.is_checked, true) {
            return;
        }
        self.search(self.survey.mv, effort);
        let mut rated = engine::rate(&self.position, &effort.limits());
        rated.retain(|it| self.weighed(it.mv).is_none());
        for it in rated.into_iter().take(ALTERNATIVES) {
            if it.value.share() + AS_GOOD >= self.best().value.share() {
                self.search(it.mv, effort);
            }
        }
    }

    /// Searches the position after a move, and then the one after the best reply. A move that was
    /// played is seen from there too, through the judgement of the next move of its game.
    fn search(&mut self, mv: Move, effort: &Effort) {
        if self.weighed(mv).is_some() {
            return;
        }
        let Some(first) = engine::analyze_move(&self.position, mv, &effort.limits()) else {
            return;
        };
        let follow_up = || {
            let reply = *first.line.get(1).filter(|_| !first.value.is_proven())?;
            let later = engine::analyze_move(&self.position.after(mv)?, reply, &effort.limits())?;
            Some(later.a_move_earlier(mv)).filter(|later| later.value < first.value)
        };
        // The opponent may have a better reply than that one, so only a loss is proven by it.
        let analysis = match follow_up() {
            Some(later @ Analysis { value: Value::Draw, .. }) => {
                Analysis { value: Value::Estimate(50), ..later }
            }
            later => later.unwrap_or(first),
        };
        self.insert(analysis);
    }
}
