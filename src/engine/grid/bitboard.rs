//! Cells and sets of cells, packed for speed.

use std::ops::{BitAnd, BitOr, Sub};

use fastrand::Rng;

use crate::rules::{Move, Shape};

/// A cell, numbered as if every row were sixteen wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// Every index is below this.
    pub const COUNT: usize = 256;

    pub const fn at(row: u8, column: u8) -> Self {
        Self(row << 4 | column)
    }

    pub const fn from_index(index: u8) -> Self {
        Self(index)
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

impl From<Move> for Square {
    fn from(square: Move) -> Self {
        Self::at(square.row(), square.column())
    }
}

impl From<Square> for Move {
    fn from(square: Square) -> Self {
        Self::new(square.row(), square.column())
    }
}

/// A set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard([u64; 4]);

impl Bitboard {
    pub const NONE: Self = Self([0; 4]);

    pub fn only(square: Square) -> Self {
        Self::from_iter([square])
    }

    pub fn whole_board(size: u8) -> Self {
        Move::all(size).map(Square::from).collect()
    }

    /// These cells, or the `others` if there are none.
    pub fn if_empty(self, others: Self) -> Self {
        if self.is_empty() { others } else { self }
    }

    /// The cells within two steps of `square`, or three in a straight line. Some may be off the
    /// board.
    pub fn around(square: Square) -> Self {
        static AROUND: [Bitboard; Square::COUNT] = neighbourhoods(2, 3);
        AROUND[square.index()]
    }

    /// The cells that could share a line with `square`. Some may be off the board.
    pub fn star(square: Square) -> Self {
        static STARS: [Bitboard; Square::COUNT] = neighbourhoods(0, Shape::MAX_LINE as usize - 1);
        STARS[square.index()]
    }

    pub fn contains(self, square: Square) -> bool {
        self.0[square.index() / 64] >> (square.index() % 64) & 1 == 1
    }

    pub fn set(&mut self, square: Square, present: bool) {
        let (word, bit) = (&mut self.0[square.index() / 64], square.index() % 64);
        *word = *word & !(1 << bit) | u64::from(present) << bit;
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn first(self) -> Option<Square> {
        self.iter().next()
    }

    pub fn filter(self, keep: impl Fn(Square) -> bool) -> Self {
        self.iter().filter(|&square| keep(square)).collect()
    }

    /// One of these cells, of which there must be some.
    pub fn random(self, rng: &mut Rng) -> Square {
        self.iter().nth(rng.u32(..self.len()) as usize).expect("the set is not empty")
    }

    /// In reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Square> {
        let mut index = 0;
        std::iter::from_fn(move || {
            while *self.0.get(index)? == 0 {
                index += 1;
            }
            let word = self.0[index];
            self.0[index] &= word - 1;
            Some(Square(index as u8 * 64 + word.trailing_zeros() as u8))
        })
    }
}

/// For each cell, those within `any_way` steps of it, or within `straight` along a lane.
const fn neighbourhoods(any_way: usize, straight: usize) -> [Bitboard; Square::COUNT] {
    let mut table = [Bitboard::NONE; Square::COUNT];
    let mut pair = 0;
    while pair < Square::COUNT * Square::COUNT {
        let (from, to) = (pair / Square::COUNT, pair % Square::COUNT);
        let (down, across) = ((from / 16).abs_diff(to / 16), (from % 16).abs_diff(to % 16));
        let reach = if down == across || down * across == 0 { straight } else { any_way };
        if down <= reach && across <= reach {
            table[from].0[to / 64] |= 1 << (to % 64);
        }
        pair += 1;
    }
    table
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::NONE;
        squares.into_iter().for_each(|square| set.set(square, true));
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

impl Sub for Bitboard {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & !other.0[index]))
    }
}
