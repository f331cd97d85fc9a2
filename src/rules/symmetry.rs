//! The eight turns and mirrorings of a square board.

use super::{Cell, Move};

/// Its bits flip the rows, flip the columns, and then swap the two.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Symmetry(u8);

impl Symmetry {
    /// The first changes nothing.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Where a place goes, on a board of this size.
    pub fn image(self, square: Move, size: u8) -> Move {
        let flip = |at: u8, bit: u8| if self.0 & bit == 0 { at } else { size - 1 - at };
        let (row, column) = (flip(square.row(), 1), flip(square.column(), 2));
        if self.0 & 4 == 0 { Move::new(row, column) } else { Move::new(column, row) }
    }

    /// Where a cell of a 3×3 board goes.
    pub fn cell(self, cell: Cell) -> Cell {
        self.image(cell.into(), 3).cell()
    }
}
