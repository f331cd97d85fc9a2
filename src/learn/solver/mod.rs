//! Exact answers to "who wins within so many marks?".
//!
//! The engine looks for a good move and may pass over others. A puzzle must know every right move,
//! so these searches leave out nothing that could matter, and are only asked to look a little way.

mod grid;
mod ultimate;

use crate::engine::{self, Limits, Value};
use crate::rules::{Mark, Move, Position, Variant};

/// Enough for the engine to pick a natural move among those that the proof allows.
const NATURAL_NODES: u64 = 2_000;

/// Answers questions about one position and the moves in it.
pub struct Solver<'a> {
    position: &'a Position,
    /// It takes longer to set up than most questions take to answer.
    grid: Option<grid::Board>,
}

impl<'a> Solver<'a> {
    pub fn new(position: &'a Position) -> Self {
        let grid = match position.variant() {
            Variant::Grid(game) => Some(grid::Board::new(game)),
            _ => None,
        };
        Self { position, grid }
    }

    /// The number of marks, both players', in which `winner` can force a win, if `most` will do.
    pub fn now(&mut self, winner: Mark, most: u8) -> Option<u8> {
        plies_to_win(self.position, self.grid.as_mut(), winner, most)
    }

    /// The same, counted from after a move.
    pub fn after(&mut self, mv: Move, winner: Mark, most: u8) -> Option<u8> {
        let (next, mover) = (self.position.after(mv)?, self.position.turn());
        match &mut self.grid {
            Some(board) => board.with(board.index(mv), mover, |board| {
                plies_to_win(&next, Some(board), winner, most)
            }),
            None => plies_to_win(&next, None, winner, most),
        }
    }
}

fn plies_to_win(
    position: &Position,
    grid: Option<&mut grid::Board>,
    winner: Mark,
    most: u8,
) -> Option<u8> {
    if let Some(outcome) = position.outcome() {
        return (outcome.winner() == Some(winner)).then_some(0);
    }
    let is_to_move = position.turn() == winner;
    // On a large board the winner makes the last move.
    let mut lengths = (if is_to_move { 1 } else { 2 }..=most).step_by(2);
    match (position.variant(), grid) {
        (Variant::Ultimate(game), _) => lengths.find(|&plies| ultimate::wins(game, winner, plies)),
        (_, Some(board)) => lengths.find(|&plies| match is_to_move {
            true => board.attack(winner, plies.div_ceil(2)),
            false => !board.defend(winner.other(), plies / 2),
        }),
        _ => match (engine::analyze(position, &Limits::nodes(NATURAL_NODES), 0)?.value, is_to_move)
        {
            (Value::Win(plies), true) | (Value::Loss(plies), false) if plies <= most => Some(plies),
            _ => None,
        },
    }
}

/// The move that best holds off a win within `most` marks: one that escapes, or else lasts longest.
pub fn defence(position: &Position, most: u8) -> Option<Move> {
    let (attacker, mut solver) = (position.turn().other(), Solver::new(position));
    let mut lasts = |mv| solver.after(mv, attacker, most.saturating_sub(1)).unwrap_or(u8::MAX);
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
        let mut solver = Solver::new(&passed);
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
            let mut solver = Solver::new(&position);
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
