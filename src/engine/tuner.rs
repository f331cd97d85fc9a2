//! Makes a network's weights from nothing but its own games.
//!
//! Each generation plays itself, and then learns to predict what its searches found. The
//! games are seeded and limited by nodes, so the result does not depend on the number of threads.

use std::collections::VecDeque;
use std::path::Path;
use std::{fs, io, thread};

use fastrand::Rng;

use super::trainable::{SelfPlayMove, Trainable};
use super::{grid, ultimate, weights};
use crate::rules::Rule::{Freestyle, Renju};

/// How much of a position's target comes from the rest of the game, and not its own search: the λ
/// of TD(λ).
const TD_LAMBDA: f32 = 0.8;
/// How many generations' games the replay buffer holds.
const REPLAY_GENERATIONS: usize = 10;
/// The files hold nothing larger.
const LARGEST_WEIGHT: f32 = 7.9;

/// How long a network trains, and on how much.
struct Schedule {
    generations: usize,
    /// The generation to stop at, which may be before the schedule has run its course.
    last: usize,
    /// How many samples each generation adds.
    samples: usize,
    /// How often a sample is learnt from, on average.
    repeats: usize,
    /// For each move of the last generation. The earlier ones, which know less, get fewer.
    nodes: u64,
}

/// Writes the weights called `name` into `folder`, after each generation, and stops at the `last`.
pub fn tune(name: &str, folder: &Path, last: Option<usize>) -> io::Result<()> {
    let file = folder.join(name).with_extension("bin");
    let schedule = |generations, samples, repeats, nodes| Schedule {
        generations,
        last: last.unwrap_or(generations).min(generations),
        samples,
        repeats,
        nodes,
    };
    match name {
        "line4" => train(&grid::Model::new(4, Freestyle), &schedule(12, 6_000, 10, 400), &file),
        "line5" => train(&grid::Model::new(5, Freestyle), &schedule(40, 20_000, 10, 2_000), &file),
        "line6" => train(&grid::Model::new(6, Freestyle), &schedule(16, 10_000, 10, 600), &file),
        "renju" => train(&grid::Model::new(5, Renju), &schedule(40, 20_000, 8, 2_000), &file),
        "ultimate" => train(&ultimate::Model, &schedule(50, 100_000, 12, 300), &file),
        _ => Err(io::Error::other("the weights are line4, line5, line6, renju and ultimate")),
    }
}

fn train<M: Trainable>(model: &M, schedule: &Schedule, file: &Path) -> io::Result<()> {
    let mut rng = Rng::with_seed(0);
    let mut weights = model.first_weights(&mut rng);
    let mut optimiser = Adam { moments: vec![(0.0, 1.0); weights.len()] };
    let mut replay = VecDeque::new();
    for generation in 1..=schedule.last {
        let progress = generation as f32 / schedule.generations as f32;
        let nodes = (schedule.nodes as f32 * (0.1 + 0.9 * progress)) as u64;
        let network = model.network(&weights);
        let (mut games, kept) = (0, replay.len());
        while replay.len() < kept + schedule.samples {
            let seeds = [(); 32].map(|()| rng.u64(..));
            replay.extend(self_play(model, &network, nodes, &seeds));
            games += seeds.len();
        }
        // Early games are soon outgrown.
        let remembered = schedule.samples * REPLAY_GENERATIONS.min(1 + generation / 2);
        replay.drain(..replay.len().saturating_sub(remembered));

        let (batches, mut loss) = (schedule.samples * schedule.repeats / M::BATCH, 0.0);
        for batch in 0..batches {
            let mut gradient = vec![0.0; weights.len()];
            for _ in 0..M::BATCH {
                let (sample, target) = &replay[rng.u32(..replay.len() as u32) as usize];
                loss += model.learn(&weights, sample, *target, &mut gradient, &mut rng);
            }
            // Large steps to explore, and small ones to settle before the next games.
            let rate = 0.004 * (1.1 - progress) * (1.0 - batch as f32 / batches as f32);
            optimiser.step(&mut weights, &gradient, rate);
            model.constrain(&mut weights);
        }
        fs::write(file, weights::encode(&weights))?;
        let loss = loss / (batches * M::BATCH) as f32;
        println!("generation {generation}: {games} games at {nodes} nodes, loss {loss:.4}");
    }
    Ok(())
}

/// A game for each seed, shared out among the cores, as samples with their targets.
fn self_play<M: Trainable>(
    model: &M,
    network: &M::Network,
    nodes: u64,
    seeds: &[u64],
) -> Vec<(M::Sample, f32)> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let play = |&seed: &u64| targets(model.play(network, nodes, &mut Rng::with_seed(seed)));
    thread::scope(|scope| {
        let shares = seeds.chunks(seeds.len().div_ceil(cores));
        let spawn =
            |seeds| scope.spawn(move || Vec::from_iter(<[u64]>::iter(seeds).flat_map(play)));
        let threads: Vec<_> = shares.map(spawn).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("self-play failed")).collect()
    })
}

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
        let schedule = Schedule { generations: 1, last: 1, samples: 64, repeats: 4, nodes: 5 };
        let model = grid::Model::new(4, Freestyle);
        let [one, other] = ["one", "other"].map(|name| {
            train(&model, &schedule, &folder.path().join(name)).unwrap();
            fs::read(folder.path().join(name)).unwrap()
        });
        assert_eq!(one, other);
        assert_ne!(one, weights::encode(&model.first_weights(&mut Rng::with_seed(0))));
        assert_eq!(one.len(), include_bytes!("../../assets/weights/line4.bin").len());
    }

    #[test]
    fn an_unknown_name_is_answered_with_the_known_ones() {
        assert!(tune("chess", Path::new(""), None).unwrap_err().to_string().contains("line5"));
    }
}
