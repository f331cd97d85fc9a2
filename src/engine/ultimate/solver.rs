//! Settles short wins by trying every move, with no evaluation.

use super::board::Board;
use crate::engine::Limits;

/// Whether the mover can force a win within this many marks, unless the limits run out.
pub fn wins_within(board: &Board, plies: u8, limits: &Limits) -> Option<bool> {
    if board.can_win_at_once() || plies < 3 {
        return Some(board.can_win_at_once());
    }
    for next in board.moves().map(|spot| board.after(spot)) {
        if loses_within(&next, plies - 1, limits)? {
            return Some(true);
        }
    }
    Some(false)
}

fn loses_within(board: &Board, plies: u8, limits: &Limits) -> Option<bool> {
    limits.spend()?;
    if board.can_win_at_once() || board.is_dead() {
        return Some(false);
    }
    for next in board.moves().map(|spot| board.after(spot)) {
        if !wins_within(&next, plies - 1, limits)? {
            return Some(false);
        }
    }
    Some(true)
}
