//! The grid's networks as the tuner sees them: where their weights lie, and how they begin.

mod constants;
mod gradient;
mod self_play;

use std::array;
use std::ops::Range;

use fastrand::Rng;

use super::bitboard::{Bitboard, Square};
use super::lane::{Lanes, Segment};
use super::network::{
    FEATURES, HIDDEN, HIDDEN_LAYER, LINE_5, Network, POLICY_LAYER, RowIndex, VALUE_LAYER, WIDTH,
};
use super::pattern::Patterns;
use crate::engine::trainable::{SelfPlayMove, Trainable, noise};
use crate::engine::weights;
use crate::rules::{Goal, Mark, Rule};

/// The networks for one length of line and one rule. X always moves first.
pub struct Model {
    line: u8,
    rule: Rule,
    /// X's and O's. Only in renju do they differ.
    parts: [Part; 2],
}

/// Where one player's network lies among the weights.
struct Part {
    goal: Goal,
    index: RowIndex,
    /// For each row, whether its segments hold a mark.
    is_marked: Vec<bool>,
    span: Range<usize>,
}

/// A position from self-play, with only what training reads.
pub struct Sample {
    lanes: Lanes,
    turn: Mark,
    empty: Bitboard,
    /// The moves that the search had to choose from, and its choice. In a lost position, none.
    choice: Option<(Bitboard, Square)>,
}

impl Part {
    fn new(goal: Goal, start: usize) -> Self {
        let index = RowIndex::new(goal);
        let rows = Segment::all().map(|segment| index.get(segment) + 1).max().unwrap_or(0);
        let mut is_marked = vec![false; rows];
        for segment in Segment::all().filter(|&segment| index.get(segment) > 0) {
            is_marked[index.get(segment)] = segment.canonical(goal.length - 1).has_marks();
        }
        Self { goal, index, is_marked, span: start..start + POLICY_LAYER.end + rows * FEATURES }
    }

    fn row_start(&self, row: usize) -> usize {
        self.span.start + POLICY_LAYER.end + row * FEATURES
    }
}

impl Model {
    pub fn new(line: u8, rule: Rule) -> Self {
        let goals = rule.goals(line, Mark::X);
        let o = Part::new(goals.o, 0);
        let x = Part::new(goals.x, if goals.x == goals.o { 0 } else { o.span.end });
        Self { line, rule, parts: [x, o] }
    }

    /// Freestyle's weights, for both players.
    fn borrowed_weights(&self) -> Vec<f32> {
        let (free, [black, white]) = (weights::decode(LINE_5), &self.parts);
        let mut weights = [&free, &free[..POLICY_LAYER.end]].concat();
        weights.resize(black.span.end, 0.0);
        for segment in Segment::all() {
            let (from, to) = (white.row_start(white.index.get(segment)), black.index.get(segment));
            if to > 0 || white.index.get(segment) == 0 {
                weights.copy_within(from..from + FEATURES, black.row_start(to));
            }
        }
        weights
    }
}

impl Trainable for Model {
    type Network = [Network; 2];
    type Sample = Sample;

    const BATCH: usize = 128;

    /// Noise, but for a few features that count the patterns' weights as a beginner does. Without
    /// them the first games are aimless, and teach little. Renju starts from what freestyle knows.
    fn first_weights(&self, rng: &mut Rng) -> Vec<f32> {
        const COUNTERS: usize = 4;
        if self.rule == Rule::Renju {
            return self.borrowed_weights();
        }
        let Part { goal, index, span, .. } = &self.parts[0];
        let mut weights: Vec<_> = span.clone().map(|_| noise(0.05, rng)).collect();
        let (layers, rows) = weights.split_at_mut(POLICY_LAYER.end);
        let patterns = Patterns::of(*goal);
        let slopes: [f32; FEATURES] = array::from_fn(|_| noise(0.4, rng));
        for segment in Segment::all() {
            let row = &mut rows[index.get(segment) * FEATURES..];
            let weight = f32::from(patterns.get(segment).weight()) / 20.0;
            for at in 0..FEATURES {
                row[at] = match at {
                    ..COUNTERS => weight - 0.1 - 0.15 * at as f32,
                    _ if (WIDTH..WIDTH + COUNTERS).contains(&at) => 0.0,
                    _ => (0.2 + slopes[at]) * weight + noise(0.1, rng),
                };
            }
        }
        for (first, worth) in [(0, 0.6), (WIDTH, -0.4)] {
            for feature in first..first + COUNTERS {
                layers[HIDDEN_LAYER][(1 + feature) * HIDDEN..][..2]
                    .copy_from_slice(&[worth, -worth]);
                layers[POLICY_LAYER][feature] = 1.0;
            }
        }
        layers[VALUE_LAYER][1..3].copy_from_slice(&[1.0, -1.0]);
        self.constrain(&mut weights);
        weights
    }

    fn network(&self, weights: &[f32]) -> [Network; 2] {
        self.parts.each_ref().map(|part| Network::new(part.goal, &weights[part.span.clone()]))
    }

    fn play(
        &self,
        networks: &[Network; 2],
        nodes: u64,
        rng: &mut Rng,
    ) -> Vec<SelfPlayMove<Sample>> {
        self.play_game(networks.each_ref(), nodes, rng)
    }

    fn learn(
        &self,
        weights: &[f32],
        sample: &Sample,
        target: f32,
        gradient: &mut [f32],
        _: &mut Rng,
    ) -> f32 {
        self.add_gradient(weights, sample, target, gradient)
    }

    /// Bare segments can only hold a feature back, so a large board does not swamp the sums.
    fn constrain(&self, weights: &mut [f32]) {
        for part in &self.parts {
            for bare in (0..part.is_marked.len()).filter(|&row| !part.is_marked[row]) {
                row_mut(weights, part.row_start(bare)).iter_mut().for_each(|it| *it = it.min(0.0));
            }
        }
    }
}

fn row(weights: &[f32], start: usize) -> &[f32; FEATURES] {
    weights[start..].first_chunk().expect("a row starts there")
}

fn row_mut(weights: &mut [f32], start: usize) -> &mut [f32; FEATURES] {
    weights[start..].first_chunk_mut().expect("a row starts there")
}
