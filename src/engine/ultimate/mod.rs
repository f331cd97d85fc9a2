//! Play in Ultimate, by alpha-beta search.

mod board;
mod cells;
mod judge;
mod memory;
mod root;
mod score;
mod search;

use fastrand::Rng;

use super::{Budget, Level, Rated, Search, Value};
use crate::rules::{Move, Ultimate};
use root::{Candidate, DEEPEST};
use search::Searcher;

impl Search for Ultimate {
    fn best(&self, budget: &Budget, rng: &mut Rng) -> Rated {
        let mut searcher = Searcher::new(budget);
        let mut candidates = Candidate::all(&self.into(), &searcher);
        candidates.sort_by_cached_key(|_| rng.u32(..));
        let proven = root::find_best(&mut candidates, &mut searcher).is_ok();
        let best = candidates[0].rated();
        match best.value {
            Value::Draw | Value::Loss(_) if !proven => {
                Rated { value: Value::Estimate(best.value.share()), ..best }
            }
            _ => best,
        }
    }

    fn rate(&self, budget: &Budget) -> Vec<Rated> {
        let mut searcher = Searcher::new(budget);
        let mut candidates = Candidate::all(&self.into(), &searcher);
        let _ = (1..=DEEPEST).try_for_each(|depth| {
            candidates.iter_mut().try_for_each(|candidate| candidate.deepen(&mut searcher, depth))
        });
        candidates.iter().map(Candidate::rated).collect()
    }

    fn casual(&self, level: Level, rng: &mut Rng) -> Move {
        let (depth, blur) = match level {
            Level::Easy => (0, 1000),
            Level::Medium => (1, 300),
            Level::Hard | Level::Expert => (4, 50),
        };
        let mut searcher = Searcher::untimed();
        let mut candidates = Candidate::all(&self.into(), &searcher);
        if depth > 0 {
            let _ = candidates
                .iter_mut()
                .try_for_each(|candidate| candidate.deepen(&mut searcher, depth));
        }
        candidates
            .sort_by_cached_key(|candidate| -candidate.verdict.score + rng.u32(..blur) as i16);
        candidates[0].spot.into()
    }
}
