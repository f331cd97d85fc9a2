//! Fits the chances that the engine reports to the points that it goes on to score.

use fastrand::Rng;

use super::games::{self, Game};
use super::parallel;
use crate::engine::grid::{Calibration, Pruning};
use crate::engine::score::Score;
use crate::engine::trainable::value_loss;
use crate::engine::tunable::Tunable;
use crate::engine::ultimate::Reductions;
use crate::engine::weights::add;
use crate::rules::{Mode, Position};

/// Some terms, which should add up to the log-odds of the points that were then scored.
type Sample<const N: usize> = ([f32; N], f32);

pub fn print(games: u64, nodes: u64) {
    for mode in [Mode::Gomoku, Mode::Renju] {
        let samples = samples(Pruning::TUNED, mode, games, nodes, Calibration::terms_of);
        println!("{mode:?}: {:.2?}", Calibration(regress(&samples)));
    }
    let samples = samples(Reductions::TUNED, Mode::Ultimate, games, nodes, |it, _| [it.log_odds()]);
    println!("Ultimate: confidence {:.2}", regress(&samples)[0]);
}

fn samples<const N: usize>(
    player: impl Tunable,
    mode: Mode,
    games: u64,
    nodes: u64,
    terms: fn(Score, &Position) -> [f32; N],
) -> Vec<Sample<N>> {
    let play = |&seed: &u64| {
        let mut rng = Rng::with_seed(seed);
        let opening = games::opening(mode, &mut rng);
        let game = Game::play([player; 2], &opening, nodes, usize::MAX, &mut rng);
        let sample = |(at, score): &(Position, Score)| (terms(*score, at), game.points(at.turn()));
        Vec::from_iter(game.guesses.iter().map(sample))
    };
    parallel::map(&Vec::from_iter(0..games), play).concat()
}

/// Logistic regression, by gradient descent.
fn regress<const N: usize>(samples: &[Sample<N>]) -> [f32; N] {
    const STEPS: usize = 2_000;
    const RATE: f32 = 2.0;
    let mut factors = [0.0; N];
    for _ in 0..STEPS {
        let mut gradient = [0.0; N];
        for (terms, points) in samples {
            let log_odds = terms.iter().zip(factors).map(|(term, factor)| term * factor).sum();
            add(&mut gradient, terms, value_loss(log_odds, *points).1);
        }
        add(&mut factors, &gradient, -RATE / samples.len() as f32);
    }
    factors
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_regression_finds_the_factors_behind_its_samples() {
        let sample = |[one, other]: [f32; 2]| {
            ([one, other], Score::estimate(1.5 * one - 0.5 * other).chance())
        };
        let found = regress(&[[1.0, 0.0], [-0.5, 1.0], [0.3, 1.0]].map(sample));
        assert_eq!(found.map(|factor| (100.0 * factor).round()), [150.0, -50.0]);
    }
}
