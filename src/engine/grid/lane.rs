//! The board's lanes, kept ready for the search, and the segments that its tables are indexed by.

use super::bitboard::{Bitboard, Square};
use crate::rules::{self, Goal, Lane, Mark, PerMark, Places, WideChoices, set_bits};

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
    pub const fn square(self, lane: u8, place: u8) -> Square {
        match self {
            Self::Across => Square::at(lane, place),
            Self::Down => Square::at(place, lane),
            Self::Falling => Square::at(lane + place - 15, place),
            Self::Rising => Square::at(lane - place, place),
        }
    }
}

/// Every lane of a board, as each player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lanes {
    /// For each player, the cells that the other has not taken.
    room: [[[Places; Direction::LANES]; 4]; 2],
    pub goals: PerMark<Goal>,
}

impl Lanes {
    pub fn new(cells: Bitboard, goals: PerMark<Goal>) -> Self {
        let mut room = [[0; Direction::LANES]; 4];
        for direction in Direction::ALL {
            for (lane, place) in cells.iter().map(|square| direction.locate(square)) {
                room[direction as usize][usize::from(lane)] |= 1 << place;
            }
        }
        Self { room: [room; 2], goals }
    }

    pub fn get(&self, viewer: Mark, direction: Direction, lane: u8) -> Lane {
        // The remainder changes nothing, but spares a bounds check.
        let lane = usize::from(lane) % Direction::LANES;
        let room = |mark| self.room[mark as usize][direction as usize][lane];
        let (room, marks) = (room(viewer), room(viewer) & !room(viewer.other()));
        Lane { room, marks, goal: self.goals[viewer] }
    }

    /// As X sees it, and as O does.
    pub fn both(&self, direction: Direction, lane: u8) -> [Lane; 2] {
        [self.get(Mark::X, direction, lane), self.get(Mark::O, direction, lane)]
    }

    pub fn segment(&self, viewer: Mark, direction: Direction, square: Square) -> Segment {
        let (lane, place) = direction.locate(square);
        self.get(viewer, direction, lane).segment(place)
    }

    /// The same marks as the rules keep them.
    pub fn to_rules(self, size: u8) -> rules::Board {
        let row = |mark, row: usize| self.get(mark, Direction::Across, row as u8).marks;
        let chosen = |mark| WideChoices(std::array::from_fn(|it| row(mark, it)));
        let chosen = PerMark { x: chosen(Mark::X), o: chosen(Mark::O) };
        rules::Board { size, goals: self.goals, chosen }
    }

    pub fn place(&mut self, mark: Mark, square: Square) {
        for direction in Direction::ALL {
            let (lane, place) = direction.locate(square);
            self.room[mark.other() as usize][direction as usize][usize::from(lane)] &=
                !(1 << place);
        }
    }
}

impl Lane {
    /// The cells on both sides of `place` that could share a line with it.
    #[inline]
    pub fn segment(self, place: u8) -> Segment {
        let around = |bits: u16| (usize::from(bits) << HalfSegment::REACH) >> place;
        let (room, marks, mask) =
            (around(self.room), around(self.marks), (1 << HalfSegment::REACH) - 1);
        let cells = |skip: u8| (room >> skip & mask) << HalfSegment::REACH | marks >> skip & mask;
        Segment([HALVES[0][cells(0)], HALVES[1][cells(HalfSegment::REACH + 1)]])
    }

    /// The empty places within `reach` of `place`.
    #[inline]
    pub fn gaps_near(self, place: u8, reach: u8) -> impl Iterator<Item = u8> {
        let span = (u32::from(ones(2 * reach + 1)) << place >> reach) as u16;
        set_bits((span & self.room & !self.marks).into())
    }
}

/// The cells on one side of a cell, as far as the edge or an opposing mark. Each has a bit, the
/// nearest lowest, that is set for the player's own marks. One more bit shows where they end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HalfSegment(u8);

/// The half before a place and the half after it, indexed by the room and the marks on that side.
static HALVES: [[HalfSegment; 1 << (2 * HalfSegment::REACH)]; 2] = {
    let mut halves = [[HalfSegment(1); 1 << (2 * HalfSegment::REACH)]; 2];
    let mut cells = 0;
    while cells < halves[0].len() {
        let (room, marks) = ((cells >> HalfSegment::REACH) as u8, cells as u8);
        let unused = 8 - HalfSegment::REACH;
        halves[0][cells] =
            HalfSegment::new(room.reverse_bits() >> unused, marks.reverse_bits() >> unused);
        halves[1][cells] = HalfSegment::new(room, marks);
        cells += 1;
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
