//! Where the first two marks go. So early, a search cannot tell a sound move from an odd one.

use super::bitboard::{Bitboard, Spot};
use super::board::Board;
use super::solver::is_small;

/// The moves that players favour: the middle, and then a cell that touches the first mark, unless
/// that has left the middle free. Later, and on a small board, any move.
pub fn moves(board: &Board) -> Bitboard {
    if board.marks > 1 || is_small(board) {
        return board.empty;
    }
    let rings = board.shape.size() / 4;
    let first = (Bitboard::square(board.shape.size()) - board.empty).first();
    let is_favoured = |&mv: &Spot| match first.filter(|&mark| board.remoteness(mark) <= rings) {
        Some(mark) => mark.row().abs_diff(mv.row()).max(mark.column().abs_diff(mv.column())) == 1,
        None => board.remoteness(mv) == 0,
    };
    board.empty.iter().filter(is_favoured).collect()
}
