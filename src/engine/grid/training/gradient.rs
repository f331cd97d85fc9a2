//! Tracing a network's errors on one sample back to its weights.

use std::array;
use std::ops::Range;

use super::{Model, Sample, row, row_mut};
use crate::engine::grid::bitboard::{Bitboard, Square};
use crate::engine::grid::lane::Direction;
use crate::engine::grid::network::{
    Activations, CEILING, FEATURES, HIDDEN, HIDDEN_LAYER, POLICY_LAYER, POOLING, VALUE_LAYER,
    swapped,
};
use crate::engine::trainable::value_loss;
use crate::engine::weights::add;

/// How much guessing the move counts, next to guessing the value.
const POLICY_WEIGHT: f32 = 0.15;

/// One cell on its way through the network.
struct CellActivation {
    square: Square,
    /// In each direction, where the mover's row starts and the opponent's.
    rows: [[usize; 2]; 4],
    features: [f32; FEATURES],
}

impl Model {
    /// Returns the loss.
    pub(super) fn add_gradient(
        &self,
        weights: &[f32],
        sample: &Sample,
        target: f32,
        gradient: &mut [f32],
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

    /// The cells near any mark. The others have no features: see `constrain`.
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
