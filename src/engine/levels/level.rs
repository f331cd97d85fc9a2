//! A level's number and its name.

use crate::rules::keyword::Keyword;

/// How well the computer plays, from 1 to 20.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    pub const COUNT: usize = 20;
    pub const LOWEST: Self = Self(1);
    pub const EASY: Self = Self(3);
    pub const MEDIUM: Self = Self(8);
    pub const HARD: Self = Self(13);
    pub const EXPERT: Self = Self(20);
    /// Those that go by a word.
    pub const NAMED: [Self; 4] = [Self::EASY, Self::MEDIUM, Self::HARD, Self::EXPERT];

    pub const fn number(self) -> u8 {
        self.0
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl Keyword for Level {
    const ALL: &[Self] = &{
        let (mut all, mut index) = ([Self::LOWEST; Self::COUNT], 0);
        while index < Self::COUNT {
            all[index] = Self(index as u8 + 1);
            index += 1;
        }
        all
    };
    const ALIASES: &[(&str, Self)] =
        &[("3", Self::EASY), ("8", Self::MEDIUM), ("13", Self::HARD), ("20", Self::EXPERT)];

    fn keyword(self) -> &'static str {
        [
            "1", "2", "easy", "4", "5", "6", "7", "medium", "9", "10", "11", "12", "hard", "14",
            "15", "16", "17", "18", "19", "expert",
        ][self.index()]
    }
}
