//! The network and the search's constants, as the tuner sees them.

use fastrand::Rng;

use super::board::Board;
use super::eval::{BIASES, HIDDEN, Network, Node, OUTPUT_ROWS, ROWS};
use super::features::{self, GROUPS, Perspective};
use super::reductions::Reductions;
use super::root::{self, Candidate};
use super::search::Searcher;
use crate::engine::Limits;
use crate::engine::score::Score;
use crate::engine::trainable::{SelfPlayMove, Trainable, noise, value_loss};
use crate::engine::tunable::Tunable;
use crate::engine::weights::add;
use crate::rules::{Mark, Move, Position, Symmetry, Ultimate, Variant};

/// The percentage of moves that are chosen at random, so that bad positions are met too.
const EXPLORATION: u32 = 10;
/// So many moves at the start are chosen at random as well.
const OPENING: usize = 4;

/// The network, as the tuner trains it.
pub struct Model;

impl Trainable for Model {
    type Network = Network;
    type Sample = Board;

    const BATCH: usize = 512;

    fn first_weights(&self, rng: &mut Rng) -> Vec<f32> {
        let mut weights: Vec<_> = (0..ROWS * HIDDEN).map(|_| noise(0.05, rng)).collect();
        // The targets start alike, so that what one teaches a unit helps the others.
        for at in 0..HIDDEN {
            for target in 0..GROUPS {
                weights[(BIASES + target) * HIDDEN + at] = 0.1;
                weights[(OUTPUT_ROWS + target) * HIDDEN + at] =
                    if at % 2 == 0 { 0.1 } else { -0.1 };
            }
        }
        weights
    }

    fn network(&self, weights: &[f32]) -> Network {
        Network::new(weights)
    }

    fn play(&self, network: &Network, nodes: u64, rng: &mut Rng) -> Vec<SelfPlayMove<Board>> {
        let mut node = Node::new(network, Board::from(&Ultimate::new(Mark::X)));
        let mut turns = Vec::new();
        while !node.board.is_lost() && !node.board.is_dead() {
            let candidates = Candidate::all(&node);
            let random = candidates[rng.u32(..candidates.len() as u32) as usize].next;
            let best = best(candidates, Reductions::UNTUNED, &Limits::nodes(nodes));
            let explored = turns.len() < OPENING || rng.u32(..100) < EXPLORATION;
            let sample = (!node.board.can_win_at_once()).then_some(node.board);
            turns.push(SelfPlayMove { sample, chance: best.assessment.score.chance(), explored });
            node = if explored { random } else { best.next };
        }
        turns
    }

    fn learn(
        &self,
        weights: &[f32],
        sample: &Board,
        target: f32,
        gradient: &mut [f32],
        rng: &mut Rng,
    ) -> f32 {
        // Turned at random, which makes eight samples of one.
        let board = sample.turned(Symmetry::ALL[usize::from(rng.u8(..8))]);
        let sent_to = features::target(&board);
        let mut active = vec![BIASES + sent_to];
        active.extend(Perspective::of_mover(&board).active());
        let rows = weights.as_chunks::<HIDDEN>().0;
        let mut units = [0.0_f32; HIDDEN];
        active.iter().for_each(|&row| add(&mut units, &rows[row], 1.0));
        let (units, output) = (units.map(|sum| sum.max(0.0)), &rows[OUTPUT_ROWS + sent_to]);
        let (loss, slope) = value_loss(units.iter().zip(output).map(|(a, b)| a * b).sum(), target);

        let gradient = gradient.as_chunks_mut::<HIDDEN>().0;
        add(&mut gradient[OUTPUT_ROWS + sent_to], &units, slope);
        let slopes =
            std::array::from_fn(|at| if units[at] > 0.0 { slope * output[at] } else { 0.0 });
        active.iter().for_each(|&row| add(&mut gradient[row], &slopes, 1.0));
        loss
    }
}

impl Tunable for Reductions {
    const UNTUNED: Self = Self { least: 225, per_rank: 25, per_log_odds: 900, most: 1200 };

    fn constants(&mut self) -> Vec<(&mut i32, i32)> {
        let Self { least, per_rank, per_log_odds, most } = self;
        vec![(least, 70), (per_rank, 20), (per_log_odds, 350), (most, 350)]
    }

    fn search(&self, position: &Position, limits: &Limits, _: &mut Rng) -> (Move, Score) {
        let Variant::Ultimate(game) = position.variant() else { panic!("this is Ultimate's") };
        let best = best(Candidate::all(&Node::of(game)), *self, limits);
        (best.mv.into(), best.assessment.score)
    }
}

fn best<'a>(
    candidates: Vec<Candidate<'a>>,
    reductions: Reductions,
    limits: &Limits,
) -> Candidate<'a> {
    let mut searcher = Searcher::new(limits);
    searcher.reductions = reductions;
    root::best(candidates, &mut searcher)
}
