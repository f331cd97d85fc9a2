//! Principal-variation search, deepest along the moves that the network finds likeliest.
//!
//! Depth is counted in the bits of the policy: a likely move uses little of it and an unlikely one much, and
//! a move that it cannot pay for is pruned. So the search widens as it deepens. A position is only
//! called lost once every move has been tried, so its wins and losses are proofs.

use super::bitboard::{Bitboard, Square};
use super::board::Board;
use super::eval::Evaluator;
use super::network::{Activations, Networks};
use super::ordering::MoveStack;
use super::pruning::{Depth, Pruning};
use super::vcf::Vcf;
use crate::engine::Limits;
use crate::engine::score::{Score, Window};
use crate::engine::transposition::{Bound, Entry, Table};

/// How many marks ahead any line is followed, which bounds the recursion.
const MAX_PLY: u8 = 48;

/// How many moves are tried whatever the depth, so long as they all lose.
const MIN_TRIES_WHEN_LOSING: i32 = 6;

/// The score of a position, and the play that leads to it.
#[derive(Clone, Debug, Default)]
pub struct ScoredLine {
    pub score: Score,
    /// It stops short of the end of a proven game, where a chain of fours is left to play.
    pub line: Vec<Square>,
}

impl ScoredLine {
    pub fn first_move(&self) -> Square {
        self.line[0]
    }
}

/// The result of searching one position.
#[derive(Clone, Copy)]
struct TableEntry {
    depth: i16,
    best: Option<Square>,
    score: Score,
    bound: Bound,
}

/// A position whose moves are to be tried, and how deeply.
pub struct Node<'a> {
    pub board: &'a Board,
    pub depth: Depth,
    pub window: Window,
    /// The moves to choose from.
    pub moves: Bitboard,
    /// The best of an earlier search.
    pub best_move: Option<Square>,
}

/// The alpha-beta search and its table. Each of its answers is `None` once the limits are spent.
pub struct Searcher<'a> {
    pub limits: Limits,
    pub pruning: Pruning,
    evaluator: Evaluator<'a>,
    table: Table<TableEntry>,
    moves: MoveStack,
    /// For each number of marks, the last move that did better than those tried before it.
    killers: [Option<Square>; Square::COUNT],
    /// How many marks have been played where every line stops.
    horizon: u8,
}

impl<'a> Searcher<'a> {
    /// The `salt` decides between moves that look the same.
    pub fn new(networks: Networks<'a>, board: &Board, limits: &Limits, salt: u8) -> Self {
        Self {
            limits: limits.clone(),
            pruning: Pruning::TUNED,
            evaluator: Evaluator::new(networks, board),
            table: Table::new(limits),
            moves: MoveStack::new(salt),
            killers: [None; Square::COUNT],
            horizon: board.marks.saturating_add(MAX_PLY),
        }
    }

    /// The score of the root without any search.
    pub fn evaluate(&self, board: &Board) -> Score {
        self.evaluator.evaluate(board.turn).0
    }

    /// Some moves at the root, from the likeliest down.
    pub fn likeliest(&mut self, board: &Board, moves: Bitboard) -> Vec<Square> {
        let (_, activations) = self.evaluator.evaluate(board.turn);
        self.evaluator.rank(board.turn, &activations, moves, &mut self.moves);
        let sorted = (0..self.moves.len()).map(|at| self.moves.pick(at, None).1).collect();
        self.moves.truncate(0);
        sorted
    }

    /// Searches the root. `found` gets each line that beats alpha, even if the limits then run out.
    pub fn root(&mut self, node: &Node, found: &mut ScoredLine) -> Option<Score> {
        let (_, activations) = self.evaluator.evaluate(node.board.turn);
        self.try_moves(node, &activations, found).map(|(score, _)| score)
    }

    /// What the move on `mv` is worth. If that is inside the window, `line` gets what follows.
    fn visit(
        &mut self,
        before: &Board,
        mv: Square,
        depth: Depth,
        window: Window,
        line: &mut Vec<Square>,
    ) -> Option<Score> {
        self.limits.spend()?;
        line.clear();
        if before.mover().fives.contains(mv) {
            return Some(Score::win_at(before.marks + 1));
        }
        let window = window.for_opponent();
        let entry = self.table.get(before.key_after(mv));
        if let Some(entry) = entry.filter(|entry| window.is_null() && entry.settles(depth, window))
        {
            return Some(-entry.score);
        }
        let mut board = *before;
        board.play(mv);
        if let Some(score) = forced_score(&board) {
            return Some(-score);
        }
        self.evaluator.play(before, mv);
        let score = self.search(&board, depth, window, entry, line);
        self.evaluator.undo();
        score.map(|score| -score)
    }

    fn search(
        &mut self,
        board: &Board,
        depth: Depth,
        window: Window,
        entry: Option<TableEntry>,
        line: &mut Vec<Square>,
    ) -> Option<Score> {
        if let Some(block) = board.opponent().fives.first() {
            // There is no choice here, so it costs no depth.
            let score = self.visit(board, block, depth, window, line)?;
            if !window.is_null() {
                line.insert(0, block);
            }
            return Some(score);
        }
        let (guess, activations) = self.evaluator.evaluate(board.turn);
        let is_threatened = board.forks(board.turn.other()).next().is_some();
        let extension = if is_threatened { self.pruning.threat_extension } else { 0 };
        if depth + extension <= 0 || board.marks >= self.horizon {
            return Some(guess);
        }
        let mut reduced = depth;
        if window.is_null() && !window.beta.is_proven() {
            let margin = self.pruning.futility_margin(depth, is_threatened);
            if i32::from(window.beta.shortfall(guess)) > margin {
                return Some(guess + -(margin as i16));
            }
            let shortfall = if is_threatened { 0 } else { guess.shortfall(window.alpha) };
            reduced = self.pruning.reduced(depth, shortfall, entry.is_some());
        }

        // Longer chains cost more to find, and only pay where every other move must be refuted.
        let threat =
            if window.alpha.is_loss() { Vcf::of_opponent(board) } else { Vcf::to_fork(board) };
        let moves = threat.map_or(board.empty, |threat| threat.defences);
        let best_move = entry.and_then(|it| it.best);
        let node = Node { board, depth: reduced, window, moves, best_move };
        let mut found = ScoredLine::default();
        let (mut score, best) = self.try_moves(&node, &activations, &mut found)?;
        *line = found.line;
        // Any other move loses to the threat, though perhaps more slowly than these.
        let ignored = threat.map_or(Score::MIN, |threat| -Score::win_at(threat.end));
        if ignored > score && moves != board.empty {
            score = ignored;
            if !window.is_null() {
                *line = Vec::from_iter(board.best_by_pattern(board.legal(board.empty - moves), 1));
            }
        }
        let (best, bound) = (best.or(best_move), Bound::of(score, window));
        self.table.set(board.key, TableEntry { depth: depth as i16, best, score, bound });
        Some(score)
    }

    /// The best score of the node's moves, and the move if it beats alpha.
    fn try_moves(
        &mut self,
        node: &Node,
        activations: &Activations,
        found: &mut ScoredLine,
    ) -> Option<(Score, Option<Square>)> {
        let near = node.moves & node.board.candidates();
        let is_desperate = node.window.alpha.is_loss() || near.is_empty();
        let listed = if is_desperate { node.moves } else { near };
        let start = self.moves.len();
        self.evaluator.rank(node.board.turn, activations, listed, &mut self.moves);
        if let Some(killer) = self.killers[usize::from(node.board.marks)] {
            self.moves.discount(start, killer, self.pruning.killer_discount);
        }
        let result = self.try_stacked(node, start, found);
        self.moves.truncate(start);
        let (score, best) = result?;
        Some((if listed == node.moves { score } else { score.max(Score::WORST_ESTIMATE) }, best))
    }

    fn try_stacked(
        &mut self,
        &Node { board, depth, mut window, best_move, .. }: &Node,
        start: usize,
        found: &mut ScoredLine,
    ) -> Option<(Score, Option<Square>)> {
        let (mut top, mut best, mut rest) = (Score::MIN, None, Vec::new());
        let (is_null, mut tried) = (window.is_null(), 0);
        for at in start..self.moves.len() {
            let (cost, mv) = self.moves.pick(at, best_move.filter(|_| at == start));
            if !board.allows(board.turn, mv) {
                continue;
            }
            let left = self.pruning.after_move(depth, cost);
            let must_try = tried < MIN_TRIES_WHEN_LOSING || window.alpha.is_loss();
            if left < -self.pruning.max_overspend && !(top.is_loss() && must_try) {
                top = top.max(Score::WORST_ESTIMATE);
                break;
            }
            // The first move is expected to be best. The others must earn a full search.
            let full = left.max(depth - self.pruning.full_ply);
            let mut score = Score::MAX;
            if tried > 0 {
                let null = Window::null(window.alpha);
                score = self.visit(board, mv, left, null, &mut rest)?;
                if score > window.alpha && left < full && !score.is_win() {
                    score = self.visit(board, mv, full, null, &mut rest)?;
                }
            }
            if tried == 0 || (score > window.alpha && !is_null) {
                score = self.visit(board, mv, full, window, &mut rest)?;
            }
            (top, tried) = (top.max(score), tried + 1);
            if score > window.alpha {
                (window.alpha, best) = (score, Some(mv));
                if !is_null {
                    *found = ScoredLine { score, line: [&[mv], &rest[..]].concat() };
                }
                // A faster win is left to df-pn.
                if score >= window.beta || score.is_win() {
                    if tried > 1 {
                        self.killers[usize::from(board.marks)] = best;
                    }
                    break;
                }
            }
        }
        Some((top, best))
    }
}

impl Entry for TableEntry {
    fn depth(&self) -> i16 {
        self.depth
    }
}

impl TableEntry {
    fn settles(self, depth: Depth, window: Window) -> bool {
        (self.bound.proves(self.score) || Depth::from(self.depth) >= depth)
            && self.bound.settles(self.score, window)
    }
}

/// The score for the side to move, if only forced moves are left.
pub fn forced_score(board: &Board) -> Option<Score> {
    if !board.mover().fives.is_empty() {
        return Some(Score::win_at(board.marks + 1));
    }
    match board.opponent().fives {
        _ if board.is_stuck() => Some(Score::EVEN),
        Bitboard::NONE => Vcf::of_mover(board).map(|chain| Score::win_at(chain.end)),
        fives if fives.len() == 1 && board.legal(fives) == fives => None,
        _ => Some(-Score::win_at(board.marks + 2)),
    }
}
