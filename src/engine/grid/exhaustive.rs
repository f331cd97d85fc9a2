//! An exact search for a win within a few moves, which tries every move that could matter.
//!
//! A cell matters only if it lies in a line that somebody can fill in the moves that are left. Any
//! other move is as good as a pass, except in renju, where it may change what is forbidden.

use super::bitboard::{Bitboard, Square};
use super::board::Board;
use super::pattern::Pattern;
use super::side::Side;
use crate::rules::{Grid, Mark, Move};

/// A position to search. Setting one up takes longer than most searches, and a move much less.
pub struct ExhaustiveSearch(Board);

impl ExhaustiveSearch {
    pub fn new(game: &Grid) -> Self {
        Self(Board::new(game))
    }

    pub fn after(&self, mv: Move) -> Self {
        Self(self.0.after(mv.into()))
    }

    /// Whether `attacker` can force a win within this many marks. The game must not be over.
    pub fn wins(&self, attacker: Mark, plies: u8) -> bool {
        let Self(board) = self;
        if board.turn == attacker {
            wins(board, plies.div_ceil(2))
        } else {
            !holds(board, plies / 2)
        }
    }
}

/// Whether the side to move can force a win within this many of its own moves.
fn wins(board: &Board, turns: u8) -> bool {
    match turns {
        _ if !board.mover().fives.is_empty() => true,
        _ if useful_cells(board, board.mover(), turns).is_empty() => false,
        2 if board.opponent().fives.is_empty() => board.forks(board.turn).next().is_some(),
        _ => moves(board, turns, turns - 1).any(|mv| !holds(&board.after(mv), turns - 1)),
    }
}

/// Whether the side to move can outlast this many moves of the opponent's.
fn holds(board: &Board, turns: u8) -> bool {
    // Where a pass would do, so would a move.
    !board.mover().fives.is_empty()
        || board.is_stuck()
        || !wins(&board.passed(), turns)
        || moves(board, turns, turns).any(|mv| !wins(&board.after(mv), turns))
}

/// The moves that matter when each side has so many left, the likeliest first.
fn moves(board: &Board, own_turns: u8, their_turns: u8) -> impl Iterator<Item = Square> {
    let useful = match board.black {
        Some(_) => board.empty,
        None => {
            useful_cells(board, board.mover(), own_turns)
                | useful_cells(board, board.opponent(), their_turns)
        }
    };
    board.best_by_pattern(board.legal(board.opponent().fives.if_empty(useful)), usize::MAX)
}

/// The empty cells of the lines that a player could fill with this many marks.
fn useful_cells(board: &Board, side: Side, turns: u8) -> Bitboard {
    match turns {
        ..=1 => side.fives,
        2 => side.fours,
        3 => side.making(Pattern::Three),
        4 => side.making(Pattern::Two),
        5.. => board.empty,
    }
}
