//! The search's own board, which knows what a mark on each empty cell would make.

use std::cmp::Reverse;

use super::bitboard::{Bitboard, Square};
use super::lane::{Direction, Lanes};
use super::pattern::{CellPatterns, Patterns};
use super::side::{Side, Threats};
use crate::engine::simd::vectorised;
use crate::engine::transposition::scramble;
use crate::rules::{Grid, Mark, Move, Overline};

/// A game that is not over. A move makes a new board, which is faster than taking one back.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Board {
    pub size: u8,
    pub lanes: Lanes,
    /// In renju, the player to whom some moves are forbidden.
    pub black: Option<Mark>,
    patterns: [&'static Patterns; 2],
    threats: [Threats; 2],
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
            black: grid.board.black(),
            patterns: [goals.x, goals.o].map(Patterns::of),
            threats: Default::default(),
            turn: grid.turn,
            empty,
            near: Bitboard::NONE,
            marks: 0,
            key: 0,
        };
        for square in Move::all(size) {
            if let Some(mark) = grid.mark_at(square) {
                board.turn = mark;
                board.play(square.into());
            }
        }
        Self { turn: grid.turn, ..board }
    }

    #[inline(always)]
    pub fn side(&self, mark: Mark) -> Side<'_> {
        let Threats { fives, fours } = self.threats[mark as usize];
        Side { mark, lanes: &self.lanes, table: self.patterns[mark as usize], fives, fours }
    }

    /// The side to move.
    #[inline(always)]
    pub fn mover(&self) -> Side<'_> {
        self.side(self.turn)
    }

    /// The side that has just moved.
    #[inline(always)]
    pub fn opponent(&self) -> Side<'_> {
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
        let is_live = |square| {
            Mark::BOTH.into_iter().any(|it| self.side(it).patterns(square) != CellPatterns::DEAD)
        };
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
        vectorised(
            #[inline(always)]
            || self.place(self.turn, mv),
        );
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

    #[inline(always)]
    fn place(&mut self, mark: Mark, square: Square) {
        self.empty.set(square, false);
        self.near = self.near | Bitboard::around(square);
        self.marks += 1;
        self.key ^= key_of(mark, square);
        self.lanes.place(mark, square);
        self.threats = [
            self.side(Mark::X).threats_after(mark, square),
            self.side(Mark::O).threats_after(mark, square),
        ];
    }
}

/// A random-looking number for each mark on each cell.
fn key_of(mark: Mark, square: Square) -> u64 {
    scramble(2 * square.index() as u64 + mark as u64 + 1)
}
