//! How the network plays itself, and how its mistakes are traced back to its weights.

use std::array;
use std::ops::Range;

use fastrand::Rng;

use super::bitboard::{Bitboard, Square};
use super::board::Board;
use super::eval::Evaluator;
use super::lane::{Direction, Lanes, Segment};
use super::network::{
    Activations, CEILING, FEATURES, HIDDEN, HIDDEN_LAYER, LINE_5, Network, Networks, POLICY_LAYER,
    POOLING, RowIndex, VALUE_LAYER, WIDTH, swapped,
};
use super::pattern::Patterns;
use super::root;
use super::search::{Searcher, forced_score};
use super::vcf;
use crate::engine::Limits;
use crate::engine::trainable::{SelfPlayMove, Trainable, noise, value_loss};
use crate::engine::weights::{self, add};
use crate::rules::{Goal, Grid, Mark, Rule, Shape};

/// The percentage of moves that are chosen at random, so that bad positions are met too.
const EXPLORATION: u32 = 8;
/// How much guessing the move counts, next to guessing the value.
const POLICY_WEIGHT: f32 = 0.25;
/// A game this long is going nowhere.
const LONGEST: usize = 70;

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

/// One cell on its way through the network.
struct CellActivation {
    square: Square,
    /// In each direction, where the mover's row starts and the opponent's.
    rows: [[usize; 2]; 4],
    features: [f32; FEATURES],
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

    /// A few marks near each other, anywhere on the board. Of several such, the most even.
    fn opening(&self, networks: Networks, rng: &mut Rng) -> Board {
        let is_large = self.rule == Rule::Renju || self.line > 4 && rng.u32(..4) > 0;
        let size =
            if is_large { Shape::MAX_SIZE } else { rng.u8(self.line + 1..=2 * self.line + 2) };
        let shape = Shape::new(size, self.line).expect("the line fits");
        let empty = Board::new(&Grid::new(shape, self.rule, Mark::X));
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
            let (score, _) = Evaluator::new(networks, board).evaluate(board.turn);
            score.max(-score)
        };
        (0..tries).map(|_| random()).min_by_key(lead).expect("there is a try")
    }

    /// The cells near any mark. The others have no features: see [`Self::constrain`].
    fn cells(&self, weights: &[f32], sample: &Sample) -> Vec<CellActivation> {
        let mut cells = Vec::with_capacity(Square::COUNT);
        let moves = sample.choice.map_or(Bitboard::NONE, |(moves, _)| moves);
        for square in sample.empty.iter() {
            let (mut picked, mut is_marked) = ([[0; 2]; 4], false);
            for (rows, direction) in picked.iter_mut().zip(Direction::ALL) {
                *rows = [sample.turn, sample.turn.other()].map(|mark| {
                    let part = &self.parts[mark as usize];
                    let row = part.index.get(sample.lanes.segment(mark, direction, square));
                    is_marked |= part.is_marked[row];
                    part.row_start(row)
                });
            }
            if is_marked || moves.contains(square) {
                let mut features = [0.0; FEATURES];
                for [own, other] in picked {
                    add(&mut features, row(weights, own), 1.0);
                    add(&mut features, &swapped(*row(weights, other)), 1.0);
                }
                features.iter_mut().for_each(|sum| *sum = sum.clamp(0.0, CEILING));
                cells.push(CellActivation { square, rows: picked, features });
            }
        }
        cells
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
        let networks = networks.each_ref();
        let (mut board, mut turns) = (self.opening(networks, rng), Vec::new());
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
            let mut searcher = Searcher::new(networks, &board, &Limits::nodes(nodes), rng.u8(..));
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
        let cells = self.cells(weights, sample);
        let span = self.parts[sample.turn as usize].span.clone();
        let (weights, own) = (&weights[span.clone()], &mut gradient[span]);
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
        let by_value = backpropagate(weights, own, VALUE_LAYER, hidden, &[value_slope]);
        let by_policy = backpropagate(weights, own, POLICY_LAYER, hidden, &policy_slopes);
        let hidden_slopes: [f32; HIDDEN] =
            array::from_fn(|at| if hidden[at] > 0.0 { by_value[at] + by_policy[at] } else { 0.0 });
        let pooled_slopes = backpropagate(weights, own, HIDDEN_LAYER, &pooled, &hidden_slopes);

        for (cell, move_slope) in cells.iter().zip(move_slopes) {
            let mut slopes = [0.0; FEATURES];
            for at in 0..FEATURES {
                let is_active = (cell.features[at] > 0.0) & (cell.features[at] < CEILING);
                let slope = POOLING * pooled_slopes[at] + move_slope * policy[at];
                slopes[at] = if is_active { slope } else { 0.0 };
            }
            let swapped = swapped(slopes);
            for [own, other] in cell.rows {
                add(row_mut(gradient, own), &slopes, 1.0);
                add(row_mut(gradient, other), &swapped, 1.0);
            }
        }
        value_loss + policy_loss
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
