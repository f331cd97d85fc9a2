//! The board as one player sees it: what a mark of theirs on each empty cell would make.

use super::bitboard::{Bitboard, Square};
use super::lane::{Direction, Lanes, span};
use super::pattern::{self, CellPatterns, Pattern, Patterns};
use crate::rules::{Mark, Places, set_bits};

/// The cells that the searches ask about at every node. All other patterns are read from the lanes
/// when they are wanted, which is quicker than keeping them up to date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Threats {
    /// The cells that complete a line.
    pub fives: Bitboard,
    /// The cells that make a four or better, forbidden ones too.
    pub fours: Bitboard,
}

/// One player's view of the lanes.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub mark: Mark,
    pub lanes: &'a Lanes,
    pub table: &'static Patterns,
    pub fives: Bitboard,
    pub fours: Bitboard,
}

impl Side<'_> {
    /// What a mark on this empty cell would make.
    #[inline]
    pub fn patterns(&self, square: Square) -> CellPatterns {
        let pattern = |direction| self.table.get(self.lanes.segment(self.mark, direction, square));
        let [across, down, falling, rising] = Direction::ALL;
        CellPatterns::new([pattern(across), pattern(down), pattern(falling), pattern(rising)])
    }

    /// The empty cells that make this pattern or a better one.
    pub fn making(&self, least: Pattern) -> Bitboard {
        let mut cells = Bitboard::NONE;
        for direction in Direction::ALL {
            for lane in 0..Direction::LANES as u8 {
                self.find(least, direction, lane, Places::MAX, |square, _| cells.set(square, true));
            }
        }
        cells
    }

    /// The cells on which a four played on `mv` could be completed.
    pub fn fives_after(&self, mv: Square) -> Bitboard {
        let (patterns, mut fives) = (self.patterns(mv), Bitboard::NONE);
        for direction in Direction::ALL.into_iter().filter(|&it| patterns.get(it) >= Pattern::Four)
        {
            let (number, place) = direction.locate(mv);
            let lane = self.lanes.shared(direction, number).with(self.mark, place);
            for gap in set_bits((lane.gaps() & self.span(place)).into()) {
                if self.table.get(lane.segments(gap)[self.mark as usize]) == Pattern::Five {
                    fives.set(direction.square(number, gap), true);
                }
            }
        }
        fives
    }

    /// The threats, brought up to date with a `mark` on `square` that the lanes already hold.
    #[inline(always)]
    pub fn threats_after(&self, mark: Mark, square: Square) -> Threats {
        let Self { mut fives, mut fours, .. } = *self;
        fives.set(square, false);
        fours.set(square, false);
        // Where six does not win, a player's own mark can spoil a four too.
        for cell in (fours & Bitboard::star(square)).iter() {
            let patterns = self.patterns(cell);
            fives.set(cell, patterns.has(Pattern::Five));
            fours.set(cell, patterns.has(Pattern::Four));
        }
        for direction in Direction::ALL.into_iter().filter(|_| mark == self.mark) {
            let (lane, place) = direction.locate(square);
            self.find(Pattern::Four, direction, lane, self.span(place), |cell, pattern| {
                fours.set(cell, true);
                fives.set(cell, fives.contains(cell) | (pattern == Pattern::Five));
            });
        }
        Threats { fives, fours }
    }

    /// Shows `found` the gaps among some `places` of a lane that make `least` or better with the
    /// marks there.
    #[inline(always)]
    fn find(
        &self,
        least: Pattern,
        direction: Direction,
        number: u8,
        places: Places,
        mut found: impl FnMut(Square, Pattern),
    ) {
        let lane = self.lanes.get(self.mark, direction, number);
        let others_needed =
            i32::from(lane.goal.length) - (Pattern::Five.length() - least.length()) - 1;
        if ((lane.marks & places).count_ones() as i32) < others_needed {
            return;
        }
        let lane = self.lanes.shared(direction, number);
        for gap in set_bits((lane.gaps() & places).into()) {
            let pattern = self.table.get(lane.segments(gap)[self.mark as usize]);
            if pattern >= least {
                found(direction.square(number, gap), pattern);
            }
        }
    }

    /// The places whose patterns a mark on `place` can change.
    #[inline(always)]
    fn span(&self, place: u8) -> Places {
        span(place, pattern::reach(self.lanes.goals[self.mark]))
    }
}
