//! Judges a position without looking ahead, by a small neural network.
//!
//! Each of the position's [`features`] adds a row of weights to one hidden layer, so a move changes
//! the sums by only a few rows. Where the mover must play decides how the layer is read.

use std::sync::LazyLock;

use super::assessment::Assessment;
use super::board::{Board, Side, Square};
use super::features::{self, BIG_BOARD, GROUP_SIZE, GROUPS};
use crate::engine::score::Score;
use crate::engine::weights;
use crate::rules::Ultimate;

pub const HIDDEN: usize = 128;

// The weights are rows: one for each feature, and then two for each target. The first of those
// joins the sums, and the second reads the layer.
pub const BIASES: usize = GROUPS as usize * GROUP_SIZE;
pub const OUTPUT_ROWS: usize = BIASES + GROUPS as usize;
pub const ROWS: usize = OUTPUT_ROWS + GROUPS as usize;

/// What stands for 1 in a row.
const ONE: f32 = 512.0;

type Row = [i16; HIDDEN];

pub struct Network(Box<[Row; ROWS]>);

impl Network {
    pub fn new(weights: &[f32]) -> Self {
        let mut rows = Box::new([[0; HIDDEN]; ROWS]);
        for (fixed, &weight) in rows.as_flattened_mut().iter_mut().zip(weights) {
            *fixed = weights::fixed(weight, ONE);
        }
        Self(rows)
    }

    /// Brings the sums of one player's view up to date with a move in the small board `at`.
    #[inline(always)]
    fn follow(&self, sums: &mut Row, at: u8, before: Perspective, after: Perspective) {
        let small =
            |(me, opponent, open): Perspective| features::small_board(at, me, opponent, open);
        let big = |(me, opponent, open): Perspective| features::big_board(me, opponent, open);
        self.exchange(sums, at, small(before), small(after));
        self.exchange(sums, BIG_BOARD, big(before), big(after));
    }

    #[inline(always)]
    fn exchange(&self, sums: &mut Row, group: u8, old: u64, new: u64) {
        for feature in features::indices(group, old ^ new) {
            let row = sums.iter_mut().zip(&self.0[feature]);
            if new >> (feature - usize::from(group) * GROUP_SIZE) & 1 == 1 {
                row.for_each(|(sum, &weight)| *sum = sum.wrapping_add(weight));
            } else {
                row.for_each(|(sum, &weight)| *sum = sum.wrapping_sub(weight));
            }
        }
    }

    /// The log-odds for the player whose view the sums are, who is to move. Not inlined, because
    /// only on its own does it compile to a few vector instructions.
    #[inline(never)]
    fn read(&self, sums: &Row, target: u8) -> f32 {
        let (bias, reader) =
            (&self.0[BIASES + usize::from(target)], &self.0[OUTPUT_ROWS + usize::from(target)]);
        let mut total = 0_i32;
        for at in 0..HIDDEN {
            let unit = sums[at].wrapping_add(bias[at]).max(0);
            total = total.wrapping_add(i32::from(unit) * i32::from(reader[at]));
        }
        total as f32 / (ONE * ONE)
    }
}

/// A player, the opponent, and the open boards.
type Perspective<'a> = (&'a Side, &'a Side, super::bitboard::Bitboard);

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
        let sums = |me, opponent| {
            let mut sums = [0; HIDDEN];
            for group in 0..GROUPS {
                let facts = features::group(group, me, opponent, board.open);
                network.exchange(&mut sums, group, 0, facts);
            }
            sums
        };
        let (mover, opponent) =
            (sums(&board.mover, &board.opponent), sums(&board.opponent, &board.mover));
        Self { board, network, mover, opponent }
    }

    pub fn after(&self, mv: Square) -> Self {
        let (old, new, network) = (&self.board, self.board.after(mv), self.network);
        let mut opponent = self.mover;
        let (before, after) =
            ((&old.mover, &old.opponent, old.open), (&new.opponent, &new.mover, new.open));
        network.follow(&mut opponent, mv.board, before, after);
        Self { board: new, network, mover: self.next_movers(mv, &new), opponent }
    }

    /// What a move is worth at first sight, to the player who makes it.
    pub fn evaluate(&self, mv: Square) -> Assessment {
        let next = self.board.after(mv);
        if next.is_lost() {
            Assessment::certain(Score::win_at(next.ply))
        } else if next.can_win_at_once() {
            Assessment::certain(-Score::win_at(next.ply + 1))
        } else if next.is_dead() {
            Assessment::certain(Score::EVEN)
        } else {
            let sums = self.next_movers(mv, &next);
            Assessment::guess(-Score::estimate(self.network.read(&sums, features::target(&next))))
        }
    }

    /// The sums for the player who is to move in `new`, the position after `mv`.
    #[inline(always)]
    fn next_movers(&self, mv: Square, new: &Board) -> Row {
        let (old, mut sums) = (&self.board, self.opponent);
        let (before, after) =
            ((&old.opponent, &old.mover, old.open), (&new.mover, &new.opponent, new.open));
        self.network.follow(&mut sums, mv.board, before, after);
        sums
    }
}
