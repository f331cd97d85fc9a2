//! The board's lanes, kept ready for the search, and the segments that its tables are indexed by.

use super::bitboard::{Bitboard, Square};
use crate::rules::{self, Goal, Lane, Mark, PerMark, Places, WideChoices};

/// The way that a lane runs. `Falling` and `Rising` are the diagonals, read left to right.
#[derive(Clone, Copy, Debug)]
pub enum Direction {
    Across,
    Down,
    Falling,
    Rising,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Across, Self::Down, Self::Falling, Self::Rising];

    /// Every lane's number is below this.
    pub const LANES: usize = 32;

    /// The number of the lane through a cell, and the cell's place in that lane.
    pub const fn locate(self, square: Square) -> (u8, u8) {
        let (row, column) = (square.row(), square.column());
        match self {
            Self::Across => (row, column),
            Self::Down => (column, row),
            Self::Falling => (15 + row - column, column),
            Self::Rising => (row + column, column),
        }
    }

    /// The reverse of [`locate`](Self::locate).
    #[inline(always)]
    pub const fn square(self, lane: u8, place: u8) -> Square {
        // The lane's first place, and the step to the next. Rows wrap round, so 15 is one up.
        let (first, step) = match self {
            Self::Across => (Square::at(lane, 0), Square::at(0, 1)),
            Self::Down => (Square::at(0, lane), Square::at(1, 0)),
            Self::Falling => (Square::at(lane + 1, 0), Square::at(1, 1)),
            Self::Rising => (Square::at(lane, 0), Square::at(15, 1)),
        };
        Square::from_index((first.index() + step.index() * place as usize) as u8)
    }
}

/// Every lane of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lanes {
    lanes: [[SharedLane; Direction::LANES]; 4],
    pub goals: PerMark<Goal>,
}

impl Lanes {
    pub fn new(cells: Bitboard, goals: PerMark<Goal>) -> Self {
        let mut lanes = [[SharedLane([0; 2]); Direction::LANES]; 4];
        for direction in Direction::ALL {
            for (lane, place) in cells.iter().map(|square| direction.locate(square)) {
                let SharedLane(rooms) = &mut lanes[direction as usize][usize::from(lane)];
                *rooms = rooms.map(|room| room | 1 << place);
            }
        }
        Self { lanes, goals }
    }

    #[inline(always)]
    pub fn shared(&self, direction: Direction, lane: u8) -> SharedLane {
        // The remainder changes nothing, but spares a bounds check.
        self.lanes[direction as usize][usize::from(lane) % Direction::LANES]
    }

    /// A lane as one player sees it.
    #[inline(always)]
    pub fn get(&self, viewer: Mark, direction: Direction, lane: u8) -> Lane {
        let SharedLane(rooms) = self.shared(direction, lane);
        let (room, others) = (rooms[viewer as usize], rooms[viewer.other() as usize]);
        Lane { room, marks: room & !others, goal: self.goals[viewer] }
    }

    #[inline(always)]
    pub fn segment(&self, viewer: Mark, direction: Direction, square: Square) -> Segment {
        let (lane, place) = direction.locate(square);
        self.shared(direction, lane).segments(place)[viewer as usize]
    }

    /// The same marks as the rules keep them.
    pub fn to_rules(self, size: u8) -> rules::Board {
        let row = |mark, row: usize| self.get(mark, Direction::Across, row as u8).marks;
        let chosen = |mark| WideChoices(std::array::from_fn(|it| row(mark, it)));
        let chosen = PerMark { x: chosen(Mark::X), o: chosen(Mark::O) };
        rules::Board { size, goals: self.goals, chosen }
    }

    #[inline(always)]
    pub fn place(&mut self, mark: Mark, square: Square) {
        for direction in Direction::ALL {
            let (lane, place) = direction.locate(square);
            let lane = &mut self.lanes[direction as usize][usize::from(lane)];
            *lane = lane.with(mark, place);
        }
    }
}

/// A lane for both players: the places that O has not taken, and those that X has not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SharedLane([Places; 2]);

impl SharedLane {
    #[inline(always)]
    pub fn with(self, mark: Mark, place: u8) -> Self {
        let taken_from = |viewer| Places::from(viewer != mark) << place;
        Self([self.0[0] & !taken_from(Mark::X), self.0[1] & !taken_from(Mark::O)])
    }

    /// The cells on both sides of `place` that could share a line with it, for X and for O.
    #[inline(always)]
    pub fn segments(self, place: u8) -> [Segment; 2] {
        const REACH: u8 = HalfSegment::REACH;
        const NEAR: u64 = ones(REACH) as u64 * (1 << 32 | 1);
        // The two rooms lie 32 bits apart, so that one shift moves both.
        let rooms = (u64::from(self.0[0]) | u64::from(self.0[1]) << 32) << REACH >> place;
        let halves = |side: usize| {
            let near = (rooms >> (side as u8 * (REACH + 1))) & NEAR;
            HALVES[side][(near | near >> (32 - REACH)) as usize % HALVES[side].len()]
        };
        let (before, after) = (halves(0), halves(1));
        [Segment([before[0], after[0]]), Segment([before[1], after[1]])]
    }

    /// The empty places.
    #[inline(always)]
    pub fn gaps(self) -> Places {
        self.0[0] & self.0[1]
    }
}

/// The places within `reach` of `place`.
#[inline(always)]
pub fn span(place: u8, reach: u8) -> Places {
    (u32::from(ones(2 * reach + 1)) << place >> reach) as Places
}

/// The cells on one side of a cell, as far as the edge or an opposing mark. Each has a bit, the
/// nearest lowest, that is set for the player's own marks. One more bit shows where they end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HalfSegment(u8);

/// For the side before a place and the side after it, X's half and O's. The index is O's room on
/// that side, and then X's.
static HALVES: [[[HalfSegment; 2]; 1 << (2 * HalfSegment::REACH)]; 2] = {
    const fn both(x: u8, o: u8) -> [HalfSegment; 2] {
        [HalfSegment::new(x, !o), HalfSegment::new(o, !x)]
    }
    let mut halves = [[[HalfSegment(1); 2]; 1 << (2 * HalfSegment::REACH)]; 2];
    let mut rooms = 0;
    while rooms < halves[0].len() {
        let (x, o) =
            (rooms as u8 & ones(HalfSegment::REACH) as u8, (rooms >> HalfSegment::REACH) as u8);
        let unused = 8 - HalfSegment::REACH;
        halves[0][rooms] = both(x.reverse_bits() >> unused, o.reverse_bits() >> unused);
        halves[1][rooms] = both(x, o);
        rooms += 1;
    }
    halves
};

impl HalfSegment {
    /// Enough for the longest line, and to see the cell that would spoil an exact five.
    pub const REACH: u8 = 5;

    const fn new(room: u8, marks: u8) -> Self {
        let end = 1 << room.trailing_ones();
        Self(end | marks & (end - 1))
    }

    pub fn len(self) -> u8 {
        (self.0 | 1).ilog2() as u8
    }

    fn within(self, reach: u8) -> Self {
        Self::new(ones(self.len().min(reach)) as u8, self.0)
    }

    /// The halves with one more mark.
    fn grown(self) -> impl Iterator<Item = Self> + Clone {
        (0..self.len()).map(move |gap| Self(self.0 | 1 << gap)).filter(move |&half| half != self)
    }
}

/// The cells that could share a line with one cell, in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Segment(pub [HalfSegment; 2]);

impl Segment {
    /// Every index is below this.
    pub const COUNT: usize = Self::HALVES * Self::HALVES;
    const HALVES: usize = 2 << HalfSegment::REACH;

    /// Each comes after all those that it can grow into.
    pub fn all() -> impl Iterator<Item = Self> {
        let halves = || (1..Self::HALVES as u8).rev().map(HalfSegment);
        halves().flat_map(move |before| halves().map(move |after| Self([before, after])))
    }

    pub fn index(self) -> usize {
        (usize::from(self.0[0].0) * Self::HALVES + usize::from(self.0[1].0)) % Self::COUNT
    }

    /// As a lane of its own, with a mark on its cell, and that cell's place.
    pub fn marked(self, goal: Goal) -> (Lane, Places) {
        const CELL: Places = 1 << HalfSegment::REACH;
        let spread = |bits: [Places; 2]| {
            bits[0].reverse_bits() >> (Places::BITS as u8 - HalfSegment::REACH)
                | CELL
                | bits[1] << (HalfSegment::REACH + 1)
        };
        let room = self.0.map(|half| ones(half.len()));
        let marks = self.0.map(|half| ones(half.len()) & Places::from(half.0));
        (Lane { room: spread(room), marks: spread(marks), goal }, CELL)
    }

    /// The segments with one more mark.
    pub fn grown(self) -> impl Iterator<Item = Self> + Clone {
        let [before, after] = self.0;
        let earlier = before.grown().map(move |before| Self([before, after]));
        earlier.chain(after.grown().map(move |after| Self([before, after])))
    }

    /// The same for all segments that look alike within `reach`, from either end.
    pub fn canonical(self, reach: u8) -> Self {
        let [before, after] = self.0.map(|half| half.within(reach));
        Self([before.min(after), before.max(after)])
    }

    #[cfg(any(test, feature = "tuner"))]
    pub fn has_marks(self) -> bool {
        self.0.iter().any(|half| !half.0.is_power_of_two())
    }
}

const fn ones(count: u8) -> u16 {
    (1 << count) - 1
}
