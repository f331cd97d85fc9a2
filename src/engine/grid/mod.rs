//! Play on boards larger than 3×3: gomoku and custom games.
//!
//! Two searches share one [`board`]. The [`dfpn`] says what is certain, and the [`search`]
//! guesses the rest. [`expert`] divides its time between them, and [`casual`] plays by eye.

mod bitboard;
mod board;
mod casual;
mod dfpn;
mod eval;
mod expert;
mod lane;
mod pattern;
mod search;
mod solver;
#[cfg(test)]
mod tests;
mod vcf;

use fastrand::Rng;

use self::bitboard::Spot;
use self::board::Board;
use self::expert::Expert;
use super::{Level, Limits, Rated, Search, Value};
use crate::rules::{Grid, Move};

impl Search for Grid {
    fn best(&self, limits: &Limits, rng: &mut Rng) -> Rated {
        rated(Expert::new(&Board::new(self), limits, rng).best())
    }

    fn rate(&self, limits: &Limits) -> Vec<Rated> {
        let values = Expert::new(&Board::new(self), limits, &mut Rng::with_seed(0)).rate();
        values.into_iter().map(rated).collect()
    }

    fn casual(&self, level: Level, rng: &mut Rng) -> Move {
        casual::choose(&Board::new(self), level, rng).into()
    }
}

fn rated((spot, value): (Spot, Value)) -> Rated {
    Rated { spot: spot.into(), value }
}
