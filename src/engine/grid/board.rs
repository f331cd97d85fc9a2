//! The search's own board, which knows what a mark on each empty cell would make.

use std::cmp::Reverse;

use super::bitboard::{Bitboard, Square};
use super::lane::{Direction, Lanes};
use super::pattern::{self, CellPatterns, Pattern, Patterns};
use crate::engine::transposition::scramble;
use crate::rules::{Grid, Mark, Move, Overline};

/// The board as one player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    /// The cells that complete a line.
    pub fives: Bitboard,
    /// The cells that make a four or better, forbidden ones too.
    pub fours: Bitboard,
    cells: [CellPatterns; Square::COUNT],
}

impl Side {
    const BLANK: Self = Self {
        fives: Bitboard::NONE,
        fours: Bitboard::NONE,
        cells: [CellPatterns::DEAD; Square::COUNT],
    };

    pub fn patterns(&self, square: Square) -> CellPatterns {
        self.cells[square.index()]
    }

    /// Those of `cells` that make this pattern or a better one.
    pub fn making(&self, least: Pattern, cells: Bitboard) -> Bitboard {
        cells.filter(|square| self.patterns(square).has(least))
    }

    fn set_pattern(&mut self, square: Square, direction: Direction, pattern: Pattern) {
        let old = self.patterns(square);
        let new = old.with(direction, pattern);
        self.cells[square.index()] = new;
        if old.has(Pattern::Four) | new.has(Pattern::Four) {
            self.classify(square);
        }
    }

    fn fill(&mut self, square: Square) {
        self.cells[square.index()] = CellPatterns::DEAD;
        self.classify(square);
    }

    /// Puts a cell in the sets where it belongs, and takes it out of the others.
    fn classify(&mut self, square: Square) {
        let patterns = self.patterns(square);
        self.fives.set(square, patterns.has(Pattern::Five));
        self.fours.set(square, patterns.has(Pattern::Four));
    }
}

/// A game that is not over. A move makes a new board, which is faster than taking one back.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Board {
    pub size: u8,
    pub lanes: Lanes,
    /// In renju, the player to whom some moves are forbidden.
    pub black: Option<Mark>,
    /// How far away a mark can change a pattern.
    reach: u8,
    patterns: [&'static Patterns; 2],
    sides: [Side; 2],
    pub turn: Mark,
    pub empty: Bitboard,
    /// The cells around the marks.
    near: Bitboard,
    /// How many marks have been played.
    pub marks: u8,
    /// The Zobrist hash of the marks.
    pub key: u64,
}

impl Board {
    pub fn new(grid: &Grid) -> Self {
        let (size, goals) = (grid.board.size, grid.board.goals);
        let empty = Bitboard::whole_board(size);
        let mut board = Self {
            size,
            lanes: Lanes::new(empty, goals),
            black: Mark::BOTH.into_iter().find(|&mark| grid.board.is_black(mark)),
            reach: pattern::reach(goals.x).max(pattern::reach(goals.o)),
            patterns: [goals.x, goals.o].map(Patterns::of),
            sides: [Side::BLANK; 2],
            turn: grid.turn,
            empty,
            near: Bitboard::NONE,
            marks: 0,
            key: 0,
        };
        for (mark, direction) in
            Mark::BOTH.into_iter().flat_map(|it| Direction::ALL.map(|way| (it, way)))
        {
            for square in empty.iter() {
                let segment = board.lanes.segment(mark, direction, square);
                let pattern = board.patterns[mark as usize].get(segment);
                board.sides[mark as usize].set_pattern(square, direction, pattern);
            }
        }
        for square in Move::all(size) {
            if let Some(mark) = grid.mark_at(square) {
                board.place(mark, square.into());
            }
        }
        board
    }

    pub fn side(&self, mark: Mark) -> &Side {
        &self.sides[mark as usize]
    }

    /// The side to move.
    pub fn mover(&self) -> &Side {
        self.side(self.turn)
    }

    /// The side that has just moved.
    pub fn opponent(&self) -> &Side {
        self.side(self.turn.other())
    }

    /// The moves that a search tries: those near the marks, or in the middle if there is none.
    pub fn candidates(&self) -> Bitboard {
        match self.near & self.empty {
            Bitboard::NONE => {
                let distance = |square| self.centre_distance(square);
                let least = self.empty.iter().map(distance).min();
                self.empty.filter(|square| Some(distance(square)) == least)
            }
            near => near,
        }
    }

    /// The moves that a proof must consider. Where a mark cannot harm its owner, a dead cell is no
    /// better than a live one. Where six does not win, it may be.
    pub fn worth_trying(&self) -> Bitboard {
        let is_live =
            |square| self.sides.iter().any(|it| it.patterns(square) != CellPatterns::DEAD);
        let can_harm = |mark| self.lanes.goals[mark].overline != Overline::Wins;
        if Mark::BOTH.into_iter().any(can_harm) { self.empty } else { self.empty.filter(is_live) }
    }

    pub fn key_after(&self, mv: Square) -> u64 {
        self.key ^ key_of(self.turn, mv)
    }

    /// The worth of the patterns that a move makes, and of those that it denies the opponent.
    pub fn pattern_score(&self, mv: Square) -> i32 {
        self.mover().patterns(mv).worth() + self.opponent().patterns(mv).worth()
    }

    /// The `count` of `moves` with the highest pattern scores, best first.
    pub fn best_by_pattern(
        &self,
        moves: Bitboard,
        count: usize,
    ) -> impl Iterator<Item = Square> + use<> {
        let mut moves: Vec<_> =
            moves.iter().map(|at| (Reverse(self.pattern_score(at)), at)).collect();
        if moves.len() > count {
            moves.select_nth_unstable(count);
            moves.truncate(count);
        }
        moves.sort_unstable();
        moves.into_iter().map(|(_, mv)| mv)
    }

    /// How many rings out from the middle of the board a cell lies. The middle is 2×2 or 3×3.
    pub fn centre_distance(&self, square: Square) -> u8 {
        let from_middle = |place: u8| (2 * place).abs_diff(self.size - 1).saturating_sub(1) / 2;
        from_middle(square.row()).max(from_middle(square.column()))
    }

    pub fn after(&self, mv: Square) -> Self {
        let mut next = *self;
        next.play(mv);
        next
    }

    pub fn play(&mut self, mv: Square) {
        self.place(self.turn, mv);
        self.turn = self.turn.other();
    }

    /// The moves with which `mark` makes a four that cannot be stopped.
    pub fn forks(&self, mark: Mark) -> impl Iterator<Item = Square> {
        let side = self.side(mark);
        side.fours.iter().filter(move |&mv| match self.black {
            None => side.patterns(mv).is_fork(),
            Some(black) if black == mark => side.patterns(mv).is_fork() && self.allows(mark, mv),
            Some(black) => {
                (side.patterns(mv).is_fork() || self.is_trap(black, mv)) && !self.is_cramped(black)
            }
        })
    }

    /// The cells on which a four that `mark` played on `mv` could be completed.
    pub fn fives_after(&self, mark: Mark, mv: Square) -> Bitboard {
        let patterns = self.side(mark).patterns(mv);
        let mut fives = Bitboard::NONE;
        for direction in
            Direction::ALL.into_iter().filter(|&way| patterns.get(way) >= Pattern::Four)
        {
            let (number, place) = direction.locate(mv);
            let mut lane = self.lanes.get(mark, direction, number);
            lane.marks |= 1 << place;
            let table = self.patterns[mark as usize];
            let completes = |&gap: &u8| table.get(lane.segment(gap)) == Pattern::Five;
            let gaps = lane.gaps_near(place, self.reach).filter(completes);
            fives = fives | gaps.map(|gap| direction.square(number, gap)).collect();
        }
        fives
    }

    /// As if the side to move had wasted a mark, which shows what the other side threatens.
    pub fn passed(&self) -> Self {
        Self { turn: self.turn.other(), marks: self.marks + 1, ..*self }
    }

    /// Whether careful blocking is sure to stop `mark`, by the theorem of Erdős and Selfridge: it
    /// is if coin tosses for the empty cells would give `mark` less than one line on average, or
    /// less than half a line when `mark` is to move. Black may be unable to block.
    pub fn is_hopeless_for(&self, mark: Mark) -> bool {
        let enough = 1 << (self.lanes.goals[mark].length - u8::from(mark == self.turn));
        let lanes = Direction::ALL.into_iter().flat_map(|direction| {
            (0..Direction::LANES as u8).map(move |lane| self.lanes.get(mark, direction, lane))
        });
        let mut lines = lanes.flat_map(|lane| lane.windows().map(move |it| it & lane.marks));
        let mut chances = 0;
        self.black != Some(mark.other())
            && lines.all(|marks| {
                chances += 1 << marks.count_ones();
                chances < enough
            })
    }

    fn place(&mut self, mark: Mark, square: Square) {
        self.empty.set(square, false);
        self.near = self.near | Bitboard::around(square);
        self.marks += 1;
        self.key ^= key_of(mark, square);
        self.lanes.place(mark, square);
        self.sides.iter_mut().for_each(|side| side.fill(square));
        self.refresh(Direction::Across, square);
        self.refresh(Direction::Down, square);
        self.refresh(Direction::Falling, square);
        self.refresh(Direction::Rising, square);
    }

    /// Brings up to date the patterns that a new mark on `square` may have changed. Inlined, so that
    /// each direction gets code of its own.
    #[inline(always)]
    fn refresh(&mut self, direction: Direction, square: Square) {
        let (number, place) = direction.locate(square);
        let lanes = self.lanes.both(direction, number);
        for gap in lanes[0].gaps_near(place, self.reach) {
            for ((side, lane), table) in self.sides.iter_mut().zip(lanes).zip(self.patterns) {
                let pattern = table.get(lane.segment(gap));
                side.set_pattern(direction.square(number, gap), direction, pattern);
            }
        }
    }
}

/// A random-looking number for each mark on each cell.
fn key_of(mark: Mark, square: Square) -> u64 {
    scramble(2 * square.index() as u64 + mark as u64 + 1)
}
