//! What a mark would make of the marks around it.
//!
//! The names are gomoku's, whatever the length of the line: a five wins, a four is one mark short
//! of a five, a three is one mark short of a four.

use std::sync::OnceLock;

use crate::rules::Shape;

/// What a mark makes in one direction. An open pattern can grow into an open four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    /// There is no room for a line.
    #[default]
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
    pub const fn weight(self) -> i32 {
        [0, 1, 2, 3, 6, 6, 12, 12, 24, 32][self as usize]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outlook(pub [Pattern; 4]);

impl Outlook {
    pub fn best(self) -> Pattern {
        self.0.into_iter().fold(Pattern::Dead, Pattern::max)
    }

    /// In how many directions it makes this pattern or a better one.
    pub fn count(self, least: Pattern) -> usize {
        self.0.into_iter().filter(|&pattern| pattern >= least).count()
    }

    /// Whether it threatens to win on two cells at once.
    pub fn is_fork(self) -> bool {
        self.best() >= Pattern::OpenFour || self.count(Pattern::Four) > 1
    }

    /// Squared, because patterns that cross are worth more than the same patterns apart.
    pub fn worth(self) -> i32 {
        self.0.into_iter().map(Pattern::weight).sum::<i32>().pow(2)
    }
}

/// The cells that could share a line with one cell, in one direction: they end at the edge, at an
/// opposing mark, or a line's length away.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub length: u32,
    /// Where the cell itself lies.
    pub place: u32,
    /// A bit for each of the player's marks, and one for the cell itself.
    pub marks: u32,
}

impl Stretch {
    const BITS: u32 = 2 * Shape::MAX_LINE as u32;

    fn index(self) -> usize {
        (self.place << Self::BITS | 1 << self.length | self.marks) as usize
    }
}

/// The pattern of every stretch, for one length of line.
pub struct Patterns(Vec<Pattern>);

impl Patterns {
    /// Worked out on first use.
    pub fn for_line(line: u8) -> &'static Self {
        const LINES: usize = Shape::MAX_LINE as usize + 1;
        static TABLES: [OnceLock<Patterns>; LINES] = [const { OnceLock::new() }; LINES];
        TABLES[usize::from(line)].get_or_init(|| Self::new(line.into()))
    }

    pub fn get(&self, stretch: Stretch) -> Pattern {
        self.0[stretch.index()]
    }

    fn new(line: u32) -> Self {
        let mut table = Self(vec![Pattern::Dead; (line << Stretch::BITS) as usize]);
        for place in 0..line {
            for length in line..=place + line {
                // Fullest first, since a pattern is defined by those it can grow into.
                for marks in (0..1 << length).rev().filter(|marks| marks >> place & 1 == 1) {
                    let stretch = Stretch { length, place, marks };
                    table.0[stretch.index()] = table.classify(stretch, line);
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
