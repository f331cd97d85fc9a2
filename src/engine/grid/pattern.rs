//! What a mark would make of the marks around it.
//!
//! The names are gomoku's, whatever the length of the line: a five wins, a four is one mark short
//! of a five, a three is one mark short of a four.

use std::sync::OnceLock;

use super::lane::{Direction, Stretch};
use crate::rules::Shape;

/// What a mark makes in one direction. An open pattern can grow into an open four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    Five,
}

impl Pattern {
    /// Tuned by self-play. Four of them must fit in a byte.
    pub const fn weight(self) -> u8 {
        const WEIGHTS: &[u8] = &[0, 1, 2, 4, 13, 12, 26, 24, 48, 60];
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
            Self::Dead => Self::Dead,
        }
    }
}

/// What a mark on one cell makes in each of the four directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crossing {
    patterns: [Pattern; 4],
    /// The sum of their weights.
    weight: u8,
}

impl Crossing {
    pub const DEAD: Self = Self { patterns: [Pattern::Dead; 4], weight: 0 };

    pub fn get(self, direction: Direction) -> Pattern {
        self.patterns[direction as usize]
    }

    /// Returns the pattern that was there before.
    pub fn replace(&mut self, direction: Direction, pattern: Pattern) -> Pattern {
        let old = std::mem::replace(&mut self.patterns[direction as usize], pattern);
        self.weight = self.weight - old.weight() + pattern.weight();
        old
    }

    pub fn best(self) -> Pattern {
        self.patterns.into_iter().fold(Pattern::Dead, Pattern::max)
    }

    /// In how many directions it makes this pattern or a better one.
    pub fn count(self, least: Pattern) -> u32 {
        self.patterns.into_iter().filter(|&pattern| pattern >= least).count() as u32
    }

    /// Whether it threatens to win on two cells at once.
    pub fn is_fork(self) -> bool {
        self.best() >= Pattern::OpenFour || self.count(Pattern::Four) > 1
    }

    /// Squared, because patterns that cross are worth more than the same patterns apart.
    pub fn worth(self) -> i32 {
        i32::from(self.weight).pow(2)
    }
}

/// The pattern of every stretch, for one length of line.
pub struct Patterns(Vec<Pattern>);

impl Patterns {
    /// Enough for the longest stretch, and one more bit to show where it ends.
    const BITS: u32 = 2 * Shape::MAX_LINE as u32;

    /// Worked out on first use.
    pub fn for_line(line: u8) -> &'static Self {
        const LINES: usize = Shape::MAX_LINE as usize + 1;
        static TABLES: [OnceLock<Patterns>; LINES] = [const { OnceLock::new() }; LINES];
        TABLES[usize::from(line)].get_or_init(|| Self::new(line.into()))
    }

    pub fn get(&self, stretch: Stretch) -> Pattern {
        self.0[Self::index(stretch)]
    }

    fn index(stretch: Stretch) -> usize {
        (stretch.place << Self::BITS | 1 << stretch.length | stretch.marks) as usize
    }

    fn new(line: u32) -> Self {
        let mut table = Self(vec![Pattern::Dead; (line << Self::BITS) as usize]);
        for place in 0..line {
            for length in line..=place + line {
                // Fullest first, since a pattern is defined by those it can grow into.
                for marks in (0..1 << length).rev().filter(|marks| marks >> place & 1 == 1) {
                    let stretch = Stretch { length, place, marks };
                    table.0[Self::index(stretch)] = table.classify(stretch, line);
                }
            }
        }
        table
    }

    fn classify(&self, stretch: Stretch, line: u32) -> Pattern {
        let Stretch { length, marks, .. } = stretch;
        if (0..length).any(|start| (marks >> start).trailing_ones() >= line) {
            return Pattern::Five;
        }
        let gaps = (0..length).filter(|gap| marks >> gap & 1 == 0);
        let grown = gaps.map(|gap| self.get(Stretch { marks: marks | 1 << gap, ..stretch }));
        if grown.clone().filter(|&pattern| pattern == Pattern::Five).count() > 1 {
            return Pattern::OpenFour;
        }
        grown.max().map_or(Pattern::Dead, Pattern::shorter)
    }
}
