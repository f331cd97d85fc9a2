//! The games that two friends play under one code: the first, and each rematch.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::round::{Action, Problem, Round};
use crate::rules::Mark;
use crate::session::{BestOf, Match, Score};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// How many games came before this one.
    pub number: u32,
    pub round: Round,
    /// The game before, until both have moved in this one. A resignation and a move can cross, so
    /// the friend may not have all of it yet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub previous: Option<Round>,
    /// This and the match are as they stood before this game.
    score: Score,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub match_before: Option<Match>,
}

impl Series {
    pub fn new(round: Round, best_of: Option<BestOf>) -> Self {
        let match_before = best_of.map(Match::new);
        Self { number: 0, round, previous: None, score: Score::default(), match_before }
    }

    pub fn score(&self) -> Score {
        self.score.zip(self.round.outcome().map(Score::of).unwrap_or_default(), u32::saturating_add)
    }

    /// The game of this number, if it is still held.
    pub fn round_at(&self, number: u32) -> Option<&Round> {
        match self.number.checked_sub(number)? {
            0 => Some(&self.round),
            1 => self.previous.as_ref(),
            _ => None,
        }
    }

    /// Returns whether the action was allowed.
    pub(super) fn act(&mut self, mark: Mark, action: Action) -> bool {
        let is_allowed = self.round.allows(mark, action);
        if is_allowed {
            self.round.act(mark, action);
            self.settle();
        }
        is_allowed
    }

    /// With what another copy adds, as far as that is the doing of these `authors`.
    pub(super) fn merged(&self, other: &Self, authors: &[Mark]) -> Result<Self, Problem> {
        let mut merged = self.clone();
        if let Some(previous) = &other.previous
            && self.number.checked_add(1) == Some(other.number)
        {
            merged.round.merge(previous, authors)?;
            merged.settle();
        }
        match other.number.cmp(&merged.number) {
            Ordering::Less => {}
            Ordering::Equal => merged.round.merge(&other.round, authors)?,
            Ordering::Greater => return Err(Problem::OutOfTurn),
        }
        merged.settle();
        Ok(merged)
    }

    /// The first game, before anybody did anything in it.
    pub(super) fn beginning(&self) -> Result<Self, Problem> {
        let round = self.round.beginning().ok_or(Problem::IllegalMove)?;
        Ok(Self::new(round, self.match_before.map(|it| it.best_of)))
    }

    /// A copy that is taken on trust, once its moves have been through the rules.
    pub(super) fn checked(&self) -> Result<Self, Problem> {
        let mut round = self.beginning()?.round;
        round.merge(&self.round, &Mark::BOTH)?;
        Ok(Self { round, previous: None, ..*self })
    }

    pub(super) fn lacks(&self, other: &Self) -> bool {
        self.number < other.number || self.number == other.number && self.round.lacks(&other.round)
    }

    /// Whether both are at the same end of the same game.
    pub(super) fn ends_like(&self, other: &Self) -> bool {
        (self.number, &self.round.steps) == (other.number, &other.round.steps)
            && self.round.outcome().is_some_and(|outcome| other.round.outcome() == Some(outcome))
    }

    /// Starts the next game once both want it.
    fn settle(&mut self) {
        self.previous.take_if(|_| self.round.steps.len() >= 2);
        let is_agreed = Mark::BOTH.into_iter().all(|mark| self.round.wants_rematch(mark));
        let Some(outcome) = self.round.outcome().filter(|_| is_agreed) else { return };
        *self = Self {
            number: self.number.saturating_add(1),
            round: Round::new(self.round.next_mode(), self.round.starter.other(), &[]),
            previous: Some(self.round.clone()),
            score: self.score(),
            match_before: self.match_before.map(|it| it.after(outcome).carried_on()),
        };
    }
}
