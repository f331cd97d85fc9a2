//! Going over a finished game to find where it turned.

use std::time::Duration;

use crate::engine::{self, Limits, Rated, Value};
use crate::rules::{Mark, Move, Outcome, Position};

/// A game's moves, appraised one at a time so that a long review can fill in as it goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    steps: Vec<Step>,
    winner: Option<Mark>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Counted from 1.
    pub number: usize,
    /// Before the move.
    pub position: Position,
    pub played: Move,
    /// The choices that the player had, best first. Empty until appraised.
    pub choices: Vec<Rated>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub number: usize,
    pub mark: Mark,
    pub played: Rated,
    pub better: Rated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Turned(Mistake),
    /// Proven: nobody made a mistake.
    Flawless,
    /// Proven: this player could force a win from the first move on.
    Foregone(Mark),
    /// No mistake showed, but not every move could be proven.
    NothingClear,
}

impl Review {
    /// The time that one move's appraisal deserves.
    pub const STEP_TIME: Duration = Duration::from_millis(200);

    pub fn new(mut position: Position, moves: &[Move]) -> Self {
        let mut steps = Vec::new();
        for (&played, number) in moves.iter().zip(1..) {
            let Some(next) = position.after(played) else { break };
            steps.push(Step { number, position, played, choices: Vec::new() });
            position = next;
        }
        Self { steps, winner: position.outcome().and_then(Outcome::winner) }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn step(&self, number: usize) -> Option<&Step> {
        self.steps.get(number.checked_sub(1)?)
    }

    /// The next step to appraise. The end comes first, because the verdict is found from there.
    pub fn pending(&self) -> Option<&Step> {
        self.steps.iter().rfind(|step| !step.is_appraised())
    }

    /// The percentage of steps appraised.
    pub fn progress(&self) -> usize {
        100 * self.steps.iter().filter(|step| step.is_appraised()).count() / self.steps.len().max(1)
    }

    pub fn record(&mut self, number: usize, choices: Vec<Rated>) {
        if let Some(step) = self.steps.iter_mut().find(|step| step.number == number) {
            step.choices = choices;
        }
    }

    /// Appraises the next step here and now. Returns whether there was one.
    pub fn advance(&mut self) -> bool {
        let Some(step) = self.pending() else { return false };
        let choices = appraise(&step.position, step.played, &Limits::new(Self::STEP_TIME));
        self.record(step.number, choices);
        true
    }

    /// The last mistake that the result rests on, or `None` while that is still open.
    pub fn verdict(&self) -> Option<Verdict> {
        for step in self.steps.iter().rev() {
            if !step.is_appraised() {
                return None;
            }
            if let Some(mistake) = step.mistake().filter(|it| Some(it.mark) != self.winner) {
                return Some(Verdict::Turned(mistake));
            }
        }
        let mut choices = self.steps.iter().flat_map(|step| &step.choices);
        let proven = choices.all(|choice| choice.value.is_proven());
        Some(if proven {
            self.winner.map_or(Verdict::Flawless, Verdict::Foregone)
        } else {
            Verdict::NothingClear
        })
    }
}

impl Step {
    /// Estimates wobble, so a smaller drop in the expected share is not held against a move.
    const TELLING_DROP: u8 = 15;

    pub fn is_appraised(&self) -> bool {
        !self.choices.is_empty()
    }

    pub fn value_of(&self, spot: Move) -> Option<Value> {
        self.choices.iter().find(|choice| choice.spot == spot).map(|choice| choice.value)
    }

    /// A move is a mistake if it turned a win into less, or a draw or a chance into a loss.
    pub fn mistake(&self) -> Option<Mistake> {
        let better = *self.choices.first()?;
        let played = Rated { spot: self.played, value: self.value_of(self.played)? };
        let is_worse = played.value.prospect() < better.value.prospect()
            || matches!(played.value, Value::Loss(_));
        let telling = is_worse && better.value.share() - played.value.share() >= Self::TELLING_DROP;
        telling.then_some(Mistake {
            number: self.number,
            mark: self.position.turn(),
            played,
            better,
        })
    }
}

/// The choices in a position, best first, always with the one that was played among them.
pub fn appraise(position: &Position, played: Move, limits: &Limits) -> Vec<Rated> {
    let mut choices = engine::rate(position, &limits.part(limits.left() * 3 / 4));
    if choices.iter().all(|choice| choice.spot != played) {
        let value = engine::value_of(position, played, limits);
        choices.extend(value.map(|value| Rated { spot: played, value }));
        choices.sort_by_key(|choice| std::cmp::Reverse(choice.value));
    }
    choices
}
