//! Forbidden moves, as the searches meet them. The patterns clear most cells, and the rules judge
//! the rest.

use super::bitboard::{Bitboard, Square};
use super::board::Board;
use super::pattern::Pattern;
use crate::rules::Mark;

/// With fewer cells than this that Black can surely take, it might escape a loss by having no move.
const ROOM: usize = 4;

impl Board {
    /// Whether `mark` may take this empty cell.
    #[inline]
    pub fn allows(&self, mark: Mark, mv: Square) -> bool {
        !self.may_be_forbidden(mark, mv)
            || self.lanes.to_rules(self.size).forbidden(mark, mv.into()).is_none()
    }

    /// Whether marks far from this cell could decide if `mark` may take it.
    #[inline]
    pub fn may_be_forbidden(&self, mark: Mark, mv: Square) -> bool {
        self.black == Some(mark) && self.side(mark).patterns(mv).may_be_forbidden()
    }

    /// Those of these empty cells that the side to move may take.
    pub fn legal(&self, moves: Bitboard) -> Bitboard {
        if self.black == Some(self.turn) {
            moves.filter(|mv| self.allows(self.turn, mv))
        } else {
            moves
        }
    }

    /// Whether the side to move has no move, which is a draw.
    pub fn is_stuck(&self) -> bool {
        !self.empty.iter().any(|mv| self.allows(self.turn, mv))
    }

    /// Whether a four of White's on `mv` could be blocked only on a forbidden point.
    pub fn is_trap(&self, black: Mark, mv: Square) -> bool {
        self.side(black.other()).fives_after(mv).iter().any(|block| {
            // White's mark can lower a pattern, so this is wider than `may_be_forbidden`.
            let patterns = self.side(black).patterns(block);
            (patterns.count(Pattern::OpenThree) > 1 || patterns.has(Pattern::Forbidden)) && {
                let after = self.lanes.to_rules(self.size).with(black.other(), mv.into());
                after.forbidden(black, block.into()).is_some()
            }
        })
    }

    pub fn is_cramped(&self, black: Mark) -> bool {
        self.empty.iter().filter(|&mv| !self.may_be_forbidden(black, mv)).nth(ROOM - 1).is_none()
    }
}
