//! Play on boards larger than 3×3: gomoku and custom games.
//!
//! Two searches share one [`board`]. The [`prover`] says what is certain, and the [`lookahead`]
//! guesses the rest. [`expert`] divides its time between them, and [`casual`] plays by eye.

mod attack;
mod board;
mod casual;
mod effort;
mod expert;
mod judge;
mod lane;
mod lookahead;
mod pattern;
mod prover;
mod spots;
mod standing;
#[cfg(test)]
mod tests;
mod threat;
mod work;

use fastrand::Rng;

use self::board::Board;
use self::expert::Expert;
use self::spots::Spot;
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
