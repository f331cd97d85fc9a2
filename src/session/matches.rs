//! A match: games until one side has won more than half of an agreed number.

use serde::{Deserialize, Serialize};

use crate::rules::{Mark, Outcome, PerMark};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct BestOf(u16);

impl BestOf {
    pub const OFFERED: [Self; 3] = [Self(3), Self(5), Self(7)];
    pub const MOST: u16 = 999;

    /// `None` unless it is 1 to [`Self::MOST`].
    pub fn new(games: i64) -> Option<Self> {
        u16::try_from(games).ok().filter(|games| (1..=Self::MOST).contains(games)).map(Self)
    }

    pub fn games(self) -> u16 {
        self.0
    }

    /// The wins that take the match, and so the number of stars on a card.
    pub fn to_win(self) -> u16 {
        self.0 / 2 + 1
    }
}

impl TryFrom<i64> for BestOf {
    type Error = &'static str;

    fn try_from(games: i64) -> Result<Self, Self::Error> {
        Self::new(games).ok_or("not a match's length")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub best_of: BestOf,
    pub wins: PerMark<u16>,
}

impl Match {
    pub fn new(best_of: BestOf) -> Self {
        Self { best_of, wins: PerMark::default() }
    }

    pub fn winner(self) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.wins[mark] >= self.best_of.to_win())
    }

    pub fn has_begun(self) -> bool {
        self.wins != PerMark::default()
    }

    /// A draw changes nothing, so it is replayed.
    pub(super) fn after(mut self, outcome: Outcome) -> Self {
        if let (Outcome::Win(mark), None) = (outcome, self.winner()) {
            self.wins[mark] += 1;
        }
        self
    }

    /// Where the next game starts from: here, or a rematch.
    pub(super) fn carried_on(self) -> Self {
        if self.winner().is_some() { Self::new(self.best_of) } else { self }
    }
}
