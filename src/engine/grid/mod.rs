//! Play on boards larger than 3×3: gomoku and custom games.

mod attack;
mod board;
mod casual;
mod effort;
mod expert;
mod lane;
mod lookahead;
mod pattern;
mod prover;
mod spots;
mod table;
mod threat;

use fastrand::Rng;

use self::board::Board;
use self::expert::Expert;
use super::{Budget, Level, Rated, Search};
use crate::rules::{Grid, Move};

impl Search for Grid {
    fn best(&self, budget: &Budget, rng: &mut Rng) -> Rated {
        Expert::new(&Board::new(self), budget, rng).best()
    }

    fn rate(&self, budget: &Budget) -> Vec<Rated> {
        Expert::new(&Board::new(self), budget, &mut Rng::with_seed(0)).rate()
    }

    fn casual(&self, level: Level, rng: &mut Rng) -> Move {
        casual::choose(&Board::new(self), level, rng).into()
    }
}
