//! Fits a search's constants by simultaneous perturbation (Spall's SPSA).
//!
//! In each trial every constant is moved up or down at random, and the result plays a pair of games
//! against its opposite. The constants then shift a little towards the winner.

use fastrand::Rng;

use super::games::{self, Game};
use super::parallel;
use crate::engine::Limits;
use crate::engine::tunable::Tunable;
use crate::rules::{Mode, Position};

/// How many trials are played before the constants shift.
const TRIALS: usize = 24;
/// The share of its step that a constant shifts for one won game, at first.
const RATE: f32 = 0.05;
/// A game this long is going nowhere.
const LONGEST: usize = 70;

pub fn fit<T: Tunable>(mode: Mode, rounds: usize, nodes: u64) -> T {
    let mut rng = Rng::with_seed(0);
    // How many of its steps each constant lies from where it started.
    let mut shifts = vec![0.0; T::UNTUNED.clone().constants().len()];
    for round in 0..rounds {
        let seeds = [(); TRIALS].map(|()| rng.u64(..));
        let trial = |&seed: &u64| trial::<T>(mode, &shifts, nodes, &mut Rng::with_seed(seed));
        let rate = RATE * (1.2 - round as f32 / rounds as f32);
        for slopes in parallel::map(&seeds, trial) {
            shifts.iter_mut().zip(slopes).for_each(|(shift, slope)| *shift += rate * slope);
        }
        println!("round {}: {shifts:.2?}", round + 1);
    }
    shifted(shifts)
}

/// For each constant, by how many games a higher value beat a lower one.
fn trial<T: Tunable>(mode: Mode, shifts: &[f32], nodes: u64, rng: &mut Rng) -> Vec<f32> {
    let signs: Vec<f32> = shifts.iter().map(|_| if rng.bool() { 1.0 } else { -1.0 }).collect();
    let moved =
        |way: f32| shifted::<T>(shifts.iter().zip(&signs).map(|(it, sign)| it + way * sign));
    let (one, other, opening) = (moved(1.0), moved(-1.0), level_opening::<T>(mode, rng));
    let [as_first, against_first] = [[one, other], [other, one]]
        .map(|players| Game::play(players, &opening, nodes, LONGEST, rng).points(opening.turn()));
    signs.iter().map(|sign| sign * (as_first - against_first)).collect()
}

/// A lopsided opening would be won by the same side in both games, and so would show nothing.
fn level_opening<T: Tunable>(mode: Mode, rng: &mut Rng) -> Position {
    loop {
        let opening = games::opening(mode, rng);
        let (_, score) = T::UNTUNED.search(&opening, &Limits::nodes(1_000), rng);
        if (0.35..0.65).contains(&score.chance()) {
            return opening;
        }
    }
}

fn shifted<T: Tunable>(shifts: impl IntoIterator<Item = f32>) -> T {
    let mut tuned = T::UNTUNED;
    for ((constant, step), shift) in tuned.constants().into_iter().zip(shifts) {
        *constant = (*constant + (step as f32 * shift).round() as i32).max(0);
    }
    tuned
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::score::Score;
    use crate::engine::ultimate::Reductions;
    use crate::rules::Move;

    /// Searches with as many nodes as its one constant says.
    #[derive(Clone, Copy)]
    struct Nodes(i32);

    impl Tunable for Nodes {
        const UNTUNED: Self = Self(60);

        fn constants(&mut self) -> Vec<(&mut i32, i32)> {
            vec![(&mut self.0, 55)]
        }

        fn search(&self, position: &Position, _: &Limits, rng: &mut Rng) -> (Move, Score) {
            Reductions::TUNED.search(position, &Limits::nodes(self.0 as u64), rng)
        }
    }

    #[test]
    fn a_constant_moves_the_way_that_wins() {
        assert!(fit::<Nodes>(Mode::Ultimate, 1, 0).0 > Nodes::UNTUNED.0 + 10);
    }
}
