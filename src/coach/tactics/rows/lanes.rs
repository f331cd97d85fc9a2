//! Finding threats along the rows, columns and diagonals of a board of any size.
//!
//! The names are gomoku's. A *four* is a line that one more mark completes, which on 3×3 is two in
//! a row. An *open three* is a line on which one more mark makes two cells that complete it.
//! An *open two* is one on which one more mark makes an open three. In renju that mark must be allowed.

use std::collections::BTreeMap;

use crate::coach::Combination;
use crate::rules::{
    self, Direction, Lane, Mark, Move, Places, Position, Rule, Track, Variant, places,
};

/// The rules' board, as the coach reads it.
#[derive(Clone, Copy)]
pub struct Board(rules::Board);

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
    /// Whether the opponent is forbidden to block one of the fours.
    pub is_block_forbidden: bool,
}

/// One player's lane, with the board around it.
#[derive(Clone, Copy)]
struct LaneView {
    board: rules::Board,
    mark: Mark,
    track: Track,
    lane: Lane,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        if let Variant::Grid(game) = position.variant() {
            return Self(game.board);
        }
        let empty = rules::Board::new(3, Rule::Freestyle.goals(3, Mark::X));
        let marks = Move::all(3).filter_map(|mv| Some((position.mark_at(mv)?, mv)));
        Self(marks.fold(empty, |board, (mark, mv)| board.with(mark, mv)))
    }

    pub fn size(&self) -> u8 {
        self.0.size
    }

    pub fn with(self, mark: Mark, mv: Move) -> Self {
        Self(self.0.with(mark, mv))
    }

    pub fn is_free(&self, mv: Move) -> bool {
        self.0.is_free(mv)
    }

    /// Every threat of a player's on the board.
    pub fn threats(&self, mark: Mark) -> Threats {
        let mut threats = Threats::default();
        for view in self.every_lane(mark) {
            threats.fours.extend(view.four(view.lane.wins()));
            threats.threes.extend(view.three());
        }
        self.with_blocks_judged(threats)
    }

    /// The threats that a mark on this free cell would make, and that are not there yet.
    pub fn made(&self, mark: Mark, mv: Move) -> Threats {
        let mut made = Threats::default();
        for (before, place) in self.lanes(mark, mv) {
            let after = before.with(place);
            made.fours.extend(after.four(after.lane.wins() & !before.lane.wins()));
            made.threes.extend(after.three().filter(|_| before.openings() == 0));
        }
        self.with(mark, mv).with_blocks_judged(made)
    }

    /// The threats of `mark`'s that the opponent would block on this free cell.
    pub fn blocked(&self, mark: Mark, mv: Move) -> Threats {
        let mut blocked = Threats::default();
        for (before, place) in self.lanes(mark, mv) {
            blocked.fours.extend(before.four(before.lane.wins() & place));
            blocked.threes.extend(before.three().filter(|_| before.blocked(place).openings() == 0));
        }
        blocked
    }

    /// Whether five in a row wins. Only there do players speak of twos and threes.
    pub fn is_gomoku(&self) -> bool {
        self.0.goals.x.length == 5
    }

    /// The open twos that a mark on this free cell would make.
    pub fn twos_made(&self, mark: Mark, mv: Move) -> Vec<Threat> {
        let lanes =
            self.lanes(mark, mv).filter(|(view, _)| self.is_gomoku() && view.two().is_none());
        lanes.filter_map(|(view, place)| view.with(place).two()).collect()
    }

    /// The open twos of `mark`'s that the opponent would end on this free cell.
    pub fn twos_blocked(&self, mark: Mark, mv: Move) -> Vec<Threat> {
        let ends = |&(view, place): &(LaneView, Places)| {
            self.is_gomoku() && view.blocked(place).two().is_none()
        };
        self.lanes(mark, mv).filter(ends).filter_map(|(view, _)| view.two()).collect()
    }

    /// The cells on which a player could make two threats at once, the deadliest first.
    pub fn combinations(&self, mark: Mark) -> Vec<(Combination, Move)> {
        // A cell needs two lanes that are three marks short or nearer, or one that is two short.
        let mut promise = BTreeMap::<Move, u8>::new();
        for LaneView { track, lane, .. } in self.every_lane(mark) {
            for mv in [2, 2, 3].into_iter().flat_map(|marks| track.cells(lane.gaps(marks))) {
                *promise.entry(mv).or_default() += 1;
            }
        }
        let wins = self.threats(mark).wins();
        promise.retain(|&mv, promise| {
            *promise >= 2 && !wins.contains(&mv) && self.0.forbidden(mark, mv).is_none()
        });
        let combine = |mv| Some((self.made(mark, mv).combination()?, mv));
        let mut found: Vec<_> = promise.into_keys().filter_map(combine).collect();
        found.sort_by_key(|&(combination, _)| std::cmp::Reverse(combination));
        found
    }

    /// For each lane through a free cell on which a player has room for a line: the marks that such
    /// a line could count on, that cell among them. The fullest come first.
    pub fn open_lines(&self, mark: Mark, mv: Move) -> Vec<(u8, Threat)> {
        let fullest = |(view, place): (LaneView, Places)| {
            let lane = view.lane.with(place);
            let marks = lane.windows().filter(|it| it & place != 0).map(|it| it & lane.marks);
            let marks = marks.max_by_key(|marks| marks.count_ones())?;
            Some((marks.count_ones() as u8, view.threat(marks, 0)))
        };
        let mut open_lines: Vec<_> = self.lanes(mark, mv).filter_map(fullest).collect();
        open_lines.sort_by_key(|&(marks, _)| std::cmp::Reverse(marks));
        open_lines
    }

    fn with_blocks_judged(&self, threats: Threats) -> Threats {
        let is_forbidden = |four: &Threat| {
            four.key_cells.iter().all(|&mv| self.0.forbidden(four.mark.other(), mv).is_some())
        };
        Threats { is_block_forbidden: threats.fours.iter().any(is_forbidden), ..threats }
    }

    fn every_lane(&self, mark: Mark) -> impl Iterator<Item = LaneView> {
        self.0.tracks().map(move |track| self.view(mark, track))
    }

    /// The lanes through a cell, and the cell's place on each.
    fn lanes(&self, mark: Mark, mv: Move) -> impl Iterator<Item = (LaneView, Places)> {
        self.0.tracks_through(mv).into_iter().map(move |(it, place)| (self.view(mark, it), place))
    }

    fn view(&self, mark: Mark, track: Track) -> LaneView {
        LaneView { board: self.0, mark, track, lane: self.0.lane(mark, track) }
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
            (1, _) if self.is_block_forbidden => Some(Combination::ForbiddenBlock),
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

impl LaneView {
    fn with(self, place: Places) -> Self {
        let board = self.board.with(self.mark, self.track.cell(place));
        Self { board, lane: self.lane.with(place), ..self }
    }

    fn blocked(self, place: Places) -> Self {
        let board = self.board.with(self.mark.other(), self.track.cell(place));
        Self { board, lane: Lane { room: self.lane.room & !place, ..self.lane }, ..self }
    }

    fn can_extend(&self, place: Places) -> bool {
        self.board.can_extend(self.mark, self.track.cell(place))
    }

    /// The cells that would make two that complete a line, where there is none yet.
    fn openings(self) -> Places {
        let opens = |&place: &Places| {
            self.lane.with(place).wins().count_ones() >= 2 && self.can_extend(place)
        };
        if self.lane.wins() == 0 { places(self.lane.gaps(2)).filter(opens).sum() } else { 0 }
    }

    fn four(self, wins: Places) -> Option<Threat> {
        let windows = self.lane.lacking(1).filter(|window| window & wins != 0);
        Some(self.threat(windows.reduce(|a, b| a | b)?, wins))
    }

    fn three(self) -> Option<Threat> {
        let openings = self.openings();
        let windows = places(openings).flat_map(|place| self.lane.with(place).lacking(1));
        Some(self.threat(windows.reduce(|a, b| a | b)? & self.lane.marks, openings))
    }

    fn two(self) -> Option<Threat> {
        let opens = |&place: &Places| self.with(place).openings() != 0 && self.can_extend(place);
        let is_less = self.lane.wins() == 0 && self.openings() == 0;
        let key_cells: Places = places(self.lane.gaps(3)).filter(|_| is_less).filter(opens).sum();
        let windows = self.lane.lacking(3).filter(|window| window & key_cells != 0);
        Some(self.threat(windows.reduce(|a, b| a | b)? & self.lane.marks, key_cells))
    }

    /// A threat that runs from the first of some places to the last.
    fn threat(self, span: Places, key_cells: Places) -> Threat {
        let from_first_to_last =
            (Places::MAX >> span.leading_zeros()) & Places::MAX << span.trailing_zeros();
        Threat {
            mark: self.mark,
            direction: match self.track.step {
                (0, _) => Direction::Row,
                (_, 0) => Direction::Column,
                _ => Direction::Diagonal,
            },
            cells: self.track.cells(from_first_to_last).collect(),
            key_cells: self.track.cells(key_cells).collect(),
        }
    }
}
