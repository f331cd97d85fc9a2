//! The weights of the small neural network that judges positions and moves.
//!
//! Each empty cell has eight segments: one in each direction, for each player. A segment picks a
//! row of weights, and the rows add up to the cell's features. The features of all the cells,
//! pooled, go through one hidden layer to give the position's value, and to say what each feature
//! is worth in a move. So the network is the same however the board is turned, and fits any size.
//!
//! In renju each player has a network: their segments pick its rows, and on their turn its layers
//! are used. Otherwise the two share one.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::OnceLock;

use super::board::Board;
use super::lane::Segment;
use super::pattern::{self, Pattern, Patterns};
use crate::engine::weights;
use crate::rules::{Goal, Mark, Overline};

/// How many features a cell has from each player's point of view.
pub const WIDTH: usize = 32;
/// Both players' features, the mover's first.
pub const FEATURES: usize = 2 * WIDTH;
pub const HIDDEN: usize = 32;
/// A feature counts from 0 up to this.
pub const CEILING: f32 = 6.0;
/// Brings the pooled features to about the size of one.
pub const POOLING: f32 = 1.0 / 8.0;
/// What stands for 1 in a row. No sum of eight weights, or of ten features, can overflow.
pub const ONE: f32 = 512.0;

// Where each layer lies among the weights. The rows follow them.
pub const HIDDEN_LAYER: Range<usize> = 0..(1 + FEATURES) * HIDDEN;
pub const VALUE_LAYER: Range<usize> = HIDDEN_LAYER.end..HIDDEN_LAYER.end + 1 + HIDDEN;
pub const POLICY_LAYER: Range<usize> = VALUE_LAYER.end..VALUE_LAYER.end + (1 + HIDDEN) * FEATURES;

const LINE_4: &[u8] = include_bytes!("../../../assets/weights/line4.bin");
pub const LINE_5: &[u8] = include_bytes!("../../../assets/weights/line5.bin");
const LINE_6: &[u8] = include_bytes!("../../../assets/weights/line6.bin");
/// White's weights, which are as many as freestyle's, and then Black's.
const RENJU: &[u8] = include_bytes!("../../../assets/weights/renju.bin");

/// Features as one player sees them, and then as the other does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row(pub [[i16; WIDTH]; 2]);

/// The same features from the other player's point of view.
#[inline(always)]
pub fn swapped<T>(mut features: [T; FEATURES]) -> [T; FEATURES] {
    let (first, second) = features.split_at_mut(WIDTH);
    first.swap_with_slice(second);
    features
}

/// Which row each segment picks. Row 0 is for those with no room for a line.
pub struct RowIndex([u16; Segment::COUNT]);

impl RowIndex {
    pub fn new(goal: Goal) -> Self {
        let [free, own] = [Goal { overline: Overline::Wins, ..goal }, goal].map(Patterns::of);
        let (mut index, mut rows) = ([0; Segment::COUNT], BTreeMap::new());
        for segment in Segment::all().filter(|&it| free.get(it) != Pattern::Dead) {
            // The exact rule borrows freestyle's weights. Black's are its own.
            let pattern = (goal.overline == Overline::Forbidden).then(|| own.get(segment));
            let next = rows.len() as u16 + 1;
            let row = *rows.entry((segment.canonical(goal.length - 1), pattern)).or_insert(next);
            if own.get(segment) != Pattern::Dead {
                index[segment.index()] = row;
            }
        }
        Self(index)
    }

    pub fn get(&self, segment: Segment) -> usize {
        self.0[segment.index()].into()
    }
}

/// X's network and O's.
pub type Networks<'a> = [&'a Network; 2];

/// The weights for one player's goal.
pub struct Network {
    /// How far from a cell its segments reach.
    pub reach: u8,
    index: RowIndex,
    rows: Vec<Row>,
    pub layers: Vec<f32>,
}

impl Network {
    /// The networks that ship with the game, read on first use.
    pub fn of(board: &Board) -> Networks<'static> {
        static NETWORKS: [[OnceLock<Box<Network>>; 3]; 4] =
            [const { [const { OnceLock::new() }; 3] }; 4];
        Mark::BOTH.map(|mark| {
            let Goal { length, overline } = board.lanes.goals[mark];
            // With a line of three, every position is soon proven and any guess will do.
            let goal = Goal { length: length.max(4), overline };
            let (slot, file) = match (goal.length, board.black) {
                (_, Some(black)) if black == mark => (0, &RENJU[LINE_5.len()..]),
                (_, Some(_)) => (0, &RENJU[..LINE_5.len()]),
                (4, None) => (1, LINE_4),
                (5, None) => (2, LINE_5),
                (_, None) => (3, LINE_6),
            };
            let read = || Box::new(Self::new(goal, &weights::decode(file)));
            &**NETWORKS[slot][overline as usize].get_or_init(read)
        })
    }

    pub fn new(goal: Goal, weights: &[f32]) -> Self {
        let (layers, rows) = weights.split_at(POLICY_LAYER.end);
        let halves = rows.as_chunks::<WIDTH>().0.as_chunks::<2>().0;
        let fix = |half: [f32; WIDTH]| half.map(|weight| weights::fixed(weight, ONE));
        Self {
            reach: pattern::reach(goal),
            index: RowIndex::new(goal),
            rows: halves.iter().map(|row| Row(row.map(fix))).collect(),
            layers: layers.to_vec(),
        }
    }

    /// What a segment adds to a cell, first as its owner sees it.
    #[inline(always)]
    pub fn row(&self, segment: Segment) -> &Row {
        &self.rows[self.index.get(segment)]
    }
}

/// The hidden layer's outputs, from which the value and the policy are both read.
pub struct Activations(pub [f32; HIDDEN]);

impl Activations {
    #[inline(always)]
    pub fn new(layers: &[f32], pooled: &[f32; FEATURES]) -> Self {
        let mut sums = weights::layer(&layers[HIDDEN_LAYER], pooled);
        sums.iter_mut().for_each(|sum| *sum = sum.max(0.0));
        Self(sums)
    }

    /// The log-odds that the side to move takes the point.
    #[inline(always)]
    pub fn value(&self, layers: &[f32]) -> f32 {
        weights::layer::<1>(&layers[VALUE_LAYER], &self.0)[0]
    }

    /// What each feature of a cell adds to the logarithm of its chance of being the best move.
    #[inline(always)]
    pub fn policy(&self, layers: &[f32]) -> [f32; FEATURES] {
        weights::layer(&layers[POLICY_LAYER], &self.0)
    }
}
