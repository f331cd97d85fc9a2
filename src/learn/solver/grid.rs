//! Gomoku and custom boards. A cell matters only if it lies in a lane, a run of cells as long as
//! the winning line, that somebody can fill in the moves that are left. Any other move is a pass.

use std::cmp::Reverse;

use crate::rules::{Grid, Mark, Move, PerMark, Rule, STEPS};

/// What a mark that spoils a lane adds to the marks that it lacks.
const SPOILT: i8 = 10;
/// No lane lacks this many, even when every cell in it and beside it is spoilt.
const MOST_LACKED: usize = 100;

pub struct Board {
    size: u8,
    is_taken: Vec<bool>,
    /// The cells of each lane.
    lanes: Vec<Vec<usize>>,
    missing: PerMark<MissingMarks>,
    /// For each cell, the lanes that it lies in.
    through: Vec<Vec<usize>>,
    /// Under the exact rule, the lanes that a mark on each cell would make too long.
    beside: Vec<Vec<usize>>,
}

/// How many marks one player lacks in each lane.
#[derive(Clone)]
struct MissingMarks {
    lacks: Vec<i8>,
    /// How many lanes lack each number, which spares most searches of the lanes.
    tally: [usize; MOST_LACKED],
}

impl MissingMarks {
    fn add(&mut self, lanes: &[usize], change: i8) {
        for &lane in lanes {
            self.tally[self.lacks[lane] as usize] -= 1;
            self.lacks[lane] += change;
            self.tally[self.lacks[lane] as usize] += 1;
        }
    }

    /// The lanes that this many marks would fill, with how many each lacks.
    fn within(&self, turns: u8) -> impl Iterator<Item = (usize, i8)> {
        let lanes = self.lacks.iter().copied().enumerate();
        lanes.filter(move |&(_, lacks)| lacks as u8 <= turns).take(self.count_within(turns))
    }

    fn count_within(&self, turns: u8) -> usize {
        self.tally[..=turns.min(SPOILT as u8 - 1).into()].iter().sum()
    }
}

impl Board {
    pub fn new(game: &Grid) -> Self {
        let (size, line) = (game.shape.size(), game.shape.line() as i8);
        let area = usize::from(size).pow(2);
        let (mut through, mut beside) = (vec![Vec::new(); area], vec![Vec::new(); area]);
        let mut lanes = Vec::new();
        for start in Move::all(size) {
            for (down, right) in STEPS {
                let at =
                    |step: i8| Some(index(start.shifted(down * step, right * step, size)?, size));
                let Some(lane) = (0..line).map(at).collect::<Option<Vec<_>>>() else { continue };
                lane.iter().for_each(|&cell| through[cell].push(lanes.len()));
                if game.rule == Rule::Exact {
                    let ends = [-1, line].into_iter().filter_map(at);
                    ends.for_each(|cell| beside[cell].push(lanes.len()));
                }
                lanes.push(lane);
            }
        }
        let mut missing = MissingMarks { lacks: vec![line; lanes.len()], tally: [0; MOST_LACKED] };
        missing.tally[line as usize] = lanes.len();
        let missing = PerMark { x: missing.clone(), o: missing };
        let mut board = Self { size, is_taken: vec![false; area], lanes, missing, through, beside };
        for mv in Move::all(size) {
            game.mark_at(mv).into_iter().for_each(|mark| board.toggle(index(mv, size), mark));
        }
        board
    }

    pub fn index(&self, mv: Move) -> usize {
        index(mv, self.size)
    }

    /// Whether `mark`, who is to move, can force a win within this many moves.
    pub fn attack(&mut self, mark: Mark, turns: u8) -> bool {
        if self.missing[mark].count_within(turns) == 0 {
            return false;
        }
        self.can_win_at_once(mark)
            || (self.moves(mark, turns, turns - 1).into_iter())
                .any(|cell| self.with(cell, mark, |board| !board.defend(mark.other(), turns - 1)))
    }

    /// Whether `mark`, who is to move, can outlast this many moves of the opponent's.
    pub fn defend(&mut self, mark: Mark, turns: u8) -> bool {
        // Where a pass would do, so would a move.
        self.can_win_at_once(mark)
            || !self.attack(mark.other(), turns)
            || (self.moves(mark, turns, turns).into_iter())
                .any(|cell| self.with(cell, mark, |board| !board.attack(mark.other(), turns)))
    }

    /// Asks a question with one more mark on the board.
    pub fn with<T>(&mut self, cell: usize, mark: Mark, ask: impl FnOnce(&mut Self) -> T) -> T {
        self.toggle(cell, mark);
        let answer = ask(self);
        self.toggle(cell, mark);
        answer
    }

    fn can_win_at_once(&self, mark: Mark) -> bool {
        self.missing[mark].count_within(1) > 0
    }

    /// The cells that matter when each side has so many moves left, the likeliest first.
    fn moves(&self, mark: Mark, own_turns: u8, their_turns: u8) -> Vec<usize> {
        if let Some((lane, _)) = self.missing[mark.other()].within(1).next() {
            return self.free_cells(lane).collect();
        }
        let mut weights = vec![0_u32; self.is_taken.len()];
        for (mark, turns) in [(mark, own_turns), (mark.other(), their_turns)] {
            for (lane, lacks) in self.missing[mark].within(turns) {
                self.free_cells(lane).for_each(|cell| weights[cell] += 1 << (3 * (6 - lacks)));
            }
        }
        let mut cells: Vec<_> = (0..weights.len()).filter(|&cell| weights[cell] > 0).collect();
        cells.sort_by_key(|&cell| Reverse(weights[cell]));
        cells
    }

    fn free_cells(&self, lane: usize) -> impl Iterator<Item = usize> {
        self.lanes[lane].iter().copied().filter(|&cell| !self.is_taken[cell])
    }

    /// Places a mark, or takes it back.
    fn toggle(&mut self, cell: usize, mark: Mark) {
        self.is_taken[cell] ^= true;
        let sign = if self.is_taken[cell] { 1 } else { -1 };
        self.missing[mark].add(&self.through[cell], -sign);
        self.missing[mark].add(&self.beside[cell], sign * SPOILT);
        self.missing[mark.other()].add(&self.through[cell], sign * SPOILT);
    }
}

fn index(mv: Move, size: u8) -> usize {
    usize::from(mv.row()) * usize::from(size) + usize::from(mv.column())
}
