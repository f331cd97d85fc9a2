//! Hints: first the idea behind the right move, and then the move.

use std::cmp::Reverse;

use super::exercise::plies;
use super::{Exercise, Idea, Task, solver, strategy};
use crate::coach::boards::safe_cells;
use crate::coach::{FactKind, facts, has_fact};
use crate::engine;
use crate::rules::{Mark, Mode, Move, Position, Ultimate, Variant};

/// A right move, and the idea that is given away before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub idea: Idea,
    pub mv: Move,
}

impl Exercise {
    /// `None` if no move is right.
    pub fn hint(&self) -> Option<Hint> {
        let mv = self.right_among(self.likeliest()?).next()?;
        Some(Hint { idea: self.idea(mv), mv })
    }

    /// The candidates, in the order in which they would be hinted.
    fn likeliest(&self) -> Option<Vec<Move>> {
        if self.task() == Task::Best {
            let survey = self.survey()?;
            let guess = survey.best().mv;
            let rated = engine::rate(self.position(), &self.effort().limits());
            let others = rated.into_iter().map(|it| it.mv);
            return Some(
                [self.weighed(survey, guess).best().mv].into_iter().chain(others).collect(),
            );
        }
        let mut moves = self.candidates();
        // The centre before a corner, and a corner before a side, as the lessons teach.
        moves.sort_by_cached_key(|&mv| (self.idea(mv), Reverse(mv.cell().line_count())));
        Some(moves)
    }

    /// The idea behind a right move.
    pub(super) fn idea(&self, mv: Move) -> Idea {
        use FactKind::*;
        let facts = facts(self.position(), mv);
        let does = |kind| facts.iter().any(|fact| fact.kind == kind);
        if let Variant::Ultimate(game) = self.position().variant() {
            return self.idea_in_ultimate(game, mv, does);
        }
        let is_best = self.task() == Task::Best;
        let attacks =
            matches!(self.task(), Task::Win(_) | Task::Make(_)) || (is_best && !does(BlocksThree));
        match self.mode() {
            Mode::Misere if does(LeavesNoSafeCell) => Idea::TakeTheirCell,
            Mode::Misere => Idea::KeepSafeCells,
            _ if does(Wins) => Idea::Complete,
            Mode::Vanishing if does(Traps) => Idea::Trap,
            Mode::Vanishing if does(Guards) => Idea::Block,
            Mode::Vanishing => Idea::WatchTheOldest,
            _ if does(Blocks) => Idea::Block,
            Mode::Renju if attacks && (does(ForbiddenBlock) || self.win_has_trap(mv)) => {
                Idea::TrapBlack
            }
            Mode::Renju if !attacks && self.threat_has_trap() => Idea::EscapeTrap,
            Mode::Classic if !attacks => Idea::Prevent,
            _ if does(Forks) => Idea::Fork,
            _ if attacks && does(FourThree) => Idea::FourThree,
            _ if does(Threatens) && (attacks || !does(BlocksThree)) => Idea::Threaten,
            _ if attacks && does(DoubleThree) => Idea::DoubleThree,
            _ if attacks && does(OpenThree) => Idea::OpenThree,
            _ if does(BlocksThree) => Idea::BlockThree,
            _ if is_best => Idea::LookAhead,
            _ if attacks => Idea::Prepare,
            _ => Idea::Prevent,
        }
    }

    fn win_has_trap(&self, mv: Move) -> bool {
        let (Task::Win(turns), Some(after)) = (self.task(), self.position().after(mv)) else {
            return false;
        };
        wins_by_trap(after, self.learner(), plies(turns))
    }

    fn threat_has_trap(&self) -> bool {
        let opponent = self.learner().other();
        self.position().passed().is_some_and(|it| wins_by_trap(it, opponent, self.horizon()))
    }

    fn idea_in_ultimate(&self, game: &Ultimate, mv: Move, does: impl Fn(FactKind) -> bool) -> Idea {
        let frees = |mv| has_fact(self.position(), mv, FactKind::Frees);
        match self.task() {
            Task::Best => {
                // Where many cells deny a free choice, that is not what sets the answer apart.
                let is_telling =
                    |it: &Idea| *it != Idea::DenyFreeChoice || safe_cells(game).count() <= 2;
                match strategy::idea(game, mv).filter(is_telling) {
                    Some(idea) => idea,
                    None if does(FactKind::SavesBoard) => Idea::CurePoison,
                    None if does(FactKind::ThreatensBoard) => Idea::MakePoison,
                    None => Idea::LookAhead,
                }
            }
            Task::Explore | Task::SendTo(_) => Idea::MatchTheBoard,
            Task::GiveNothing => Idea::SteerClear,
            Task::Make(_) => Idea::TakeBoard,
            _ if does(FactKind::Wins) => Idea::LastBoard,
            _ if does(FactKind::TakesBoard) => Idea::TakeBoard,
            _ if does(FactKind::GivesBoard) => Idea::GiveBoard,
            Task::Win(_) => Idea::Corner,
            _ if self.candidates().into_iter().any(frees) => Idea::SteerClear,
            _ => strategy::danger(game).unwrap_or(Idea::SteerClear),
        }
    }
}

/// Whether a forced win within this many marks ends on a four that Black may not block.
fn wins_by_trap(mut position: Position, winner: Mark, most: u8) -> bool {
    let line = solver::forced_win(&position, winner, most).unwrap_or_default();
    line.into_iter().any(|mv| {
        let is_trap = has_fact(&position, mv, FactKind::ForbiddenBlock);
        position.play(mv).is_ok() && is_trap
    })
}
