//! Sets of cells, with the bit tricks that a search needs and the rules do not.

use std::ops::{BitAnd, BitOr, Not};

use crate::rules::{Cell, Choices, LINES, Symmetry};

/// Some cells of a small board, or some boards of the big one. Both count from 0 to 8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard(u16);

/// For each set, the cells that are in line with two of its own.
static COMPLETING: [Bitboard; Bitboard::SETS] = {
    let mut table = [Bitboard::NONE; Bitboard::SETS];
    let mut step = 0;
    while step < Bitboard::SETS * LINES.len() {
        let (set, line) = (step / LINES.len(), LINES[step % LINES.len()]);
        let missing = line.bits() & !(set as u16);
        table[set].0 |= match missing.count_ones() {
            0 => line.bits(),
            1 => missing,
            _ => 0,
        };
        step += 1;
    }
    table
};

impl Bitboard {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(Choices::ALL.bits());
    const SETS: usize = 1 << 9;

    pub fn only(cell: u8) -> Self {
        Self(1 << cell)
    }

    pub fn bits(self) -> u16 {
        self.0
    }

    pub fn contains(self, cell: u8) -> bool {
        self.meets(Self::only(cell))
    }

    pub fn meets(self, other: Self) -> bool {
        self & other != Self::NONE
    }

    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn iter(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let lowest = self.0.trailing_zeros() as u8;
            self.0 &= self.0.checked_sub(1)?;
            Some(lowest)
        })
    }

    /// The cells that would complete a line, whether or not they are free.
    pub fn completing(self) -> Self {
        // The remainder changes nothing, but spares a bounds check.
        COMPLETING[usize::from(self.0) % Self::SETS]
    }

    pub fn has_line(self) -> bool {
        self.completing().meets(self)
    }

    pub fn turned(self, symmetry: Symmetry) -> Self {
        let cells = self.iter().map(|at| Cell::EVERY[usize::from(at)]);
        cells.map(|cell| symmetry.image(cell.into(), 3).cell()).collect::<Choices>().into()
    }
}

impl From<Choices> for Bitboard {
    fn from(choices: Choices) -> Self {
        Self(choices.bits())
    }
}

impl BitAnd for Bitboard {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Bitboard {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Bitboard {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ Self::ALL.0)
    }
}
