//! A position and what to do in it: one step of a lesson, a puzzle, or a mistake to mend.

use super::solver::Solver;
use crate::coach::{FactKind, Judgement, has_fact};
use crate::engine::{self, Effort, Value};
use crate::rules::{Cell, Mark, Mode, Move, Position};

/// For each of the coach's searches. A count and not a time, so that a verdict always repeats.
const NODES: u64 = 200_000;
/// A built-in position needs fewer, having been searched at length before it was taken in.
const BUILT_IN_NODES: u64 = 25_000;

/// What the learner is asked to do. No task takes a move that is proven to lose, unless all are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Force a win within this many of one's own moves.
    Win(u8),
    /// Avoid a forced loss: on 3×3 any, and elsewhere one within this many of the opponent's moves.
    Save(u8),
    /// Play any move that the coach finds to be no mistake.
    Best,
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
    /// What the learner played here in a game of their own, which is never right.
    mistake: Option<Move>,
    nodes: u64,
}

impl Task {
    /// The furthest that a large board is searched, in one player's moves.
    const FURTHEST: u8 = 4;

    /// A puzzle's `goal` and `turns`, as files and scripts know them.
    pub fn goal(self) -> Option<(&'static str, u8)> {
        match self {
            Self::Win(turns) => Some(("win", turns)),
            Self::Save(turns) => Some(("save", turns)),
            Self::Best => Some(("best", 1)),
            _ => None,
        }
    }

    pub fn from_goal(goal: &str, turns: u8) -> Option<Self> {
        let mut tasks = [Self::Win(turns), Self::Save(turns), Self::Best].into_iter();
        tasks.find(|task| turns > 0 && task.goal() == Some((goal, turns)))
    }

    /// How hard a puzzle is, as the number of moves that must be foreseen.
    pub(super) fn turns(self) -> u8 {
        match self {
            Self::Win(turns) | Self::Save(turns) => turns,
            _ => 2,
        }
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
            mistake: None,
            nodes: NODES,
        })
    }

    /// The same, as a second try after a mistake. `None` if that is not a legal move.
    pub fn instead_of(self, mistake: Move) -> Option<Self> {
        self.position.allows(mistake).then_some(Self { mistake: Some(mistake), ..self })
    }

    /// A built-in one. The learner is X, so whoever must have started did.
    pub(super) fn for_x(mode: Mode, moves: &[Move], task: Task) -> Option<Self> {
        let first = if moves.len().is_multiple_of(2) { Mark::X } else { Mark::O };
        Some(Self { nodes: BUILT_IN_NODES, ..Self::new(mode, first, moves, task)? })
    }

    /// The one that follows some more moves.
    pub(super) fn after(&self, moves: &[Move], task: Task) -> Option<Self> {
        let next = Self::new(self.mode(), self.first, &[&self.moves, moves].concat(), task)?;
        Some(Self { nodes: self.nodes, ..next })
    }

    /// A built-in one, from the moves' names.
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

    pub fn mistake(&self) -> Option<Move> {
        self.mistake
    }

    /// Every right move.
    #[cfg(any(test, feature = "generator"))]
    pub fn answers(&self) -> Vec<Move> {
        self.right_among(self.candidates()).collect()
    }

    #[cfg(test)]
    pub(super) fn accepts(&self, mv: Move) -> bool {
        self.judge(mv).is_some_and(|verdict| verdict.is_right)
    }

    /// The moves that do what the task says, before the coach is asked about them.
    pub(super) fn candidates(&self) -> Vec<Move> {
        let (mut moves, solver) = (self.position.legal_moves(), Solver::new(&self.position));
        moves.retain(|&mv| self.does_task(mv, &solver));
        moves
    }

    /// The candidates that the coach has nothing against. Each is searched only when it is asked for.
    pub(super) fn right_among(&self, candidates: Vec<Move>) -> impl Iterator<Item = Move> {
        // A move that is proven to win needs no second opinion.
        let survey = if matches!(self.task, Task::Win(_)) { None } else { self.survey() };
        candidates.into_iter().filter(move |&mv| {
            self.mistake != Some(mv)
                && survey.clone().is_none_or(|it| !self.objects(&self.weighed(it, mv), mv))
        })
    }

    /// Every move is weighed from this same start, so no verdict depends on what was tried before.
    pub(super) fn survey(&self) -> Option<Judgement> {
        Judgement::of(&self.position, &self.effort(), 0)
    }

    pub(super) fn weighed(&self, mut survey: Judgement, mv: Move) -> Judgement {
        survey.weigh(mv, &self.effort());
        survey
    }

    pub(super) fn effort(&self) -> Effort {
        Effort::nodes(self.nodes)
    }

    /// Whether the coach rules out a move that it has weighed.
    pub(super) fn objects(&self, judgement: &Judgement, mv: Move) -> bool {
        let is_lost =
            |mv| judgement.analysis(mv).is_some_and(|it| matches!(it.value, Value::Loss(_)));
        let loses_needlessly = is_lost(mv) && !self.position.legal_moves().into_iter().all(is_lost);
        (loses_needlessly || self.task == Task::Best) && !judgement.accepts(mv)
    }

    pub(super) fn does_task(&self, mv: Move, solver: &Solver) -> bool {
        let learner = self.learner();
        match self.task {
            Task::Win(turns) => solver.after(mv, learner, plies(turns)).is_some(),
            Task::Save(_) | Task::Hold => {
                solver.after(mv, learner.other(), self.horizon()).is_none()
            }
            Task::Make(kind) => has_fact(&self.position, mv, kind),
            Task::Explore | Task::Best => true,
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
