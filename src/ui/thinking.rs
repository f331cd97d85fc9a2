//! The searches that the window wants done, away from the draw thread.

use std::time::Duration;

use super::app::{App, Remark, Screen};
use crate::coach::{self, Advice, Review};
use crate::engine::{self, Level, Limits, Rated};
use crate::rules::{Move, Position};
use crate::session::Ticket;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    ticket: Ticket,
    position: Position,
    seed: u64,
    task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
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

impl App {
    /// The one job that the state calls for. Deriving it means none can outlive its position.
    pub(super) fn wanted_job(&self) -> Option<Job> {
        let here = self.session.game().position();
        let (position, task) = match (self.session.computer_to_move(), &self.review) {
            (Some(level), _) if self.reply.is_none() => (here, Task::Reply(level)),
            _ if self.remark == Some(Remark::FindingHint) => (here, Task::Hint),
            (_, Some(review)) => {
                let step = match self.screen {
                    Screen::Review(_) => {
                        self.step().filter(|it| !it.is_appraised()).or(review.pending())
                    }
                    // The verdict is all that shows, so the rest can wait to be asked for.
                    _ => review.pending().filter(|_| review.verdict().is_none()),
                }?;
                (&step.position, Task::Appraise { number: step.number, played: step.played })
            }
            _ => return None,
        };
        let (ticket, seed) = (self.session.ticket(), self.session.seed());
        Some(Job { ticket, position: position.clone(), seed, task })
    }

    pub(super) fn take_thought(&mut self, job: &Job, thought: Thought) {
        if self.job.as_ref() != Some(job) {
            return;
        }
        match thought {
            Thought::Reply(spot) => self.reply = Some((job.ticket, spot)),
            Thought::Hint(advice) => {
                self.remark = Some(Remark::Hint(advice));
                self.cursor = self.cursor.and(Some(advice.spot));
            }
            Thought::Appraisal { number, choices } => {
                if let Some(review) = &mut self.review {
                    review.record(number, choices);
                }
                self.follow_verdict();
            }
        }
    }
}
