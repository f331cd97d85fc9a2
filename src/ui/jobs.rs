//! The searches that the window wants done, away from the draw thread.

use std::time::Duration;

use crate::coach::{self, Appraisal, Remark};
use crate::engine::{self, Level, Limits};
use crate::rules::{Move, Position};
use crate::session::{Session, Ticket};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    Reply(Turn, Level),
    Hint(Turn),
    Appraise(coach::Job),
}

/// The turn that the game in hand is at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    ticket: Ticket,
    position: Position,
    seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Thought {
    Reply(Move),
    Hint(Box<Remark>),
    Appraisal(Appraisal),
}

impl Turn {
    pub fn of(session: &Session) -> Self {
        let position = session.game().position().clone();
        Self { ticket: session.ticket(), position, seed: session.seed() }
    }
}

impl Job {
    pub fn time(&self) -> Duration {
        match self {
            Self::Reply(..) | Self::Hint(_) => Limits::USUAL,
            Self::Appraise(job) => job.time(),
        }
    }

    /// Whether it is a look-up, worth a moment's wait so that this very frame shows the answer.
    pub fn is_instant(&self) -> bool {
        match self {
            Self::Reply(..) => false,
            Self::Hint(turn) => engine::is_solved(&turn.position),
            Self::Appraise(job) => job.is_instant(),
        }
    }

    pub fn run(&self, limits: &Limits) -> Option<Thought> {
        Some(match self {
            Self::Reply(it, level) => {
                Thought::Reply(engine::choose(&it.position, *level, limits, it.seed)?)
            }
            Self::Hint(it) => Thought::Hint(coach::advise(&it.position, limits, it.seed)?.into()),
            Self::Appraise(job) => Thought::Appraisal(job.run(limits)?),
        })
    }
}
