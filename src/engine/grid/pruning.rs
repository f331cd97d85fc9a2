//! The numbers that decide how deeply the search follows each move.

use super::ordering::{BIT, PolicyCost};

/// How much further a search may go, in the units of [`PolicyCost`].
pub type Depth = PolicyCost;

/// The search's constants. A margin is in a score's units: thousandths of the log-odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pruning {
    /// The depth that even a certain move uses.
    pub ply: Depth,
    /// The depth that each [`BIT`] of a move's cost uses.
    pub per_bit: Depth,
    /// The most that is used by the first move, or by another once it has looked good.
    pub full_ply: Depth,
    /// How much depth a move may overdraw, and still be evaluated.
    pub max_overspend: Depth,
    /// How far past its depth a line is followed while each move answers an open three.
    pub threat_extension: Depth,
    /// The margin of the lead at which a node is pruned.
    pub futility: i32,
    /// How much that margin grows with each [`BIT`] of depth.
    pub futility_per_bit: i32,
    /// How much it grows in the face of an open three.
    pub threatened_futility: i32,
    /// The depth that a node loses for each unit of log-odds that it looks short of what it needs.
    pub razoring: Depth,
    /// The depth that a deep node loses if no shallower search has met it.
    pub unvisited: Depth,
    /// The percentage taken off the cost of the killer: the last late move to refute a sibling.
    pub killer_discount: i32,
}

impl Pruning {
    /// Made by `tune pruning`: see `docs/engine.md`.
    pub const TUNED: Self = Self {
        ply: 273,
        per_bit: 371,
        full_ply: 451,
        max_overspend: 808,
        threat_extension: 965,
        futility: 79,
        futility_per_bit: 158,
        threatened_futility: 569,
        razoring: 436,
        unvisited: 270,
        killer_discount: 55,
    };

    /// The depth that is left after a move of this cost.
    pub fn after_move(&self, depth: Depth, cost: PolicyCost) -> Depth {
        depth - self.ply - cost * self.per_bit / BIT
    }

    /// The lead at which a node with this much depth left is not worth searching.
    pub fn futility_margin(&self, depth: Depth, is_threatened: bool) -> i32 {
        let danger = if is_threatened { self.threatened_futility } else { 0 };
        self.futility + depth.max(0) * self.futility_per_bit / BIT + danger
    }

    /// The depth that a node off the principal variation gets, if it looks this far short.
    pub fn reduced(&self, depth: Depth, shortfall: u16, is_visited: bool) -> Depth {
        const DEEP: Depth = 4 * BIT;
        const HOPELESS: u16 = 2_000;
        let unvisited = if depth > DEEP && !is_visited { self.unvisited } else { 0 };
        depth - unvisited - self.razoring * i32::from(shortfall.min(HOPELESS)) / 1000
    }
}
