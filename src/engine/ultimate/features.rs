//! What the network is told about a position: facts that hold or do not, a bit for each.

use super::bitboard::Bitboard;
use super::board::{Board, Side};

/// The facts come in groups: one for each small board, and this one for the big board.
pub const BIG_BOARD: u8 = 9;
pub const GROUPS: u8 = BIG_BOARD + 1;
/// How many facts a group can hold: four sets of cells, and then the states of a small board.
pub const GROUP_SIZE: usize = 4 * 9 + 3 * 3 + 3;

/// Where the mover must play: a small board, or [`BIG_BOARD`] for a free choice.
pub fn target(board: &Board) -> u8 {
    let bits = board.playable.bits();
    if bits.is_power_of_two() { bits.trailing_zeros() as u8 } else { BIG_BOARD }
}

/// A group of facts as `me` sees them.
pub fn group(group: u8, me: &Side, opponent: &Side, open: Bitboard) -> u64 {
    if group == BIG_BOARD {
        big_board(me, opponent, open)
    } else {
        small_board(group, me, opponent, open)
    }
}

/// Each player's marks, the cells that would win it, and who can still win it or has.
#[inline]
pub fn small_board(at: u8, me: &Side, opponent: &Side, open: Bitboard) -> u64 {
    let state = |state: u8| 1 << (4 * 9 + state);
    if !open.contains(at) {
        return state(
            3 * 3 + u8::from(me.won.contains(at)) + 2 * u8::from(opponent.won.contains(at)),
        );
    }
    let (mine, theirs) = (me.marks[usize::from(at)], opponent.marks[usize::from(at)]);
    let wins = |marks: Bitboard| marks.completing() & !(mine | theirs);
    let hope = |marks, against: Bitboard| {
        u8::from((!against).has_line()) + u8::from(wins(marks) != Bitboard::NONE)
    };
    pack([mine, theirs, wins(mine), wins(theirs)])
        | state(3 * hope(mine, theirs) + hope(theirs, mine))
}

/// The boards that would win each player the game, and those where one mark would.
#[inline]
pub fn big_board(me: &Side, opponent: &Side, open: Bitboard) -> u64 {
    pack([
        me.winning_boards() & open,
        opponent.winning_boards() & open,
        me.game_threats(),
        opponent.game_threats(),
    ])
}

/// The number of each fact that holds, among those of all groups.
#[inline]
pub fn indices(group: u8, mut facts: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let fact = facts.trailing_zeros() as usize;
        facts &= facts.checked_sub(1)?;
        Some(usize::from(group) * GROUP_SIZE + fact)
    })
}

fn pack(sets: [Bitboard; 4]) -> u64 {
    sets.into_iter().fold(0, |bits, set| bits << 9 | u64::from(set.bits()))
}
