//! Cells and sets of cells, packed for speed.

use std::ops::{BitAnd, BitOr, BitOrAssign};

use crate::rules::Move;

/// A cell, numbered as if every row were sixteen wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(u8);

impl Spot {
    /// Every index is below this.
    pub const COUNT: usize = 256;

    pub const fn at(row: u8, column: u8) -> Self {
        Self(row << 4 | column)
    }

    pub const fn row(self) -> u8 {
        self.0 >> 4
    }

    pub const fn column(self) -> u8 {
        self.0 & 15
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl From<Move> for Spot {
    fn from(spot: Move) -> Self {
        Self::at(spot.row(), spot.column())
    }
}

impl From<Spot> for Move {
    fn from(spot: Spot) -> Self {
        Self::new(spot.row(), spot.column())
    }
}

/// A set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard([u64; 4]);

impl Bitboard {
    pub const NONE: Self = Self([0; 4]);

    pub fn contains(self, spot: Spot) -> bool {
        self.0[spot.index() / 64] >> (spot.index() % 64) & 1 == 1
    }

    pub fn set(&mut self, spot: Spot, present: bool) {
        let (word, bit) = (&mut self.0[spot.index() / 64], spot.index() % 64);
        *word = *word & !(1 << bit) | u64::from(present) << bit;
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn first(self) -> Option<Spot> {
        self.iter().next()
    }

    /// In reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Spot> {
        let mut index = 0;
        std::iter::from_fn(move || {
            while *self.0.get(index)? == 0 {
                index += 1;
            }
            let word = self.0[index];
            self.0[index] &= word - 1;
            Some(Spot(index as u8 * 64 + word.trailing_zeros() as u8))
        })
    }
}

impl FromIterator<Spot> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        let mut set = Self::NONE;
        spots.into_iter().for_each(|spot| set.set(spot, true));
        set
    }
}

impl BitAnd for Bitboard {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl BitOr for Bitboard {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl BitOrAssign for Bitboard {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
