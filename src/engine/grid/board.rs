//! The search's own board, which knows what a mark on each empty cell would make.

use std::cmp::Reverse;

use super::bitboard::{Bitboard, Spot};
use super::lane::{Direction, Lane};
use super::pattern::{Crossing, Pattern, Patterns};
use crate::engine::hash::scramble;
use crate::rules::{Grid, Mark, Move, Shape};

/// The board as one player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    /// The cells that complete a line.
    pub fives: Bitboard,
    /// The cells that make a four or better.
    pub fours: Bitboard,
    /// The cells that make a three or better.
    pub threes: Bitboard,
    /// The worth of all the empty cells together.
    pub worth: i32,
    crossings: [Crossing; Spot::COUNT],
    /// The cells of each lane that the opponent has not taken.
    room: [[u16; Direction::LANES]; 4],
}

impl Side {
    const BLANK: Self = Self {
        fives: Bitboard::NONE,
        fours: Bitboard::NONE,
        threes: Bitboard::NONE,
        worth: 0,
        crossings: [Crossing::DEAD; Spot::COUNT],
        room: [[0; Direction::LANES]; 4],
    };

    pub fn crossing(&self, spot: Spot) -> Crossing {
        self.crossings[spot.index()]
    }

    /// The cells that threaten to win in two places at once.
    pub fn forks(&self) -> impl Iterator<Item = Spot> {
        self.fours.iter().filter(|&spot| self.crossing(spot).is_fork())
    }

    fn set_pattern(&mut self, spot: Spot, direction: Direction, pattern: Pattern) {
        let crossing = &mut self.crossings[spot.index()];
        self.worth -= crossing.worth();
        let old = crossing.replace(direction, pattern);
        self.worth += crossing.worth();
        if old.max(pattern) >= Pattern::Three {
            self.file(spot);
        }
    }

    fn fill(&mut self, spot: Spot) {
        self.worth -= std::mem::replace(&mut self.crossings[spot.index()], Crossing::DEAD).worth();
        self.file(spot);
    }

    /// Puts a cell in the sets where it belongs, and takes it out of the others.
    fn file(&mut self, spot: Spot) {
        let best = self.crossing(spot).best();
        self.fives.set(spot, best == Pattern::Five);
        self.fours.set(spot, best >= Pattern::Four);
        self.threes.set(spot, best >= Pattern::Three);
    }
}

/// A game that is not over. A move makes a new board, which is faster than taking one back.
#[derive(Clone)]
pub struct Board {
    shape: Shape,
    patterns: &'static Patterns,
    sides: [Side; 2],
    turn: Mark,
    empty: Bitboard,
    marks: u8,
    key: u64,
}

impl Board {
    pub fn new(grid: &Grid) -> Self {
        let shape = grid.shape();
        let mut board = Self::blank(shape, grid.turn);
        for spot in Move::all(shape.size()) {
            if let Some(mark) = grid.mark_at(spot) {
                board.place(mark, spot.into());
            }
        }
        board
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn turn(&self) -> Mark {
        self.turn
    }

    /// The side to move.
    pub fn mover(&self) -> &Side {
        &self.sides[self.turn as usize]
    }

    /// The side that has just moved.
    pub fn waiter(&self) -> &Side {
        &self.sides[self.turn.other() as usize]
    }

    pub fn empty(&self) -> Bitboard {
        self.empty
    }

    /// The empty cells, except that a game is opened in the middle.
    pub fn candidates(&self) -> Bitboard {
        self.empty.iter().filter(|&spot| self.marks > 0 || self.remoteness(spot) == 0).collect()
    }

    /// The empty cells that could still be part of somebody's line.
    pub fn live(&self) -> Bitboard {
        self.empty.iter().filter(|&spot| self.appeal(spot) > 0).collect()
    }

    /// How many marks have been played.
    pub fn marks(&self) -> u8 {
        self.marks
    }

    /// A hash of the marks.
    pub fn key(&self) -> u64 {
        self.key
    }

    pub fn key_after(&self, spot: Spot) -> u64 {
        self.key ^ key_of(self.turn, spot)
    }

    /// How good a move looks at a glance: for what it builds, and for what it spoils.
    pub fn appeal(&self, spot: Spot) -> i32 {
        self.mover().crossing(spot).worth() + self.waiter().crossing(spot).worth()
    }

    /// The best few of `moves` at a glance, best first.
    pub fn most_appealing(
        &self,
        moves: Bitboard,
        count: usize,
    ) -> impl Iterator<Item = Spot> + use<> {
        let mut moves: Vec<_> = moves.iter().map(|at| (Reverse(self.appeal(at)), at)).collect();
        if moves.len() > count {
            moves.select_nth_unstable(count);
            moves.truncate(count);
        }
        moves.sort_unstable();
        moves.into_iter().map(|(_, spot)| spot)
    }

    /// How many rings out from the middle of the board a cell lies. The middle is 2×2 or 3×3.
    pub fn remoteness(&self, spot: Spot) -> u8 {
        let from_middle =
            |place: u8| (2 * place).abs_diff(self.shape.size() - 1).saturating_sub(1) / 2;
        from_middle(spot.row()).max(from_middle(spot.column()))
    }

    pub fn after(&self, spot: Spot) -> Self {
        let mut next = self.clone();
        next.play(spot);
        next
    }

    pub fn play(&mut self, spot: Spot) {
        self.place(self.turn, spot);
        self.turn = self.turn.other();
    }

    /// The cells on which a four played on `spot` could be completed.
    pub fn fives_after(&self, spot: Spot) -> Bitboard {
        let (crossing, line) = (self.mover().crossing(spot), self.shape.line());
        let mut fives = Bitboard::NONE;
        for direction in
            Direction::ALL.into_iter().filter(|&way| crossing.get(way) >= Pattern::Four)
        {
            let (number, place) = direction.locate(spot);
            let mut lane = self.lane(self.turn, direction, number);
            lane.marks |= 1 << place;
            let completes = |&gap: &u8| self.patterns.get(lane.stretch(gap, line)) == Pattern::Five;
            fives |= lane
                .gaps_near(place, line)
                .filter(completes)
                .map(|gap| direction.spot(number, gap))
                .collect();
        }
        fives
    }

    /// As if the side to move had wasted a mark, which shows what the other side threatens.
    pub fn passed(&self) -> Self {
        Self { turn: self.turn.other(), marks: self.marks + 1, ..self.clone() }
    }

    /// Whether careful blocking is sure to stop `mark`, by the theorem of Erdős and Selfridge: it
    /// is if coin tosses for the empty cells would give `mark` less than one line on average, or
    /// less than half a line when `mark` is to move.
    pub fn is_hopeless_for(&self, mark: Mark) -> bool {
        let line = self.shape.line();
        let enough = 1 << (line - u8::from(mark == self.turn));
        let lanes = Direction::ALL.into_iter().flat_map(|direction| {
            (0..Direction::LANES as u8).map(move |lane| self.lane(mark, direction, lane))
        });
        let mut chances = 0;
        lanes.flat_map(|lane| lane.lines(line)).all(|marks| {
            chances += 1 << marks;
            chances < enough
        })
    }

    fn blank(shape: Shape, turn: Mark) -> Self {
        let (line, patterns) = (shape.line(), Patterns::for_line(shape.line()));
        let empty: Bitboard = Move::all(shape.size()).map(Spot::from).collect();
        let mut side = Side::BLANK;
        for direction in Direction::ALL {
            for (lane, place) in empty.iter().map(|spot| direction.locate(spot)) {
                side.room[direction as usize][usize::from(lane)] |= 1 << place;
            }
            for spot in empty.iter() {
                let (lane, place) = direction.locate(spot);
                let lane =
                    Lane { room: side.room[direction as usize][usize::from(lane)], marks: 0 };
                side.set_pattern(spot, direction, patterns.get(lane.stretch(place, line)));
            }
        }
        Self { shape, patterns, sides: [side.clone(), side], turn, empty, marks: 0, key: 0 }
    }

    fn lane(&self, mark: Mark, direction: Direction, lane: u8) -> Lane {
        let room = |mark| self.sides[mark as usize].room[direction as usize][usize::from(lane)];
        Lane { room: room(mark), marks: room(mark) & !room(mark.other()) }
    }

    fn place(&mut self, mark: Mark, spot: Spot) {
        self.empty.set(spot, false);
        self.marks += 1;
        self.key ^= key_of(mark, spot);
        for side in &mut self.sides {
            side.fill(spot);
        }
        for direction in Direction::ALL {
            let (lane, place) = direction.locate(spot);
            self.sides[mark.other() as usize].room[direction as usize][usize::from(lane)] &=
                !(1 << place);
            for viewer in Mark::BOTH {
                self.refresh(viewer, direction, spot);
            }
        }
    }

    /// Brings up to date the patterns that a new mark on `spot` may have changed.
    fn refresh(&mut self, viewer: Mark, direction: Direction, spot: Spot) {
        let (number, place) = direction.locate(spot);
        let (lane, line) = (self.lane(viewer, direction, number), self.shape.line());
        let side = &mut self.sides[viewer as usize];
        for gap in lane.gaps_near(place, line) {
            let pattern = self.patterns.get(lane.stretch(gap, line));
            side.set_pattern(direction.spot(number, gap), direction, pattern);
        }
    }
}

/// A random-looking number for each mark on each cell.
fn key_of(mark: Mark, spot: Spot) -> u64 {
    scramble(2 * spot.index() as u64 + mark as u64 + 1)
}
