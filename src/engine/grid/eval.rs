//! Judges positions and moves without looking ahead, keeping the network's sums up to date as
//! the search makes and takes back moves.

use std::f32::consts::LOG2_E;

use super::bitboard::{Bitboard, Square};
use super::board::Board;
use super::lane::{Direction, HalfSegment, SharedLane, span};
use super::network::{Activations, CEILING, FEATURES, Networks, ONE, POOLING, Row, WIDTH, swapped};
use super::ordering::{BIT, MoveStack};
use crate::engine::score::Score;
use crate::engine::simd::vectorised;
use crate::engine::weights::dot;
use crate::rules::{Mark, set_bits};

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
                let (number, place) = direction.locate(square);
                let rows = rows(networks, board.lanes.shared(direction, number), place);
                exchanged(&cell, [&Row::default(); 2], rows)
            });
            pool(&mut accumulator.pooled, &features(&cell));
            accumulator.cells[square.index()] = sums.len() as u16;
            sums.push(cell);
        }
        accumulator.used = sums.len();
        Self { networks, sums, accumulators: vec![accumulator] }
    }

    /// Follows a move that is played on the board `before`.
    pub fn play(&mut self, before: &Board, mv: Square) {
        vectorised(
            #[inline(always)]
            || self.update(before, mv),
        );
    }

    #[inline(always)]
    fn update(&mut self, before: &Board, mv: Square) {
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
            let old = before.lanes.shared(direction, number);
            let new = old.with(before.turn, place);
            let mut change = [0_i16; FEATURES];
            for gap in set_bits((new.gaps() & span(place, reach)).into()) {
                let at = &mut accumulator.cells[direction.square(number, gap).index()];
                let was = &sums[usize::from(*at)];
                let cell = exchanged(was, rows(networks, old, gap), rows(networks, new, gap));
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
        let (layers, sums) = (&self.networks[turn as usize].layers, &self.accumulator().pooled);
        vectorised(
            #[inline(always)]
            || {
                let mut pooled = [0.0; FEATURES];
                for (input, &sum) in pooled.iter_mut().zip(sums) {
                    *input = sum as f32 * (POOLING / ONE);
                }
                let activations = Activations::new(layers, &mover_first(pooled, turn));
                (Score::estimate(activations.value(layers)), activations)
            },
        )
    }

    /// Adds `moves` to the `stack`, each with its cost.
    pub fn rank(
        &self,
        turn: Mark,
        activations: &Activations,
        moves: Bitboard,
        stack: &mut MoveStack,
    ) {
        // Small enough that no sum of products can overflow.
        const HEAVIEST: i16 = 8_000;
        let (layers, cells) = (&self.networks[turn as usize].layers, &self.accumulator().cells);
        vectorised(
            #[inline(always)]
            || {
                let mut policy = [0; FEATURES];
                for (fixed, weight) in
                    policy.iter_mut().zip(mover_first(activations.policy(layers), turn))
                {
                    *fixed = nearest(weight * (LOG2_E * BIT as f32), HEAVIEST);
                }
                stack.push(
                    moves,
                    #[inline(always)]
                    |mv| {
                        dot(&features(&self.sums[usize::from(cells[mv.index()])]), &policy)
                            >> (ONE as i32).ilog2()
                    },
                );
            },
        );
    }
}

/// What a lane adds to the cell at `place`, for X and for O.
#[inline(always)]
fn rows(networks: Networks<'_>, lane: SharedLane, place: u8) -> [&Row; 2] {
    let [x, o] = lane.segments(place);
    [networks[0].row(x), networks[1].row(o)]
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

/// Turns X's half first into the mover's half first, and back.
#[inline(always)]
fn mover_first<T>(features: [T; FEATURES], turn: Mark) -> [T; FEATURES] {
    if turn == Mark::O { swapped(features) } else { features }
}

/// The nearest whole number within a `limit`. A cast would not use vector instructions, so this
/// adds a number so large that the sum's last bits are the answer.
#[inline(always)]
fn nearest(number: f32, limit: i16) -> i16 {
    const LARGE: f32 = (3 << (f32::MANTISSA_DIGITS - 2)) as f32;
    (number.clamp(-f32::from(limit), f32::from(limit)) + LARGE).to_bits() as i16
}
