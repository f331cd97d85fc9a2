//! What a mark would make of the marks around it.
//!
//! The names are gomoku's, whatever the length of the line: a five wins, a four is one mark short
//! of a five, a three is one mark short of a four.

use std::sync::OnceLock;

use strum::VariantArray;

use super::lane::{Direction, Segment};
use crate::rules::{Goal, Overline, Shape};

/// What a mark makes in one direction. An open pattern can grow into an open four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Pattern {
    /// There is no room for a line.
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    /// Two cells complete it, so one block is not enough.
    OpenFour,
    /// For Black in renju: an overline, or two fours on one lane.
    Forbidden,
    Five,
}

impl Pattern {
    /// A rough worth. The lower levels choose by it, and df-pn orders its moves by it.
    pub const fn weight(self) -> u8 {
        const WEIGHTS: &[u8] = &[0, 1, 2, 4, 13, 12, 26, 24, 48, 0, 60];
        WEIGHTS[self as usize]
    }

    /// The number in its name.
    pub const fn length(self) -> i32 {
        (self as i32 + 1) / 2
    }

    /// The pattern that is one mark short of this one.
    const fn shorter(self) -> Self {
        match self {
            Self::Five => Self::Four,
            Self::OpenFour => Self::OpenThree,
            Self::Four => Self::Three,
            Self::OpenThree => Self::OpenTwo,
            Self::Three => Self::Two,
            Self::OpenTwo => Self::OpenOne,
            Self::Two | Self::OpenOne | Self::One => Self::One,
            Self::Dead | Self::Forbidden => Self::Dead,
        }
    }
}

/// What a mark on one cell makes in each of the four directions, in four bits each, so that all
/// four are tested at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellPatterns(u16);

impl CellPatterns {
    pub const DEAD: Self = Self(0);
    const EACH: u16 = 0x1111;

    #[inline(always)]
    pub fn new(patterns: [Pattern; 4]) -> Self {
        Self(patterns.into_iter().rfold(0, |later, pattern| later << 4 | pattern as u16))
    }

    pub fn get(self, direction: Direction) -> Pattern {
        Pattern::VARIANTS[usize::from(self.0 >> (4 * direction as u8) & 15)]
    }

    pub fn best(self) -> Pattern {
        Direction::ALL.into_iter().map(|way| self.get(way)).fold(Pattern::Dead, Pattern::max)
    }

    /// Whether it makes this pattern or a better one in any direction.
    pub fn has(self, least: Pattern) -> bool {
        self.reaching(least) != 0
    }

    /// In how many directions it does.
    pub fn count(self, least: Pattern) -> u32 {
        u32::from((self.reaching(least) >> 3).wrapping_mul(Self::EACH) >> 12)
    }

    /// The top bit of each direction that makes `least` or better, which must be above `One`.
    fn reaching(self, least: Pattern) -> u16 {
        let tops = 8 * Self::EACH;
        match least as u16 {
            least @ ..8 => (self.0 + (8 - least) * Self::EACH) & tops,
            least => self.0 & ((self.0 | tops) - (least - 8) * Self::EACH) & tops,
        }
    }

    /// Whether it threatens to win on two cells at once.
    pub fn is_fork(self) -> bool {
        self.has(Pattern::OpenFour) || self.count(Pattern::Four) > 1
    }

    /// Whether renju could forbid it. Only the rules can say whether two threes are real.
    pub fn may_be_forbidden(self) -> bool {
        let (threes, fours) = (self.count(Pattern::OpenThree), self.count(Pattern::Four));
        !self.has(Pattern::Five)
            && (self.has(Pattern::Forbidden) || fours > 1 || threes > fours + 1)
    }

    /// Squared, because patterns that cross are worth more than the same patterns apart.
    pub fn worth(self) -> i32 {
        Direction::ALL.into_iter().map(|way| i32::from(self.get(way).weight())).sum::<i32>().pow(2)
    }
}

/// How far away a mark can change a pattern. To tell an overline it must see one cell past the line.
pub fn reach(goal: Goal) -> u8 {
    goal.length - u8::from(goal.overline == Overline::Wins)
}

/// The pattern of every segment, for one way of winning.
pub struct Patterns([Pattern; Segment::COUNT]);

impl Patterns {
    /// Worked out on first use.
    pub fn of(goal: Goal) -> &'static Self {
        const LINES: usize = Shape::MAX_LINE as usize + 1;
        static TABLES: [[OnceLock<Box<Patterns>>; 3]; LINES] =
            [const { [const { OnceLock::new() }; 3] }; LINES];
        TABLES[usize::from(goal.length)][goal.overline as usize]
            .get_or_init(|| Box::new(Self::new(goal)))
    }

    pub fn get(&self, segment: Segment) -> Pattern {
        self.0[segment.index()]
    }

    fn new(goal: Goal) -> Self {
        let mut table = Self([Pattern::Dead; Segment::COUNT]);
        for segment in Segment::all() {
            let (lane, cell) = segment.marked(goal);
            let grown = segment.grown().map(|grown| table.get(grown));
            table.0[segment.index()] = if lane.line_through(cell).is_some() {
                Pattern::Five
            } else if goal.overline == Overline::Forbidden
                && (lane.has_overline(cell) || lane.fours(cell) > 1)
            {
                Pattern::Forbidden
            } else if grown.clone().filter(|&pattern| pattern == Pattern::Five).count() > 1 {
                Pattern::OpenFour
            } else {
                grown.map(Pattern::shorter).max().unwrap_or(Pattern::Dead)
            };
        }
        table
    }
}
