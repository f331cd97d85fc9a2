//! The order in which the search tries moves: the likeliest first.

use super::bitboard::{Bitboard, Square};

/// How unlikely a move is to be the best: each [`BIT`] halves its chance.
pub type PolicyCost = i32;

pub const BIT: PolicyCost = 256;

/// A move below its cost in one number, so that vector instructions can find the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct RankedMove(i32);

impl RankedMove {
    #[inline(always)]
    fn cost(self) -> PolicyCost {
        self.0 >> u8::BITS
    }

    #[inline(always)]
    fn add_cost(&mut self, more: PolicyCost) {
        self.0 += more << u8::BITS;
    }
}

/// The moves at each ply of the line being searched.
#[derive(Debug, PartialEq, Eq)]
pub struct MoveStack {
    moves: Vec<RankedMove>,
    /// Decides between moves that look the same.
    salt: u8,
}

impl MoveStack {
    /// No search goes deep enough to pay this.
    const MAX_COST: PolicyCost = 100 * BIT;

    pub fn new(salt: u8) -> Self {
        Self { moves: Vec::new(), salt }
    }

    pub fn len(&self) -> usize {
        self.moves.len()
    }

    pub fn truncate(&mut self, len: usize) {
        self.moves.truncate(len);
    }

    /// Adds `moves`, with the costs that the softmax of their logits gives. Those are in [`BIT`]s.
    #[inline(always)]
    pub fn push(&mut self, moves: Bitboard, logit: impl Fn(Square) -> i32) {
        /// The likeliest move's odds, as a power of two. Those of a whole board fit an `i32`.
        const SCALE: i32 = 22;
        let start = self.len();
        self.moves.resize(start + moves.len() as usize, RankedMove(0));
        let added = &mut self.moves[start..];
        for (slot, mv) in added.iter_mut().zip(moves.iter()) {
            *slot = RankedMove(-logit(mv) << u8::BITS | i32::from(mv.index() as u8 ^ self.salt));
        }
        let least = RankedMove(added.iter().fold(i32::MAX, |least, it| least.min(it.0))).cost();
        let total = added.iter().map(|it| exp2(SCALE * BIT + least - it.cost())).sum();
        let offset = log2(total) - SCALE * BIT - least;
        added.iter_mut().for_each(|it| it.add_cost(offset));
    }

    /// Takes a percentage off the cost of `mv`, if it is among the moves from `start` on.
    pub fn discount(&mut self, start: usize, mv: Square, percent: i32) {
        if let Some(at) = self.find(start, mv) {
            let found = &mut self.moves[at];
            found.add_cost(-found.cost() * percent / 100);
        }
    }

    /// Brings the next move to try to `at`: the `preferred` one, or else the likeliest that is
    /// left. Most nodes try only a few, so sorting would be wasted.
    pub fn pick(&mut self, at: usize, preferred: Option<Square>) -> (PolicyCost, Square) {
        let likeliest = || {
            let least = self.moves[at..].iter().fold(i32::MAX, |least, it| least.min(it.0));
            self.find(at, self.square(RankedMove(least)))
        };
        let next = preferred.and_then(|mv| self.find(at, mv)).or_else(likeliest).unwrap_or(at);
        self.moves.swap(at, next);
        (self.moves[at].cost().min(Self::MAX_COST), self.square(self.moves[at]))
    }

    fn find(&self, start: usize, mv: Square) -> Option<usize> {
        self.moves[start..].iter().position(|&it| self.square(it) == mv).map(|index| start + index)
    }

    fn square(&self, ranked: RankedMove) -> Square {
        Square::from_index(ranked.0 as u8 ^ self.salt)
    }
}

// These two join the powers of two by straight lines. That is fast, and the same on every platform.

#[inline(always)]
fn exp2(power: i32) -> i32 {
    let power = power.max(0);
    (BIT + power % BIT) << (power / BIT) >> BIT.ilog2()
}

#[inline(always)]
fn log2(number: i32) -> i32 {
    let whole = number.max(BIT).ilog2();
    (whole as i32 - 1) * BIT + (number >> (whole - BIT.ilog2()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picked(stack: &mut MoveStack, preferred: Option<Square>) -> Vec<(PolicyCost, u8)> {
        let pick = |at| stack.pick(at, preferred);
        (0..3).map(pick).map(|(cost, mv)| (cost, mv.column())).collect()
    }

    #[test]
    fn moves_cost_the_bits_of_their_chances_and_the_likeliest_comes_first() {
        let mut stack = MoveStack::new(0x5a);
        let moves = (0..3).map(|column| Square::at(7, column)).collect();
        stack.push(moves, |mv| [-9 * BIT, -8 * BIT, -9 * BIT][usize::from(mv.column())]);
        assert_eq!(picked(&mut stack, None), [(BIT, 1), (2 * BIT, 2), (2 * BIT, 0)]);
        assert_eq!(picked(&mut stack, Some(Square::at(7, 0)))[..2], [(2 * BIT, 0), (BIT, 1)]);

        stack.discount(0, Square::at(7, 2), 75);
        assert_eq!(picked(&mut stack, None)[0], (BIT / 2, 2));
    }
}
