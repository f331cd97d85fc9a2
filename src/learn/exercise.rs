//! A position and what to do in it: one step of a lesson, a puzzle, or a mistake to mend.

use super::solver::Solver;
use crate::coach::{FactKind, has_fact};
use crate::engine;
use crate::rules::{Cell, Mark, Mode, Move, Position};

/// What the learner is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Force a win within this many of one's own moves.
    Win(u8),
    /// Avoid a forced loss: on 3×3 any, and elsewhere one within this many of the opponent's moves.
    Save(u8),
    /// Play a 3×3 game to its end, and never into a loss.
    Hold,
    /// Make a move of which this is true.
    Make(FactKind),
    /// In Ultimate, play anywhere and see where that sends the opponent.
    Explore,
    SendTo(Cell),
    /// In Ultimate, do not let the opponent take a board.
    GiveNothing,
}

/// A task, and the position to do it in, with the moves that led there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    first: Mark,
    moves: Vec<Move>,
    position: Position,
    task: Task,
}

impl Task {
    /// The furthest that a large board is searched, in one player's moves.
    const FURTHEST: u8 = 4;

    /// A puzzle's `goal` and `turns`, as files and scripts know them.
    pub fn goal(self) -> Option<(&'static str, u8)> {
        match self {
            Self::Win(turns) => Some(("win", turns)),
            Self::Save(turns) => Some(("save", turns)),
            _ => None,
        }
    }

    pub fn from_goal(goal: &str, turns: u8) -> Option<Self> {
        let mut tasks = [Self::Win(turns), Self::Save(turns)].into_iter();
        tasks.find(|task| turns > 0 && task.goal() == Some((goal, turns)))
    }

    /// How hard a puzzle is, as the number of moves that must be foreseen.
    pub(super) fn level(self) -> u8 {
        self.goal().map_or(1, |(_, turns)| turns)
    }
}

impl Exercise {
    /// `None` unless the moves are legal, the game goes on, and the solver can answer the task.
    pub fn new(mode: Mode, first: Mark, moves: &[Move], task: Task) -> Option<Self> {
        let position = moves.iter().try_fold(Position::new(mode, first), |it, &at| it.after(at))?;
        let is_near = task.goal().is_none_or(|(_, turns)| turns <= Task::FURTHEST);
        (position.outcome().is_none() && (is_near || engine::is_solved(&position))).then(|| Self {
            first,
            moves: moves.to_vec(),
            position,
            task,
        })
    }

    /// One in which the learner is X, so whoever must have started did.
    pub(super) fn for_x(mode: Mode, moves: &[Move], task: Task) -> Option<Self> {
        Self::new(mode, if moves.len().is_multiple_of(2) { Mark::X } else { Mark::O }, moves, task)
    }

    /// The same, from the moves' names.
    pub(super) fn read(mode: Mode, moves: &str, task: Task) -> Option<Self> {
        Self::for_x(mode, &read_moves(mode, moves)?, task)
    }

    pub fn mode(&self) -> Mode {
        self.position.mode()
    }

    pub fn first(&self) -> Mark {
        self.first
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn last_move(&self) -> Option<Move> {
        self.moves.last().copied()
    }

    /// The learner's own last move, which is where the action is likely to be.
    pub fn focus(&self) -> Option<Move> {
        self.moves.iter().nth_back(1).copied()
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn learner(&self) -> Mark {
        self.position.turn()
    }

    pub fn task(&self) -> Task {
        self.task
    }

    pub(super) fn accepts(&self, mv: Move) -> bool {
        self.position.allows(mv) && self.is_right(mv, &Solver::new(&self.position))
    }

    /// Every right move.
    pub fn answers(&self) -> Vec<Move> {
        let (mut moves, solver) = (self.position.legal_moves(), Solver::new(&self.position));
        moves.retain(|&mv| self.is_right(mv, &solver));
        moves
    }

    fn is_right(&self, mv: Move, solver: &Solver) -> bool {
        let learner = self.learner();
        match self.task {
            Task::Win(turns) => solver.after(mv, learner, plies(turns)).is_some(),
            Task::Save(_) | Task::Hold => {
                solver.after(mv, learner.other(), self.horizon()).is_none()
            }
            Task::Make(kind) => has_fact(&self.position, mv, kind),
            Task::Explore => true,
            Task::SendTo(board) => {
                self.position.after(mv).and_then(|it| it.only_board()) == Some(board)
            }
            Task::GiveNothing => !has_fact(&self.position, mv, FactKind::GivesBoard),
        }
    }

    /// Within how many marks of the learner's move a loss is looked for.
    pub(super) fn horizon(&self) -> u8 {
        match self.task {
            _ if engine::is_solved(&self.position) => u8::MAX,
            Task::Save(turns) => plies(turns),
            _ => plies(2),
        }
    }
}

/// The marks that this many moves of one player's take, with the replies between them. Counted from
/// after the first, it includes the last reply, which in misère is the one that ends the game.
pub(super) fn plies(turns: u8) -> u8 {
    turns.saturating_mul(2).saturating_sub(1)
}

pub(super) fn read_moves(mode: Mode, names: &str) -> Option<Vec<Move>> {
    names.split_whitespace().map(|name| mode.parse_move(name).ok()).collect()
}
