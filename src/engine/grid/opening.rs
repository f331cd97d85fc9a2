//! Where the first two marks go. So early, a search cannot tell a sound move from an odd one.

use super::bitboard::{Bitboard, Square};
use super::board::Board;
use super::solver::is_small;

/// The moves that players favour: the middle, and then a cell that touches the first mark, unless
/// that has left the middle free. Later, and on a small board, any move.
pub fn moves(board: &Board) -> Bitboard {
    if board.marks > 1 || is_small(board) {
        return board.empty;
    }
    let rings = board.shape.size() / 4;
    let first = (Bitboard::whole_board(board.shape.size()) - board.empty).first();
    let is_favoured = |&mv: &Square| match first
        .filter(|&mark| board.centre_distance(mark) <= rings)
    {
        Some(mark) => mark.row().abs_diff(mv.row()).max(mark.column().abs_diff(mv.column())) == 1,
        None => board.centre_distance(mv) == 0,
    };
    board.empty.iter().filter(is_favoured).collect()
}
