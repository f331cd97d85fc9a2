//! Judges a position without looking ahead.

use super::board::Board;
use super::search::Points;

/// The score without any search. Patterns are worth more to the side that can use them first.
pub fn evaluate(board: &Board) -> Points {
    let (mover, waiter) = (board.mover().worth, board.waiter().worth);
    (11 * mover - 7 * waiter) / 9
}
