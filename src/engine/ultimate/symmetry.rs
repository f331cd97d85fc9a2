//! The eight turns and mirrorings of the board.

use super::bitboard::Bitboard;
use super::board::{Board, Spot};

#[derive(Clone, Copy)]
pub struct Symmetry(u8);

impl Symmetry {
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Where a cell goes, or a small board.
    pub fn cell(self, cell: u8) -> u8 {
        let flip = |at: u8, bit: u8| if self.0 & bit == 0 { at } else { 2 - at };
        let (row, column) = (flip(cell / 3, 1), flip(cell % 3, 2));
        if self.0 & 4 == 0 { 3 * row + column } else { 3 * column + row }
    }

    pub fn spot(self, Spot { board, cell }: Spot) -> Spot {
        Spot { board: self.cell(board), cell: self.cell(cell) }
    }

    /// Whether the position looks the same afterwards.
    pub fn keeps(self, board: &Board) -> bool {
        let image = |set: Bitboard| {
            set.iter().fold(Bitboard::NONE, |all, cell| all | Bitboard::only(self.cell(cell)))
        };
        let is_kept = |marks: [Bitboard; 9]| {
            (0..9).all(|at| image(marks[usize::from(at)]) == marks[usize::from(self.cell(at))])
        };
        image(board.playable) == board.playable
            && is_kept(board.mover.marks)
            && is_kept(board.waiter.marks)
    }
}
