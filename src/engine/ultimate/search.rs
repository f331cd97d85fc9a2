//! Looks ahead by alpha-beta search, deepest along the moves that look best.

use std::cmp::Reverse;

use super::assessment::Assessment;
use super::board::{Board, Square};
use super::eval::Node;
use super::reductions::Reductions;
use crate::engine::Limits;
use crate::engine::score::{Score, Window};
use crate::engine::simd::vectorised;
use crate::engine::transposition::{Bound, Entry, Table};

/// The result of searching one position.
#[derive(Clone, Copy)]
struct TableEntry {
    depth: u8,
    best: Square,
    assessment: Assessment,
    bound: Bound,
}

impl Entry for TableEntry {
    fn depth(&self) -> i16 {
        self.depth.into()
    }
}

/// The alpha-beta search and its table. Each of its answers is `None` once the limits are spent.
pub struct Searcher {
    pub limits: Limits,
    pub reductions: Reductions,
    table: Table<TableEntry>,
    /// The moves at each ply of the line being searched, each with its static evaluation.
    move_stack: Vec<(Square, Assessment)>,
}

impl Searcher {
    pub fn new(limits: &Limits) -> Self {
        // The last 1/32 is for noticing that time is up, and handing the memory back.
        Self {
            limits: limits.share(31, 32),
            reductions: Reductions::TUNED,
            table: Table::new(limits),
            move_stack: Vec::new(),
        }
    }

    /// The best move that an earlier search found, and whether it proved a win or a loss.
    pub fn probe(&self, board: &Board) -> Option<(Square, bool)> {
        let TableEntry { best, assessment, bound, .. } = self.table.get(board.key())?;
        Some((best, bound.proves(assessment.score)))
    }

    /// What the move that led to `next` is worth, looking `depth` marks further. A score
    /// outside the window is only a bound. Evaluating `next` must have left it uncertain.
    pub fn score_move(&mut self, next: &Node, depth: u8, window: Window) -> Option<Assessment> {
        let reply = self.search(next, depth, window.for_opponent())?;
        Some(Assessment { score: -reply.score, ..reply })
    }

    fn search(&mut self, node: &Node, depth: u8, window: Window) -> Option<Assessment> {
        self.limits.spend()?;
        if depth <= 1 {
            return Some(vectorised(
                #[inline(always)]
                || search_leaf(node, window.beta),
            ));
        }
        let key = node.board.key();
        let entry = self.table.get(key);
        if let Some(TableEntry { depth: searched, assessment, bound, .. }) = entry
            && (assessment.certain || searched >= depth)
            && bound.settles(assessment.score, window)
        {
            return Some(assessment);
        }

        let start = self.move_stack.len();
        self.push_moves(node, entry.map(|entry| entry.best));
        let found = self.try_moves(node, start, depth, window);
        self.move_stack.truncate(start);
        let (best, assessment) = found?;

        let bound = Bound::of(assessment.score, window);
        self.table.set(key, TableEntry { depth, best, assessment, bound });
        Some(assessment)
    }

    /// Adds the legal moves to the stack: the best of an earlier search, then the best-looking.
    fn push_moves(&mut self, node: &Node, best_move: Option<Square>) {
        let start = self.move_stack.len();
        vectorised(
            #[inline(always)]
            || {
                for mv in node.board.moves() {
                    self.move_stack.push((mv, node.evaluate(mv)));
                }
            },
        );
        let order =
            |&(mv, guess): &(Square, Assessment)| (Some(mv) != best_move, Reverse(guess.score));
        self.move_stack[start..].sort_by_key(order);
    }

    /// Finds the best of the moves on the stack from `start` on.
    fn try_moves(
        &mut self,
        node: &Node,
        start: usize,
        depth: u8,
        window: Window,
    ) -> Option<(Square, Assessment)> {
        let (mut best, mut so_far) = (self.move_stack[start].0, Assessment::WORST);
        for at in start..self.move_stack.len() {
            let (mv, mut assessment) = self.move_stack[at];
            if !assessment.certain {
                // The first move is expected to be best. The others must earn a full search.
                let (to_beat, rank) = (window.alpha.max(so_far.score), at - start);
                let trial =
                    depth.saturating_sub(self.reductions.of(assessment.score, to_beat, rank));
                if rank > 0 && trial > 0 {
                    assessment = self.score_move(&node.after(mv), trial, Window::null(to_beat))?;
                }
                if rank == 0 || assessment.score > to_beat {
                    let window = Window { alpha: to_beat, ..window };
                    assessment = self.score_move(&node.after(mv), depth - 1, window)?;
                }
            }
            if assessment.score >= window.beta {
                return Some((mv, assessment));
            }
            if assessment.score > so_far.score {
                best = mv;
            }
            so_far = so_far.max(assessment);
        }
        Some((best, so_far))
    }
}

/// The search one mark from its horizon, where sorting and remembering do not pay.
#[inline(always)]
fn search_leaf(node: &Node, beta: Score) -> Assessment {
    let mut so_far = Assessment::WORST;
    for mv in node.board.moves() {
        let assessment = node.evaluate(mv);
        if assessment.score >= beta {
            return assessment;
        }
        so_far = so_far.max(assessment);
    }
    so_far
}
