//! The searches that the window wants done, away from the draw thread.

use std::time::{Duration, Instant};

use crate::coach::{self, Commentary, Judgement, Remark};
use crate::engine::{self, Analysis, Level, Limits};
use crate::learn::{self, Exercise, Findings, Hint, Verdict};
use crate::rules::{Move, Position};
use crate::session::{Game, PlayerId, Revision, Session};

/// How many moves the Explore board compares.
const LINES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    /// With the time that it may take.
    Reply(Turn, Level, Duration),
    /// The best few moves, from a search of this long.
    Lines(Position, Duration),
    Hint(Turn),
    Appraise(coach::Job),
    Judge(Box<Exercise>, Move),
    /// The hint for an exercise.
    Clue(Box<Exercise>),
    /// Search a game for a player's mistakes, unless its finished review is at hand.
    Examine(Box<Game>, PlayerId, Option<Box<Commentary>>),
}

/// The turn that the game in hand is at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    revision: Revision,
    position: Position,
    seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SearchResult {
    /// With the time that it took.
    Reply(Move, Duration),
    /// With what the best move is for.
    Lines(Vec<Analysis>, Option<Box<Remark>>),
    Hint(Box<Remark>),
    Judgement(Box<Judgement>),
    Verdict(Box<Verdict>),
    Clue(Option<Hint>),
    Findings(Findings),
}

impl Turn {
    pub fn of(session: &Session) -> Self {
        let position = session.game().position().clone();
        Self { revision: session.game().revision, position, seed: session.seed() }
    }
}

impl Job {
    pub fn time(&self) -> Duration {
        match self {
            Self::Reply(.., time) | Self::Lines(_, time) => *time,
            Self::Hint(_) => Limits::USUAL,
            Self::Appraise(job) => job.time(),
            // These are bounded by depth or nodes, so that the answer is the same on any computer.
            Self::Judge(..) | Self::Clue(_) | Self::Examine(..) => Duration::MAX,
        }
    }

    /// Whether it is a look-up, worth a moment's wait so that this very frame shows the answer.
    pub fn is_instant(&self) -> bool {
        match self {
            Self::Reply(..) | Self::Examine(..) => false,
            Self::Judge(it, _) | Self::Clue(it) => engine::is_solved(it.position()),
            Self::Lines(position, _) => engine::is_solved(position),
            Self::Hint(turn) => engine::is_solved(&turn.position),
            Self::Appraise(job) => job.is_instant(),
        }
    }

    pub fn run(&self, limits: &Limits) -> Option<SearchResult> {
        Some(match self {
            Self::Reply(it, level, _) => {
                let started = Instant::now();
                SearchResult::Reply(
                    engine::choose(&it.position, *level, limits, it.seed)?,
                    started.elapsed(),
                )
            }
            Self::Lines(position, _) => {
                let lines = engine::lines(position, LINES, limits, 0, &mut |_| ());
                let remark = Remark::suggesting(position, lines.first()?);
                SearchResult::Lines(lines, remark.map(Box::new))
            }
            Self::Hint(it) => {
                SearchResult::Hint(coach::advise(&it.position, limits, it.seed)?.into())
            }
            Self::Appraise(job) => SearchResult::Judgement(job.run(limits)?.into()),
            Self::Judge(exercise, mv) => SearchResult::Verdict(exercise.judge(*mv)?.into()),
            Self::Clue(exercise) => SearchResult::Clue(exercise.hint()),
            Self::Examine(game, player, review) => {
                let review = review.clone().unwrap_or_else(|| learn::review(game, limits).into());
                SearchResult::Findings(learn::findings(game, *player, &review))
            }
        })
    }
}
