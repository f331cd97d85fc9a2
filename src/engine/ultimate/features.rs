//! The network's inputs: facts about a position that hold or do not, a bit for each.

use super::board::{Board, Side};
use crate::rules::{Cell, Choices, set_bits};

/// The facts come in groups: one for each small board, and this one for the big board.
pub const BIG_BOARD: usize = 9;
pub const GROUPS: usize = BIG_BOARD + 1;
/// How many facts a group can hold: four sets of cells, and then the states of a small board.
pub const GROUP_SIZE: usize = 4 * 9 + 3 * 3 + 3;

/// Where the mover must play: a small board, or [`BIG_BOARD`] for a free choice.
pub fn target(board: &Board) -> usize {
    let bits = board.playable.bits();
    if bits.is_power_of_two() { bits.trailing_zeros() as usize } else { BIG_BOARD }
}

/// A position as one player sees it.
#[derive(Clone, Copy)]
pub struct Perspective<'a> {
    me: &'a Side,
    opponent: &'a Side,
    open: Choices,
}

impl<'a> Perspective<'a> {
    pub fn of_mover(board: &'a Board) -> Self {
        Self { me: &board.mover, opponent: &board.opponent, open: board.open }
    }

    pub fn of_opponent(board: &'a Board) -> Self {
        Self { me: &board.opponent, opponent: &board.mover, open: board.open }
    }

    /// The index of every fact that holds.
    pub fn active(self) -> impl Iterator<Item = usize> {
        let small = Cell::all().flat_map(move |at| indices(at.index(), self.small_board(at)));
        small.chain(indices(BIG_BOARD, self.big_board()))
    }

    /// Each player's marks, the cells that would win it, and who can still win it or has.
    /// Unless it is inlined, the search is a tenth slower.
    #[inline(always)]
    pub fn small_board(self, at: Cell) -> u64 {
        let Self { me, opponent, open } = self;
        let state = |state: u8| 1 << (4 * 9 + state);
        if !open.contains(at) {
            let owner = u8::from(me.won.contains(at)) + 2 * u8::from(opponent.won.contains(at));
            return state(3 * 3 + owner);
        }
        let (mine, theirs) = (me.marks[at.index()], opponent.marks[at.index()]);
        let wins =
            |marks: Choices| marks.completing().intersection(mine.union(theirs).complement());
        let hope = |marks, against: Choices| {
            u8::from(against.complement().has_line()) + u8::from(wins(marks) != Choices::NONE)
        };
        pack([mine, theirs, wins(mine), wins(theirs)])
            | state(3 * hope(mine, theirs) + hope(theirs, mine))
    }

    /// The boards that would win each player the game, and those where one mark would.
    #[inline]
    pub fn big_board(self) -> u64 {
        let Self { me, opponent, open } = self;
        let winning = |side: &Side| side.winning_boards().intersection(open);
        pack([winning(me), winning(opponent), me.game_threats(), opponent.game_threats()])
    }
}

/// The index of each of one group's facts, among those of all groups.
#[inline]
pub fn indices(group: usize, facts: u64) -> impl Iterator<Item = usize> {
    set_bits(facts).map(move |fact| group * GROUP_SIZE + usize::from(fact))
}

fn pack(sets: [Choices; 4]) -> u64 {
    sets.into_iter().fold(0, |bits, set| bits << 9 | u64::from(set.bits()))
}
