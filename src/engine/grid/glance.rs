//! The board as a weak player sees it on one turn, with some of its lines overlooked.

use fastrand::Rng;

use super::bitboard::Square;
use super::board::Board;
use super::lane::{Direction, span};
use super::pattern::Pattern;
use crate::engine::levels::{Curve, Skill};
use crate::rules::{Mark, Places};

/// How often it overlooks three of the opponent's marks side by side in a row, in percent.
const OVERSIGHT: Curve = [95, 58, 0, 0, 0];
/// How often it overlooks a line of its own, as a percentage of that.
const OWN_OVERSIGHT: Curve = [65, 20, 20, 20, 20];

pub struct Glance<'a> {
    board: &'a Board,
    skill: Skill,
    /// From 0 to 99 for each lane, so that a line is missed at both of its ends or at neither.
    attention: [[i32; Direction::LANES]; 4],
}

impl<'a> Glance<'a> {
    pub fn new(board: &'a Board, skill: Skill, rng: &mut Rng) -> Self {
        let attention = Direction::ALL.map(|_| std::array::from_fn(|_| rng.i32(0..100)));
        Self { board, skill, attention }
    }

    /// What `mark` would make on this cell in each direction, as far as that is noticed.
    pub fn patterns(&self, mark: Mark, square: Square) -> [Pattern; 4] {
        let patterns = self.board.side(mark).patterns(square);
        Direction::ALL.map(|direction| {
            let (pattern, (lane, _)) = (patterns.get(direction), direction.locate(square));
            let attention = self.attention[direction as usize][usize::from(lane)];
            let is_seen = attention >= self.oversight(mark, square, direction, pattern);
            if is_seen { pattern } else { pattern.min(Pattern::One) }
        })
    }

    pub fn touches_a_mark(&self, square: Square) -> bool {
        let lanes = Mark::BOTH.map(|mark| Direction::ALL.map(|it| self.marks(mark, square, it)));
        lanes.into_iter().flatten().any(|(marks, place)| marks & span(place, 1) != 0)
    }

    /// A diagonal and a line with a gap are easier to miss. A four and one's own line are harder.
    fn oversight(&self, mark: Mark, square: Square, direction: Direction, pattern: Pattern) -> i32 {
        let (marks, place) = self.marks(mark, square, direction);
        let near = marks & span(place, self.board.lanes.goals[mark].length - 1);
        let has_gap = near & near >> 2 & !(near >> 1) != 0;
        let factors = [
            (matches!(direction, Direction::Falling | Direction::Rising), 150),
            (has_gap, 150),
            (pattern == Pattern::Five, 40),
            (mark == self.board.turn, self.skill.of(OWN_OVERSIGHT)),
        ];
        let factors = factors.into_iter().filter(|&(applies, _)| applies);
        factors.fold(self.skill.of(OVERSIGHT), |chance, (_, percent)| chance * percent / 100)
    }

    /// One player's marks on a lane through the cell, and the cell's place there.
    fn marks(&self, mark: Mark, square: Square, direction: Direction) -> (Places, u8) {
        let (lane, place) = direction.locate(square);
        (self.board.lanes.get(mark, direction, lane).marks, place)
    }
}
