use fastrand::Rng;

use super::{Budget, Level, Rated, Search};
use crate::rules::{Move, Ultimate};

impl Search for Ultimate {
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
