//! Where the first two marks go. So early, a search cannot tell a sound move from an odd one.

use super::bitboard::Bitboard;
use super::board::Board;
use super::solver::is_small;
use crate::rules::Move;

/// The moves that players favour: the middle, and then a cell that touches the first mark, unless
/// that has left the middle free. Later, and on a small board, any move.
pub fn moves(board: &Board) -> Bitboard {
    if board.marks > 1 || is_small(board) {
        return board.empty;
    }
    let rings = board.size / 4;
    let first = (Bitboard::whole_board(board.size) - board.empty).first();
    board.empty.filter(|mv| match first.filter(|&mark| board.centre_distance(mark) <= rings) {
        Some(mark) => Move::from(mark).distance(mv.into()) == 1,
        None => board.centre_distance(mv) == 0,
    })
}
