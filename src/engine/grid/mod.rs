use fastrand::Rng;

use super::{Budget, Level, Rated, Search};
use crate::rules::{Grid, Move};

impl Search for Grid {
    fn best(&self, _: &Budget, _: &mut Rng) -> Rated {
        todo!()
    }

    fn rate(&self, _: &Budget) -> Vec<Rated> {
        todo!()
    }

    fn casual(&self, _: Level, _: &mut Rng) -> Move {
        todo!()
    }
}
