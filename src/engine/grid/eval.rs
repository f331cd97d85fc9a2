//! Judges positions and moves without looking ahead, keeping the network's sums up to date as
//! the search makes and takes back moves.

use std::f32::consts::LOG2_E;

use super::bitboard::{Bitboard, Square};
use super::board::Board;
use super::lane::{Direction, HalfSegment};
use super::network::{Activations, CEILING, FEATURES, Networks, ONE, POOLING, Row, WIDTH, swapped};
use crate::engine::score::Score;
use crate::rules::{Lane, Mark};

/// How unlikely a move is to be the best: each [`BIT`] halves its chance.
pub type PolicyCost = i32;

pub const BIT: PolicyCost = 256;

/// The network's sums for the line of play that is being searched.
pub struct Evaluator<'a> {
    networks: Networks<'a>,
    /// Sums of a cell's rows, as X sees it and as O does. A move adds the ones that it changes,
    /// so that taking it back copies none.
    sums: Vec<Row>,
    /// The state at the root, and after each move since.
    accumulators: Vec<Accumulator>,
}

/// The evaluator's state in one position.
#[derive(Clone, Copy)]
struct Accumulator {
    /// Where each empty cell's sums lie.
    cells: [u16; Square::COUNT],
    /// The features of all the empty cells together.
    pooled: [i32; FEATURES],
    /// How many sums are in use.
    used: usize,
}

impl<'a> Evaluator<'a> {
    pub fn new(networks: Networks<'a>, board: &Board) -> Self {
        let mut accumulator =
            Accumulator { cells: [0; Square::COUNT], pooled: [0; FEATURES], used: 0 };
        let mut sums = Vec::with_capacity(4 * Square::COUNT);
        for square in board.empty.iter() {
            let cell = Direction::ALL.into_iter().fold(Row::default(), |cell, direction| {
                let row = |mark| {
                    networks[mark as usize].row(board.lanes.segment(mark, direction, square))
                };
                exchanged(&cell, [&Row::default(); 2], [row(Mark::X), row(Mark::O)])
            });
            pool(&mut accumulator.pooled, &features(&cell));
            accumulator.cells[square.index()] = sums.len() as u16;
            sums.push(cell);
        }
        accumulator.used = sums.len();
        Self { networks, sums, accumulators: vec![accumulator] }
    }

    /// Follows the move on `mv` that turned `before` into `after`.
    pub fn play(&mut self, before: &Board, mv: Square, after: &Board) {
        /// The most cells that a move changes in one direction.
        const CHANGED: usize = 2 * HalfSegment::REACH as usize;
        let (networks, ply) = (self.networks, self.accumulators.len());
        let reach = networks[0].reach.max(networks[1].reach);
        self.accumulators.extend_from_within(ply - 1..);
        let accumulator = &mut self.accumulators[ply];
        if self.sums.len() < accumulator.used + 4 * CHANGED {
            self.sums.resize(accumulator.used + 4 * CHANGED, Row::default());
        }
        let (sums, mut used) = (&mut self.sums[..], accumulator.used);
        let taken = features(&sums[usize::from(accumulator.cells[mv.index()])]);
        pool(&mut accumulator.pooled, &taken.map(|feature| -feature));
        for direction in Direction::ALL {
            let (number, place) = direction.locate(mv);
            let old = before.lanes.both(direction, number);
            let new = after.lanes.both(direction, number);
            let mut change = [0_i16; FEATURES];
            for gap in new[0].gaps_near(place, reach) {
                let at = &mut accumulator.cells[direction.square(number, gap).index()];
                let rows = |[x, o]: [Lane; 2]| {
                    [networks[0].row(x.segment(gap)), networks[1].row(o.segment(gap))]
                };
                let was = &sums[usize::from(*at)];
                let cell = exchanged(was, rows(old), rows(new));
                let (was, is) = (features(was), features(&cell));
                for at in 0..FEATURES {
                    change[at] += is[at] - was[at];
                }
                (sums[used], *at) = (cell, used as u16);
                used += 1;
            }
            pool(&mut accumulator.pooled, &change);
        }
        accumulator.used = used;
    }

    pub fn undo(&mut self) {
        self.accumulators.pop();
    }

    fn accumulator(&self) -> &Accumulator {
        self.accumulators.last().expect("the root is never undone")
    }

    /// The worth of the position to `turn`, and what [`Self::rank`] needs.
    pub fn evaluate(&self, turn: Mark) -> (Score, Activations) {
        let pooled =
            mover_first(self.accumulator().pooled.map(|sum| sum as f32 * (POOLING / ONE)), turn);
        let layers = &self.networks[turn as usize].layers;
        let activations = Activations::new(layers, &pooled);
        (Score::estimate(activations.value(layers)), activations)
    }

    /// Adds `moves` to `list` in reading order, each with its cost.
    pub fn rank(
        &self,
        turn: Mark,
        activations: &Activations,
        moves: Bitboard,
        list: &mut Vec<(PolicyCost, Square)>,
    ) {
        // Small enough that no sum of products can overflow.
        const HEAVIEST: f32 = 8_000.0;
        let policy = mover_first(activations.policy(&self.networks[turn as usize].layers), turn)
            .map(|weight| (weight * (LOG2_E * BIT as f32)).clamp(-HEAVIEST, HEAVIEST) as i16);
        let (cells, start, mut best) = (&self.accumulator().cells, list.len(), i32::MIN);
        for mv in moves.iter() {
            let logit = dot(&self.sums[usize::from(cells[mv.index()])], &policy) / ONE as i32;
            best = best.max(logit);
            list.push((logit, mv));
        }
        let total = log2(list[start..].iter().map(|&(logit, _)| exp2(logit - best)).sum());
        list[start..].iter_mut().for_each(|(logit, _)| *logit = total + best - *logit);
    }
}

/// A cell with the `old` rows of X and O taken out, and the `new` ones put in.
#[inline(always)]
fn exchanged(cell: &Row, old: [&Row; 2], new: [&Row; 2]) -> Row {
    let mut cell = *cell;
    for (x, o) in [(0, 1), (1, 0)] {
        for at in 0..WIDTH {
            let change = (new[0].0[x][at] - old[0].0[x][at]) + (new[1].0[o][at] - old[1].0[o][at]);
            cell.0[x][at] += change;
        }
    }
    cell
}

#[inline(always)]
fn features(cell: &Row) -> [i16; FEATURES] {
    let mut features = [0; FEATURES];
    for (feature, &sum) in features.iter_mut().zip(cell.0.as_flattened()) {
        *feature = sum.clamp(0, (CEILING * ONE) as i16);
    }
    features
}

#[inline(always)]
fn pool(pooled: &mut [i32; FEATURES], features: &[i16; FEATURES]) {
    pooled.iter_mut().zip(features).for_each(|(sum, &feature)| *sum += i32::from(feature));
}

/// Not inlined, because only on its own does it compile to a few vector instructions.
#[inline(never)]
fn dot(cell: &Row, policy: &[i16; FEATURES]) -> i32 {
    features(cell).iter().zip(policy).map(|(&one, &other)| i32::from(one) * i32::from(other)).sum()
}

/// Turns X's half first into the mover's half first, and back.
fn mover_first<T>(features: [T; FEATURES], turn: Mark) -> [T; FEATURES] {
    if turn == Mark::O { swapped(features) } else { features }
}

// The bits of a float are nearly its logarithm. That is fast, and the same on every platform.

const BITS_PER_STEP: i32 = (1 << (f32::MANTISSA_DIGITS - 1)) / BIT;

fn exp2(power: i32) -> f32 {
    f32::from_bits(1_f32.to_bits().wrapping_add_signed(power.max(-100 * BIT) * BITS_PER_STEP))
}

fn log2(number: f32) -> i32 {
    number.to_bits().wrapping_sub(1_f32.to_bits()).cast_signed() / BITS_PER_STEP
}
