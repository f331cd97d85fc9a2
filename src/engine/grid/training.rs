//! How the network plays itself, and how its mistakes are traced back to its weights.

use std::array;
use std::ops::Range;

use fastrand::Rng;

use super::bitboard::{Bitboard, Square};
use super::board::Board;
use super::eval::Evaluator;
use super::lane::{Direction, Lanes, Segment};
use super::network::{
    Activations, CEILING, FEATURES, HIDDEN, HIDDEN_LAYER, Network, POLICY_LAYER, POOLING, RowIndex,
    VALUE_LAYER, WIDTH, swapped,
};
use super::pattern::Patterns;
use super::root;
use super::search::{Searcher, forced_score};
use super::vcf;
use crate::engine::Limits;
use crate::engine::trainable::{SelfPlayMove, Trainable, noise, value_loss};
use crate::engine::weights::add;
use crate::rules::{Grid, Mark, Rule, Shape};

/// The percentage of moves that are chosen at random, so that bad positions are met too.
const EXPLORATION: u32 = 8;
/// How much guessing the move counts, next to guessing the value.
const POLICY_WEIGHT: f32 = 0.25;
/// A game this long is going nowhere.
const LONGEST: usize = 70;

/// The network for one length of line.
pub struct Model {
    line: u8,
    index: RowIndex,
    /// For each row, whether its segments hold a mark.
    is_marked: Vec<bool>,
}

/// A position from self-play, with only what training reads.
pub struct Sample {
    lanes: Lanes,
    turn: Mark,
    empty: Bitboard,
    /// The moves that the search had to choose from, and its choice. In a lost position, none.
    choice: Option<(Bitboard, Square)>,
}

/// One cell on its way through the network.
struct CellActivation {
    square: Square,
    /// In each direction, the mover's row and the opponent's.
    rows: [[usize; 2]; 4],
    features: [f32; FEATURES],
}

impl Model {
    pub fn new(line: u8) -> Self {
        let index = RowIndex::new(line, Rule::Freestyle);
        let rows = Segment::all().map(|segment| index.get(segment) + 1).max().unwrap_or(0);
        let mut is_marked = vec![false; rows];
        for segment in Segment::all().filter(|&segment| index.get(segment) > 0) {
            is_marked[index.get(segment)] = segment.canonical(line - 1).has_marks();
        }
        Self { line, index, is_marked }
    }

    /// A few marks near each other, anywhere on the board. Of several such, the most even.
    fn opening(&self, network: &Network, rng: &mut Rng) -> Board {
        let is_large = self.line > 4 && rng.u32(..4) > 0;
        let size =
            if is_large { Shape::MAX_SIZE } else { rng.u8(self.line + 1..=2 * self.line + 2) };
        let shape = Shape::new(size, self.line).expect("the line fits");
        let empty = Board::new(&Grid::new(shape, Rule::Freestyle, Mark::X));
        let tries = rng.u32(1..=8);
        let mut random = || {
            let mut board = empty.after(empty.empty.random(rng));
            for _ in 0..rng.u8(..self.line + 1) {
                board.play(board.candidates().random(rng));
                if forced_score(&board).is_some() {
                    break;
                }
            }
            board
        };
        let lead = |board: &Board| {
            let (score, _) = Evaluator::new(network, board).evaluate(board.turn);
            score.max(-score)
        };
        (0..tries).map(|_| random()).min_by_key(lead).expect("there is a try")
    }

    /// The cells near any mark. The others have no features: see [`Self::constrain`].
    fn cells(&self, rows: &[[f32; FEATURES]], sample: &Sample) -> Vec<CellActivation> {
        let mut cells = Vec::with_capacity(Square::COUNT);
        let moves = sample.choice.map_or(Bitboard::NONE, |(moves, _)| moves);
        for square in sample.empty.iter() {
            let mut picked = [[0; 2]; 4];
            for (rows, direction) in picked.iter_mut().zip(Direction::ALL) {
                let row = |mark| self.index.get(sample.lanes.segment(mark, direction, square));
                *rows = [row(sample.turn), row(sample.turn.other())];
            }
            if moves.contains(square)
                || picked.as_flattened().iter().any(|&row| self.is_marked[row])
            {
                let mut features = [0.0; FEATURES];
                for [own, other] in picked {
                    add(&mut features, &rows[own], 1.0);
                    add(&mut features, &swapped(rows[other]), 1.0);
                }
                features.iter_mut().for_each(|sum| *sum = sum.clamp(0.0, CEILING));
                cells.push(CellActivation { square, rows: picked, features });
            }
        }
        cells
    }
}

impl Trainable for Model {
    type Network = Network;
    type Sample = Sample;

    const BATCH: usize = 128;

    /// Noise, but for a few features that count the patterns' weights as a beginner does. Without
    /// them the first games are aimless, and teach little.
    fn first_weights(&self, rng: &mut Rng) -> Vec<f32> {
        const COUNTERS: usize = 4;
        let count = POLICY_LAYER.end + self.is_marked.len() * FEATURES;
        let mut weights: Vec<_> = (0..count).map(|_| noise(0.05, rng)).collect();
        let (layers, rows) = weights.split_at_mut(POLICY_LAYER.end);
        let patterns = Patterns::of(self.line, Rule::Freestyle);
        let slopes: [f32; FEATURES] = array::from_fn(|_| noise(0.4, rng));
        for segment in Segment::all() {
            let row = &mut rows[self.index.get(segment) * FEATURES..];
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

    fn network(&self, weights: &[f32]) -> Network {
        Network::new(self.line, Rule::Freestyle, weights)
    }

    fn play(&self, network: &Network, nodes: u64, rng: &mut Rng) -> Vec<SelfPlayMove<Sample>> {
        let (mut board, mut turns) = (self.opening(network, rng), Vec::new());
        while turns.len() < LONGEST {
            if let Some(score) = forced_score(&board) {
                turns.push(SelfPlayMove { sample: None, chance: score.chance(), explored: false });
                break;
            }
            if let Some(block) = board.opponent().fives.first() {
                // It has no search of its own, so it is worth what the four was.
                let chance = turns.last().map_or(0.5, |four: &SelfPlayMove<_>| 1.0 - four.chance);
                let explored = turns.last().is_some_and(|four| four.explored);
                turns.push(SelfPlayMove { sample: None, chance, explored });
                board.play(block);
                continue;
            }
            let mut searcher = Searcher::new(network, &board, &Limits::nodes(nodes), rng.u8(..));
            let moves = vcf::replies(&board);
            let best = root::best(&mut searcher, &board, moves);

            let near = moves & board.candidates() | Bitboard::only(best.first_move());
            let sample = Sample {
                lanes: board.lanes,
                turn: board.turn,
                empty: board.empty,
                choice: (!best.score.is_loss()).then_some((near, best.first_move())),
            };
            let explored = rng.u32(..100) < EXPLORATION;
            turns.push(SelfPlayMove {
                sample: Some(sample),
                chance: best.score.chance(),
                explored,
            });
            let likeliest = || searcher.likeliest(&board, near).into_iter().take(12);
            board.play(if explored {
                Bitboard::from_iter(likeliest()).random(rng)
            } else {
                best.first_move()
            });
        }
        turns
    }

    fn learn(
        &self,
        weights: &[f32],
        sample: &Sample,
        target: f32,
        gradient: &mut [f32],
        _: &mut Rng,
    ) -> f32 {
        let cells = self.cells(weights[POLICY_LAYER.end..].as_chunks().0, sample);
        let mut pooled = [0.0; FEATURES];
        cells.iter().for_each(|cell| add(&mut pooled, &cell.features, POOLING));
        let activations = Activations::new(weights, &pooled);
        let policy = activations.policy(weights);
        let (value_loss, value_slope) = value_loss(activations.value(weights), target);
        let (policy_loss, move_slopes) = policy_loss(&cells, &policy, sample.choice);

        let mut policy_slopes = [0.0; FEATURES];
        for (cell, &slope) in cells.iter().zip(&move_slopes) {
            add(&mut policy_slopes, &cell.features, slope);
        }
        let hidden = &activations.0;
        let by_value = backpropagate(weights, gradient, VALUE_LAYER, hidden, &[value_slope]);
        let by_policy = backpropagate(weights, gradient, POLICY_LAYER, hidden, &policy_slopes);
        let hidden_slopes: [f32; HIDDEN] =
            array::from_fn(|at| if hidden[at] > 0.0 { by_value[at] + by_policy[at] } else { 0.0 });
        let pooled_slopes = backpropagate(weights, gradient, HIDDEN_LAYER, &pooled, &hidden_slopes);

        let rows = gradient[POLICY_LAYER.end..].as_chunks_mut().0;
        for (cell, move_slope) in cells.iter().zip(move_slopes) {
            let mut slopes = [0.0; FEATURES];
            for at in 0..FEATURES {
                let is_active = (cell.features[at] > 0.0) & (cell.features[at] < CEILING);
                let slope = POOLING * pooled_slopes[at] + move_slope * policy[at];
                slopes[at] = if is_active { slope } else { 0.0 };
            }
            let swapped = swapped(slopes);
            for [own, other] in cell.rows {
                add(&mut rows[own], &slopes, 1.0);
                add(&mut rows[other], &swapped, 1.0);
            }
        }
        value_loss + policy_loss
    }

    /// Bare segments can only hold a feature back, so a large board does not swamp the sums.
    fn constrain(&self, weights: &mut [f32]) {
        let rows = weights[POLICY_LAYER.end..].chunks_mut(FEATURES).zip(&self.is_marked);
        for (row, _) in rows.filter(|&(_, &is_marked)| !is_marked) {
            row.iter_mut().for_each(|weight| *weight = weight.min(0.0));
        }
    }
}

/// The cross-entropy of the search's choice, and its slope at each cell.
fn policy_loss(
    cells: &[CellActivation],
    policy: &[f32; FEATURES],
    choice: Option<(Bitboard, Square)>,
) -> (f32, Vec<f32>) {
    let Some((moves, best)) = choice else { return (0.0, vec![0.0; cells.len()]) };
    let logit = |cell: &CellActivation| {
        if moves.contains(cell.square) { dot(&cell.features, policy) } else { f32::MIN }
    };
    let mut slopes: Vec<_> = cells.iter().map(logit).collect();
    let most = slopes.iter().copied().fold(f32::MIN, f32::max);
    // The floor keeps the products from becoming subnormal, which is slow.
    slopes.iter_mut().for_each(|logit| *logit = (*logit - most).max(-30.0).exp());
    let (total, mut loss) = (slopes.iter().sum::<f32>(), 0.0);
    for (cell, slope) in cells.iter().zip(&mut slopes) {
        let chance = *slope / total;
        if cell.square == best {
            loss = -chance.ln();
        }
        *slope = POLICY_WEIGHT * (chance - f32::from(cell.square == best));
    }
    (POLICY_WEIGHT * loss, slopes)
}

/// Takes the slopes at a layer's outputs, adds to its gradient, and gives the slopes at its inputs.
fn backpropagate<const INPUTS: usize, const OUTPUTS: usize>(
    weights: &[f32],
    gradient: &mut [f32],
    layer: Range<usize>,
    inputs: &[f32; INPUTS],
    slopes: &[f32; OUTPUTS],
) -> [f32; INPUTS] {
    let (weights, gradient) = (&weights[layer.clone()], &mut gradient[layer]);
    for (row, &input) in gradient.as_chunks_mut().0.iter_mut().zip([1.0].iter().chain(inputs)) {
        add(row, slopes, input);
    }
    array::from_fn(|at| dot(&weights.as_chunks().0[1 + at], slopes))
}

/// Eight sums side by side, which a processor can add at once.
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    (0..N).for_each(|at| sums[at % 8] += one[at] * other[at]);
    sums.iter().sum()
}
