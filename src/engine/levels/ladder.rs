//! One mode's levels: how each plays, and how strong that makes it.

use super::{Level, Skill};
use crate::rules::keyword::Keyword;

/// Ratings are Elo's: 400 points are odds of ten to one. Level 1 has 0.
#[derive(Debug, PartialEq, Eq)]
pub struct Ladder {
    /// Of each level below Expert.
    pub skills: [u16; Level::COUNT - 1],
    pub ratings: [i16; Level::COUNT],
    /// What moving first is worth at each level.
    pub first_move: [i16; Level::COUNT],
}

impl Ladder {
    /// A level that is this much stronger than another takes 55% of the points.
    const NOTICEABLE: i16 = 35;

    /// Expert has none: it plays as well as it can.
    pub fn skill(&self, level: Level) -> Option<Skill> {
        self.skills.get(level.index()).copied().map(Skill)
    }

    pub fn rating(&self, level: Level) -> f64 {
        self.ratings[level.index()].into()
    }

    pub fn first_move(&self, level: Level) -> f64 {
        self.first_move[level.index()].into()
    }

    /// The levels that are offered, lowest first: those with a name, and between them as many as
    /// can be told apart.
    pub fn stops(&self) -> Vec<Level> {
        let rating = |level: Level| self.ratings[level.index()];
        let differ = |lower, higher| rating(higher) - rating(lower) >= Self::NOTICEABLE;
        let mut stops: Vec<Level> = Vec::new();
        for &level in Level::ALL {
            let named = Level::NAMED.into_iter().find(|&it| it >= level).unwrap_or(Level::EXPERT);
            let is_distinct =
                differ(level, named) && stops.last().is_none_or(|&it| differ(it, level));
            stops.extend((level == named || is_distinct).then_some(level));
        }
        stops
    }
}
