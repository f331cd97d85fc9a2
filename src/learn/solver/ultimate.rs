//! Ultimate: every move is tried, until the attacker has too few left to complete a line of boards.

use crate::rules::{Cell, Choices, LINES, Mark, Move, PerMark, Ultimate};

/// More marks than any search is given.
const NEVER: u32 = 100;

/// Whether `attacker` can force a win within this many marks.
pub fn wins(game: &Ultimate, attacker: Mark, plies: u8) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winner() == Some(attacker);
    }
    let is_to_move = game.turn == attacker;
    let turns = (u32::from(plies) + u32::from(is_to_move)) / 2;
    if marks_needed(game, attacker) > turns {
        return false;
    }
    let boards = game.playable().iter();
    let moves = boards.flat_map(|board| Cell::all().map(move |cell| Move::in_board(board, cell)));
    let mut successors = moves.filter_map(|mv| game.after(mv));
    let is_won = |next: Ultimate| wins(&next, attacker, plies - 1);
    if is_to_move { successors.any(is_won) } else { successors.all(is_won) }
}

/// The fewest marks that would win the game, with no opponent and a free choice every time.
fn marks_needed(game: &Ultimate, mark: Mark) -> u32 {
    let needs = Cell::EVERY.map(|board| match game.won[mark.other()].contains(board) {
        true => NEVER,
        false => marks_to_take(game.board(board), mark),
    });
    let of_line = |line: Choices| line.iter().map(|board| needs[board.index()]).sum();
    LINES.into_iter().map(of_line).fold(NEVER, u32::min)
}

fn marks_to_take(board: PerMark<Choices>, mark: Mark) -> u32 {
    let open = LINES.into_iter().filter(|line| !line.intersects(board[mark.other()]));
    open.map(|line| line.intersection(board.free()).len()).fold(NEVER, u32::min)
}
