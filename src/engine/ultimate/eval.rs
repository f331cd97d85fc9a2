//! Judges a position without looking ahead, by a small neural network.
//!
//! Each of the position's [`features`] adds a row of weights to one hidden layer, so a move changes
//! the sums by only a few rows. Where the mover must play picks the biases and output weights.

use std::array::from_fn;
use std::sync::LazyLock;

use super::assessment::Assessment;
use super::board::{Board, Square};
use super::features::{self, BIG_BOARD, GROUP_SIZE, GROUPS, Perspective};
use crate::engine::score::Score;
use crate::engine::simd::vectorised;
use crate::engine::weights;
use crate::rules::{Cell, Ultimate};

pub const HIDDEN: usize = 128;

// The weights are rows: one for each feature, and then two for each target. The first of those
// is the hidden layer's biases, and the second the output layer's weights.
pub const BIASES: usize = GROUPS * GROUP_SIZE;
pub const OUTPUT_ROWS: usize = BIASES + GROUPS;
pub const ROWS: usize = OUTPUT_ROWS + GROUPS;

/// What stands for 1 in a row.
const ONE: f32 = 512.0;

/// One weight, or one sum, for each hidden unit.
type Row = [i16; HIDDEN];

/// The weights, in fixed point.
pub struct Network(Box<[Row; ROWS]>);

impl Network {
    pub fn new(weights: &[f32]) -> Self {
        let mut rows = Box::new([[0; HIDDEN]; ROWS]);
        for (fixed, &weight) in rows.as_flattened_mut().iter_mut().zip(weights) {
            *fixed = weights::fixed(weight, ONE);
        }
        Self(rows)
    }

    /// One player's sums, brought up to date with a move in the small board `at`.
    #[inline(always)]
    fn updated(&self, mut sums: Row, at: Cell, before: Perspective, after: Perspective) -> Row {
        self.exchange(&mut sums, at.index(), before.small_board(at), after.small_board(at));
        self.exchange(&mut sums, BIG_BOARD, before.big_board(), after.big_board());
        sums
    }

    #[inline(always)]
    fn exchange(&self, sums: &mut Row, group: usize, old: u64, new: u64) {
        for feature in features::indices(group, old ^ new) {
            let row = sums.iter_mut().zip(&self.0[feature]);
            if new >> (feature - group * GROUP_SIZE) & 1 == 1 {
                row.for_each(|(sum, &weight)| *sum = sum.wrapping_add(weight));
            } else {
                row.for_each(|(sum, &weight)| *sum = sum.wrapping_sub(weight));
            }
        }
    }

    /// The log-odds for the player whose view the sums are, who is to move.
    #[inline(always)]
    fn output_layer(&self, sums: &Row, target: usize) -> f32 {
        let (bias, output) = (&self.0[BIASES + target], &self.0[OUTPUT_ROWS + target]);
        let mut units = *sums;
        units.iter_mut().zip(bias).for_each(|(unit, &bias)| *unit = unit.wrapping_add(bias).max(0));
        let total = weights::dot(&units, output);
        total as f32 / (ONE * ONE)
    }
}

/// A position, with the network's sums as each player sees it.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub board: Board,
    network: &'a Network,
    mover: Row,
    opponent: Row,
}

impl Node<'static> {
    /// With the network that ships with the game, which is read on first use.
    pub fn of(game: &Ultimate) -> Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            Network::new(&weights::decode(include_bytes!("../../../assets/weights/ultimate.bin")))
        });
        Self::new(&NETWORK, game.into())
    }
}

impl<'a> Node<'a> {
    pub fn new(network: &'a Network, board: Board) -> Self {
        let sums = |perspective: Perspective| {
            let add =
                |sums: Row, row: usize| from_fn(|at| sums[at].wrapping_add(network.0[row][at]));
            perspective.active().fold([0; HIDDEN], add)
        };
        let mover = sums(Perspective::of_mover(&board));
        Self { board, network, mover, opponent: sums(Perspective::of_opponent(&board)) }
    }

    pub fn after(&self, mv: Square) -> Self {
        vectorised(
            #[inline(always)]
            || {
                let (board, network) = (self.board.after(mv), self.network);
                let (before, after) =
                    (Perspective::of_mover(&self.board), Perspective::of_opponent(&board));
                let opponent = network.updated(self.mover, mv.board, before, after);
                Self { board, network, mover: self.next_movers_sums(mv, &board), opponent }
            },
        )
    }

    /// What a move is worth with no search, to the player who makes it.
    #[inline(always)]
    pub fn evaluate(&self, mv: Square) -> Assessment {
        let next = self.board.after(mv);
        if next.is_lost() {
            Assessment::certain(Score::win_at(next.ply))
        } else if next.can_win_at_once() {
            Assessment::certain(-Score::win_at(next.ply + 1))
        } else if next.is_dead() {
            Assessment::certain(Score::EVEN)
        } else {
            let sums = self.next_movers_sums(mv, &next);
            Assessment::guess(-Score::estimate(
                self.network.output_layer(&sums, features::target(&next)),
            ))
        }
    }

    /// The sums for the player who is to move in `new`, the position after `mv`.
    #[inline(always)]
    fn next_movers_sums(&self, mv: Square, new: &Board) -> Row {
        let (before, after) = (Perspective::of_opponent(&self.board), Perspective::of_mover(new));
        self.network.updated(self.opponent, mv.board, before, after)
    }
}
