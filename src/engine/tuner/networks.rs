//! Trains a network. Each generation plays itself, and then learns to predict what its searches
//! found.

use std::collections::VecDeque;
use std::path::Path;
use std::{fs, io};

use fastrand::Rng;

use super::parallel;
use crate::engine::trainable::{SelfPlayMove, Trainable};
use crate::engine::weights;

/// How much of a position's target comes from the rest of the game, and not its own search: the λ
/// of TD(λ).
const TD_LAMBDA: f32 = 0.8;
/// How often the last generation goes over all the samples that are kept. Without that its own,
/// which are the best, would hardly be learnt from.
const LAST_EPOCHS: usize = 3;
/// The files hold nothing larger.
const LARGEST_WEIGHT: f32 = 7.9;

/// How long a network trains, and on how much.
pub struct Schedule {
    pub generations: usize,
    /// How many samples each generation adds.
    pub samples: usize,
    /// How often a sample is learnt from, on average.
    pub repeats: usize,
    /// For each move. A network gets fewer until it has come half the way.
    pub nodes: u64,
    /// How much of the way from ignorance the first weights have already come, from 0 to 1.
    pub head_start: f32,
}

/// Writes the weights to the `file` after each generation.
pub fn train<M: Trainable>(model: &M, schedule: &Schedule, file: &Path) -> io::Result<()> {
    let mut rng = Rng::with_seed(0);
    let mut weights = model.first_weights(&mut rng);
    let mut optimiser = Adam { moments: vec![(0.0, 1.0); weights.len()] };
    let mut replay = VecDeque::new();
    for generation in 1..=schedule.generations {
        let share = generation as f32 / schedule.generations as f32;
        let progress = schedule.head_start + (1.0 - schedule.head_start) * share;
        let nodes = (schedule.nodes as f32 * (0.1 + 1.8 * progress).min(1.0)) as u64;
        let network = model.network(&weights);
        let (mut games, kept) = (0, replay.len());
        while replay.len() < kept + schedule.samples {
            let seeds = [(); 64].map(|()| rng.u64(..));
            let play =
                |&seed: &u64| targets(model.play(&network, nodes, &mut Rng::with_seed(seed)));
            replay.extend(parallel::map(&seeds, play).into_iter().flatten());
            games += seeds.len();
        }
        // Early games are soon outgrown.
        let remembered = schedule.samples * (1 + generation * 3 / 5);
        replay.drain(..replay.len().saturating_sub(remembered));

        let draws = match generation == schedule.generations {
            true => replay.len() * LAST_EPOCHS,
            false => schedule.samples * schedule.repeats,
        };
        let (batches, mut loss) = (draws / M::BATCH, 0.0);
        for batch in 0..batches {
            let mut gradient = vec![0.0; weights.len()];
            for _ in 0..M::BATCH {
                let (sample, target) = &replay[rng.u32(..replay.len() as u32) as usize];
                loss += model.learn(&weights, sample, *target, &mut gradient, &mut rng);
            }
            // Large steps to explore, and small ones to settle before the next games.
            let rate = 0.004 * (1.3 - progress) * (1.0 - batch as f32 / batches as f32);
            optimiser.step(&mut weights, &gradient, rate);
            model.constrain(&mut weights);
        }
        fs::write(file, weights::encode(&weights))?;
        let loss = loss / (batches * M::BATCH) as f32;
        println!("generation {generation}: {games} games at {nodes} nodes, loss {loss:.4}");
    }
    Ok(())
}

/// A game's samples, each with the value to learn.
fn targets<Sample>(game: Vec<SelfPlayMove<Sample>>) -> Vec<(Sample, f32)> {
    let (mut samples, mut later) = (Vec::new(), None::<f32>);
    for turn in game.into_iter().rev() {
        let target = match later {
            Some(later) if !turn.explored => turn.chance + TD_LAMBDA * (1.0 - later - turn.chance),
            _ => turn.chance,
        };
        samples.extend(turn.sample.map(|sample| (sample, target)));
        later = Some(target);
    }
    samples
}

/// Kingma and Ba's gradient descent, which gives each weight a step size of its own.
struct Adam {
    /// The recent mean of each weight's gradient, and of its square.
    moments: Vec<(f32, f32)>,
}

impl Adam {
    fn step(&mut self, weights: &mut [f32], gradient: &[f32], rate: f32) {
        // Keeps the moments of an unused weight from becoming subnormal, which is slow.
        const TINY: f32 = 1e-12;
        for ((weight, slope), (mean, square)) in
            weights.iter_mut().zip(gradient).zip(&mut self.moments)
        {
            *mean += 0.1 * (slope + TINY - *mean);
            *square += 0.002 * (slope * slope + TINY - *square);
            let step = rate * (*mean / (square.sqrt() + 1e-3) + 0.01 * *weight);
            *weight = (*weight - step).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{grid, ultimate};
    use crate::rules::Rule::{Freestyle, Renju};

    /// Holds the gradient to the change in the loss along it.
    fn assert_gradient_is_right(model: &impl Trainable) {
        let mut rng = Rng::with_seed(1);
        let weights = model.first_weights(&mut rng);
        let game = model.play(&model.network(&weights), 20, &mut rng);
        let (sample, _) = &targets(game)[1];
        let loss = |weights: &[f32], gradient: &mut [f32]| {
            model.learn(weights, sample, 0.9, gradient, &mut Rng::with_seed(2))
        };
        let mut gradient = vec![0.0; weights.len()];
        let before = loss(&weights, &mut gradient);
        let rate = 0.002 / gradient.iter().map(|slope| slope * slope).sum::<f32>();
        let moved = weights.iter().zip(&gradient).map(|(weight, slope)| weight - rate * slope);
        let fall = before - loss(&moved.collect::<Vec<_>>(), &mut gradient);
        assert!((fall - 0.002).abs() < 0.0002, "the loss fell by {fall}");
    }

    #[test]
    fn the_gradients_are_those_of_the_losses() {
        assert_gradient_is_right(&grid::Model::new(5, Freestyle));
        assert_gradient_is_right(&grid::Model::new(5, Renju));
        assert_gradient_is_right(&ultimate::Model);
    }

    #[test]
    fn hindsight_stops_at_a_random_move() {
        let turn = |chance, explored| SelfPlayMove { sample: Some(()), chance, explored };
        let found = targets(vec![turn(0.25, true), turn(0.5, false), turn(1.0, false)]);
        assert_eq!(found, [((), 1.0), ((), 0.5 - TD_LAMBDA / 2.0), ((), 0.25)]);
    }

    #[test]
    fn training_repeats_exactly() {
        let folder = tempfile::tempdir().unwrap();
        let schedule =
            Schedule { generations: 1, samples: 64, repeats: 4, nodes: 5, head_start: 0.0 };
        let model = grid::Model::new(4, Freestyle);
        let [one, other] = ["one", "other"].map(|name| {
            train(&model, &schedule, &folder.path().join(name)).unwrap();
            fs::read(folder.path().join(name)).unwrap()
        });
        assert_eq!(one, other);
        assert_ne!(one, weights::encode(&model.first_weights(&mut Rng::with_seed(0))));
        assert_eq!(one.len(), include_bytes!("../../../assets/weights/line4.bin").len());
    }
}
