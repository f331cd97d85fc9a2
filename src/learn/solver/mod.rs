//! Exact answers to "who wins within so many marks?".
//!
//! The engine looks for a good move and may pass over others. A puzzle must know every right move,
//! so these searches leave out nothing that could matter, and are only asked to look a little way.

mod ultimate;

use crate::engine::{self, ExhaustiveSearch, Limits, Value};
use crate::rules::{Mark, Move, Position, Variant};

/// Enough for the engine to pick a natural move among those that the proof allows.
const NATURAL_NODES: u64 = 2_000;

/// Answers questions about one position and the moves in it.
pub struct Solver<'a> {
    position: &'a Position,
    grid: Option<ExhaustiveSearch>,
}

impl<'a> Solver<'a> {
    pub fn new(position: &'a Position) -> Self {
        let grid = match position.variant() {
            Variant::Grid(game) => Some(ExhaustiveSearch::new(game)),
            _ => None,
        };
        Self { position, grid }
    }

    /// The number of marks, both players', in which `winner` can force a win, if `most` will do.
    pub fn now(&self, winner: Mark, most: u8) -> Option<u8> {
        if let Some(outcome) = self.position.outcome() {
            return (outcome.winner() == Some(winner)).then_some(0);
        }
        let is_to_move = self.position.turn() == winner;
        // On a large board the winner makes the last move.
        let mut lengths = (if is_to_move { 1 } else { 2 }..=most).step_by(2);
        match (self.position.variant(), &self.grid) {
            (Variant::Ultimate(game), _) => lengths.find(|&it| ultimate::wins(game, winner, it)),
            (_, Some(grid)) => lengths.find(|&it| grid.wins(winner, it)),
            _ => match (engine::analyze(self.position, &Limits::nodes(0), 0)?.value, is_to_move) {
                (Value::Win(it), true) | (Value::Loss(it), false) if it <= most => Some(it),
                _ => None,
            },
        }
    }

    /// The same, counted from after a move.
    pub fn after(&self, mv: Move, winner: Mark, most: u8) -> Option<u8> {
        let position = &self.position.after(mv)?;
        Solver { position, grid: self.grid.as_ref().map(|grid| grid.after(mv)) }.now(winner, most)
    }
}

/// The move that best holds off a win within `most` marks: one that escapes, or else lasts longest.
pub fn defence(position: &Position, most: u8) -> Option<Move> {
    let (attacker, solver) = (position.turn().other(), Solver::new(position));
    let lasts = |mv| solver.after(mv, attacker, most.saturating_sub(1)).unwrap_or(u8::MAX);
    let natural = engine::analyze(position, &Limits::nodes(NATURAL_NODES), 0)?.mv;
    if lasts(natural) == u8::MAX {
        return Some(natural);
    }
    let others = position.legal_moves().into_iter().filter(|&mv| mv != natural);
    let mut moves: Vec<_> = [natural].into_iter().chain(others).map(|it| (it, lasts(it))).collect();
    let longest = moves.iter().map(|&(_, plies)| plies).max()?;
    moves.retain(|&(_, plies)| plies == longest);
    // Against a fork every move is as bad, but only a block looks like a defence.
    let block = position.passed().and_then(|passed| {
        let solver = Solver::new(&passed);
        let threat = solver.now(attacker, most)?;
        moves.iter().find(|&&(mv, _)| solver.after(mv, attacker, threat - 1).is_some())
    });
    block.or(moves.first()).map(|&(mv, _)| mv)
}

/// Best play by both sides to the end, if `winner` can force that within `most` marks.
pub fn forced_win(position: &Position, winner: Mark, most: u8) -> Option<Vec<Move>> {
    let plies = Solver::new(position).now(winner, most)?;
    let (mut position, mut line) = (position.clone(), Vec::new());
    for left in (1..=plies).rev() {
        let mv = if position.turn() == winner {
            let solver = Solver::new(&position);
            let wins = |&mv: &Move| solver.after(mv, winner, left - 1).is_some();
            position.legal_moves().into_iter().find(wins)?
        } else {
            defence(&position, left)?
        };
        position.play(mv).ok()?;
        line.push(mv);
    }
    Some(line)
}
