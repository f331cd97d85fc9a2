//! The searches that the window wants done, away from the draw thread.

use std::time::Duration;

use crate::coach::{self, Advice, Review};
use crate::engine::{self, Level, Limits, Rated};
use crate::rules::{Move, Position};
use crate::session::{Session, Ticket};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    ticket: Ticket,
    position: Position,
    seed: u64,
    task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Reply(Level),
    Hint,
    Appraise { number: usize, played: Move },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Thought {
    Reply(Move),
    Hint(Advice),
    Appraisal { number: usize, choices: Vec<Rated> },
}

impl Job {
    pub fn new(session: &Session, position: &Position, task: Task) -> Self {
        Self { ticket: session.ticket(), position: position.clone(), seed: session.seed(), task }
    }

    pub fn time(&self) -> Duration {
        match self.task {
            Task::Reply(_) | Task::Hint => Limits::USUAL,
            Task::Appraise { .. } => Review::STEP_TIME,
        }
    }

    /// Whether it is a look-up, worth a moment's wait so that this very frame shows the answer.
    pub fn is_instant(&self) -> bool {
        !matches!(self.task, Task::Reply(_)) && engine::is_solved(&self.position)
    }

    pub fn run(&self, limits: &Limits) -> Option<Thought> {
        let Self { position, seed, .. } = self;
        match self.task {
            Task::Reply(level) => {
                engine::choose(position, level, limits, *seed).map(Thought::Reply)
            }
            Task::Hint => coach::hint(position, limits, *seed).map(Thought::Hint),
            Task::Appraise { number, played } => Some(Thought::Appraisal {
                number,
                choices: coach::appraise(position, played, limits),
            }),
        }
    }
}
