//! Finding threats along the rows, columns and diagonals of a board of any size.
//!
//! The names are gomoku's. A *four* is a line that one more mark completes, which on 3×3 is two in
//! a row. An *open three* is a line on which one more mark makes two cells that complete it.
//! An *open two* is one on which one more mark makes an open three.

use std::collections::BTreeMap;

use crate::coach::Combination;
use crate::rules::{Direction, Mark, Move, PerMark, Position, Rule, STEPS, WideChoices, set_bits};

/// Places along one lane, the first as the lowest bit.
type Bits = u16;

/// Both players' marks, on which either can be tried anywhere, whoever's turn it is.
#[derive(Clone, Copy)]
pub struct Board {
    pub size: u8,
    line: u8,
    rule: Rule,
    chosen: PerMark<WideChoices>,
}

/// A four, an open three or a lesser run of one player's, and the cells that would extend it.
#[derive(Clone, Debug)]
pub struct Threat {
    pub mark: Mark,
    pub direction: Direction,
    /// From one end to the other.
    pub cells: Vec<Move>,
    /// Those that complete a four, or that make an open four of a three.
    pub key_cells: Vec<Move>,
}

/// The threats that one mark makes, or that it ends.
#[derive(Default)]
pub struct Threats {
    pub fours: Vec<Threat>,
    pub threes: Vec<Threat>,
}

/// A whole row, column or diagonal, as one player sees it.
#[derive(Clone, Copy)]
struct Lane {
    start: Move,
    step: (i8, i8),
    length: u8,
    mark: Mark,
    own: Bits,
    theirs: Bits,
    line: u8,
    rule: Rule,
}

impl Board {
    pub fn new(position: &Position, line: u8, rule: Rule) -> Self {
        let size = position.mode().size();
        let empty = Self { size, line, rule, chosen: PerMark::default() };
        let marks = Move::all(size).filter_map(|mv| Some((position.mark_at(mv)?, mv)));
        marks.fold(empty, |board, (mark, mv)| board.with(mark, mv))
    }

    pub fn with(mut self, mark: Mark, mv: Move) -> Self {
        self.chosen[mark].insert(mv);
        self
    }

    pub fn is_free(&self, mv: Move) -> bool {
        Mark::BOTH.into_iter().all(|mark| !self.chosen[mark].contains(mv))
    }

    /// Every threat of a player's on the board.
    pub fn threats(&self, mark: Mark) -> Threats {
        let mut threats = Threats::default();
        for lane in self.every_lane(mark) {
            threats.fours.extend(lane.four(lane.wins()));
            threats.threes.extend(lane.three());
        }
        threats
    }

    /// The threats that a mark on this free cell would make, and that are not there yet.
    pub fn made(&self, mark: Mark, mv: Move) -> Threats {
        let mut made = Threats::default();
        for (before, place) in self.lanes(mark, mv) {
            let after = before.with(place);
            made.fours.extend(after.four(after.wins() & !before.wins()));
            made.threes.extend(after.three().filter(|_| before.openings() == 0));
        }
        made
    }

    /// The threats of `mark`'s that the opponent would block on this free cell.
    pub fn blocked(&self, mark: Mark, mv: Move) -> Threats {
        let mut blocked = Threats::default();
        for (before, place) in self.lanes(mark, mv) {
            let after = Lane { theirs: before.theirs | place, ..before };
            blocked.fours.extend(before.four(before.wins() & place));
            blocked.threes.extend(before.three().filter(|_| after.openings() == 0));
        }
        blocked
    }

    /// Whether five in a row wins. Only there do players speak of twos and threes.
    pub fn is_gomoku(&self) -> bool {
        self.line == 5
    }

    /// The open twos that a mark on this free cell would make.
    pub fn twos_made(&self, mark: Mark, mv: Move) -> Vec<Threat> {
        let lanes =
            self.lanes(mark, mv).filter(|(lane, _)| self.is_gomoku() && lane.two().is_none());
        lanes.filter_map(|(lane, place)| lane.with(place).two()).collect()
    }

    /// The open twos of `mark`'s that the opponent would end on this free cell.
    pub fn twos_blocked(&self, mark: Mark, mv: Move) -> Vec<Threat> {
        let ends = |&(lane, place): &(Lane, Bits)| {
            self.is_gomoku() && Lane { theirs: lane.theirs | place, ..lane }.two().is_none()
        };
        self.lanes(mark, mv).filter(ends).filter_map(|(lane, _)| lane.two()).collect()
    }

    /// The cells on which a player could make two threats at once, the deadliest first.
    pub fn combinations(&self, mark: Mark) -> Vec<(Combination, Move)> {
        // A cell needs two lanes that are three marks short or nearer, or one that is two short.
        let mut promise = BTreeMap::<Move, u8>::new();
        for lane in self.every_lane(mark) {
            for mv in [2, 2, 3].into_iter().flat_map(|marks| lane.cells(lane.gaps(marks))) {
                *promise.entry(mv).or_default() += 1;
            }
        }
        let wins = self.threats(mark).wins();
        promise.retain(|mv, promise| *promise >= 2 && !wins.contains(mv));
        let combine = |mv| Some((self.made(mark, mv).combination()?, mv));
        let mut found: Vec<_> = promise.into_keys().filter_map(combine).collect();
        found.sort_by_key(|&(combination, _)| std::cmp::Reverse(combination));
        found
    }

    /// For each lane through a free cell on which a player has room for a line: the marks that such
    /// a line could count on, that cell among them. The fullest come first.
    pub fn open_lines(&self, mark: Mark, mv: Move) -> Vec<(u8, Threat)> {
        let fullest = |(lane, place): (Lane, Bits)| {
            let lane = lane.with(place);
            let marks = lane.windows().filter(|it| it & place != 0).map(|it| it & lane.own);
            let marks = marks.max_by_key(|marks| marks.count_ones())?;
            Some((marks.count_ones() as u8, lane.threat(marks, 0)))
        };
        let mut open_lines: Vec<_> = self.lanes(mark, mv).filter_map(fullest).collect();
        open_lines.sort_by_key(|&(marks, _)| std::cmp::Reverse(marks));
        open_lines
    }

    fn every_lane(&self, mark: Mark) -> impl Iterator<Item = Lane> {
        let last = self.size - 1;
        let along_edges = move |at| {
            let (top, left, right) = (Move::new(0, at), Move::new(at, 0), Move::new(at, last));
            let [across, down, falling, rising] = STEPS;
            // The diagonals from the top corners start on two edges.
            let sides = [(left, falling), (right, rising)].into_iter().filter(move |_| at > 0);
            [(left, across), (top, down), (top, falling), (top, rising)].into_iter().chain(sides)
        };
        (0..self.size).flat_map(along_edges).map(move |(at, step)| self.lane(mark, at, step).0)
    }

    fn lanes(&self, mark: Mark, mv: Move) -> impl Iterator<Item = (Lane, Bits)> {
        STEPS.into_iter().map(move |step| self.lane(mark, mv, step))
    }

    /// The lane through a cell, and the cell's place on it.
    fn lane(&self, mark: Mark, mv: Move, step @ (down, right): (i8, i8)) -> (Lane, Bits) {
        let (place, start) = mv.ray(-down, -right, self.size).enumerate().last().unwrap_or((0, mv));
        let (line, rule) = (self.line, self.rule);
        let mut lane = Lane { start, step, length: 0, mark, own: 0, theirs: 0, line, rule };
        for at in start.ray(down, right, self.size) {
            lane.own |= Bits::from(self.chosen[mark].contains(at)) << lane.length;
            lane.theirs |= Bits::from(self.chosen[mark.other()].contains(at)) << lane.length;
            lane.length += 1;
        }
        (lane, 1 << place)
    }
}

impl Threats {
    /// The cells that would win at once.
    pub fn wins(&self) -> Vec<Move> {
        let mut wins: Vec<_> = self.fours.iter().flat_map(|four| four.key_cells.clone()).collect();
        wins.sort();
        wins.dedup();
        wins
    }

    pub fn combination(&self) -> Option<Combination> {
        match (self.wins().len(), self.threes.len()) {
            (2.., _) if self.fours.iter().any(Threat::is_open) => Some(Combination::OpenFour),
            (2.., _) => Some(Combination::Fork),
            (1, 1..) => Some(Combination::FourThree),
            (0, 2..) => Some(Combination::DoubleThree),
            _ => None,
        }
    }
}

impl Threat {
    /// Whether it is an unbroken run that can be completed at either end.
    fn is_open(&self) -> bool {
        self.key_cells.iter().eq([self.cells.first(), self.cells.last()].into_iter().flatten())
    }
}

impl Lane {
    fn with(self, place: Bits) -> Self {
        Self { own: self.own | place, ..self }
    }

    /// The windows, or runs of places as long as a line, on which a win could still be made.
    fn windows(self) -> impl Iterator<Item = Bits> {
        let starts = 0..(self.length + 1).saturating_sub(self.line);
        starts.map(move |start| ((1 << self.line) - 1) << start).filter(move |&window: &Bits| {
            let ends = (window << 1 | window >> 1) & !window;
            window & self.theirs == 0 && (self.rule == Rule::Freestyle || ends & self.own == 0)
        })
    }

    /// The windows that lack this many marks.
    fn lacking(self, marks: u32) -> impl Iterator<Item = Bits> {
        self.windows().filter(move |window| (window & !self.own).count_ones() == marks)
    }

    /// The free cells of those windows.
    fn gaps(self, marks: u32) -> Bits {
        let is_too_bare = self.own.count_ones() + marks < u32::from(self.line);
        if is_too_bare { 0 } else { self.lacking(marks).fold(0, |all, it| all | it) & !self.own }
    }

    /// The cells that would complete a line.
    fn wins(self) -> Bits {
        self.gaps(1)
    }

    /// The cells that would make two that complete a line, where there is none yet.
    fn openings(self) -> Bits {
        let opens = |&place: &Bits| self.with(place).wins().count_ones() >= 2;
        if self.wins() == 0 { places(self.gaps(2)).filter(opens).sum() } else { 0 }
    }

    fn four(self, wins: Bits) -> Option<Threat> {
        let windows = self.lacking(1).filter(|window| window & wins != 0);
        Some(self.threat(windows.reduce(|a, b| a | b)?, wins))
    }

    fn three(self) -> Option<Threat> {
        let openings = self.openings();
        let windows = places(openings).flat_map(|place| self.with(place).lacking(1));
        Some(self.threat(windows.reduce(|a, b| a | b)? & self.own, openings))
    }

    fn two(self) -> Option<Threat> {
        let opens = |&place: &Bits| self.with(place).openings() != 0;
        let is_less = self.wins() == 0 && self.openings() == 0;
        let key_cells = places(self.gaps(3)).filter(|_| is_less).filter(opens).sum::<Bits>();
        let windows = self.lacking(3).filter(|window| window & key_cells != 0);
        Some(self.threat(windows.reduce(|a, b| a | b)? & self.own, key_cells))
    }

    /// A threat that runs from the first of some places to the last.
    fn threat(self, span: Bits, key_cells: Bits) -> Threat {
        let from_first_to_last =
            (Bits::MAX >> span.leading_zeros()) & Bits::MAX << span.trailing_zeros();
        Threat {
            mark: self.mark,
            direction: match self.step {
                (0, _) => Direction::Row,
                (_, 0) => Direction::Column,
                _ => Direction::Diagonal,
            },
            cells: self.cells(from_first_to_last).collect(),
            key_cells: self.cells(key_cells).collect(),
        }
    }

    fn cells(self, set: Bits) -> impl Iterator<Item = Move> {
        places(set).map(move |place| {
            let along = |from: u8, by: i8| from.wrapping_add_signed(by * place.ilog2() as i8);
            Move::new(along(self.start.row(), self.step.0), along(self.start.column(), self.step.1))
        })
    }
}

/// Each place of a set by itself.
fn places(set: Bits) -> impl Iterator<Item = Bits> {
    set_bits(set.into()).map(|place| 1 << place)
}
