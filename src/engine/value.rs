//! What a position or a move is worth.

use std::cmp::Ordering;

use strum::IntoStaticStr;

use crate::rules::{Mark, Move, Outcome};

/// The worth of a position to the side to move, or of a move to the side that makes it.
/// Greater is better: a faster win, a slower loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Value {
    /// Proven: the game ends within this many marks, the rated move included.
    Win(u8),
    /// Proven.
    Draw,
    /// Proven: the game ends within this many marks, the rated move included.
    Loss(u8),
    /// Not proven: the share of the point to expect, from 1 to 99.
    #[strum(serialize = "unknown")]
    Estimate(u8),
}

/// A value rounded to the likeliest result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExpectedResult {
    Loss,
    Draw,
    Win,
}

/// A move, and what it is worth to the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedMove {
    pub mv: Move,
    pub value: Value,
}

/// A move, what it is worth to the player who makes it, and how play is expected to go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub mv: Move,
    pub value: Value,
    /// Legal moves, starting with `mv`. After a proven win or loss they run to the end of the
    /// game, which comes within the value's plies.
    pub line: Vec<Move>,
}

impl Analysis {
    /// Of the first move of `line`, which must have one.
    pub fn new(value: Value, line: impl IntoIterator<Item: Into<Move>>) -> Self {
        let line: Vec<_> = line.into_iter().map(Into::into).collect();
        Self { mv: line[0], value, line }
    }

    /// The same future, seen by the opponent whose move `mv` led here.
    pub fn a_move_earlier(self, mv: Move) -> Self {
        Self { mv, value: self.value.a_move_earlier(), line: [vec![mv], self.line].concat() }
    }

    pub fn rated(&self) -> RatedMove {
        RatedMove { mv: self.mv, value: self.value }
    }
}

impl Value {
    /// An estimate counts as a likely win from here up.
    const LIKELY: u8 = 70;

    /// What a finished game is worth to `mark`.
    pub fn of(outcome: Outcome, mark: Mark) -> Self {
        match outcome.winner() {
            Some(winner) if winner == mark => Self::Win(0),
            Some(_) => Self::Loss(0),
            None => Self::Draw,
        }
    }

    /// The same future, seen by the opponent whose move led here.
    pub fn a_move_earlier(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies.saturating_add(1)),
            Self::Draw => Self::Draw,
            Self::Loss(plies) => Self::Win(plies.saturating_add(1)),
            Self::Estimate(share) => Self::Estimate(100 - share),
        }
    }

    pub fn is_proven(self) -> bool {
        !matches!(self, Self::Estimate(_))
    }

    pub fn plies(self) -> Option<u8> {
        match self {
            Self::Win(plies) | Self::Loss(plies) => Some(plies),
            Self::Draw | Self::Estimate(_) => None,
        }
    }

    /// The share of the point to expect, from 0 to 100.
    pub fn share(self) -> u8 {
        match self {
            Self::Win(_) => 100,
            Self::Draw => 50,
            Self::Loss(_) => 0,
            Self::Estimate(share) => share,
        }
    }

    /// The points to expect, a draw counting half. Only a proof gives 0 or 1.
    pub fn chance(self) -> f64 {
        f64::from(self.share()) / 100.0
    }

    pub fn expected_result(self) -> ExpectedResult {
        match self.share() {
            share if share >= Self::LIKELY => ExpectedResult::Win,
            share if share <= 100 - Self::LIKELY => ExpectedResult::Loss,
            _ => ExpectedResult::Draw,
        }
    }

    /// Orders values of equal share: a proof outranks an estimate.
    fn tie_break(self) -> i16 {
        match self {
            Self::Win(plies) => 256 - i16::from(plies),
            Self::Draw => 1,
            Self::Estimate(_) => 0,
            Self::Loss(plies) => i16::from(plies) - 256,
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.share(), self.tie_break()).cmp(&(other.share(), other.tie_break()))
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
