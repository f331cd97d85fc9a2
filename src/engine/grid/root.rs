//! Iterative deepening: the same search again and again, deeper each time, while the limits last.

use super::bitboard::Bitboard;
use super::board::Board;
use super::ordering::BIT;
use super::pruning::Depth;
use super::search::{Node, ScoredLine, Searcher};
use crate::engine::score::Window;

/// Further than any search gets while there is anything left to find.
const DEEPEST: Depth = 100 * BIT;

/// How much deeper each search is than the last.
const STEP: Depth = 384;
/// How far from the last score the next is first looked for.
const ASPIRATION: i16 = 200;

/// The best of `moves`, of which there must be one. A loss means that they all lose.
pub fn best(searcher: &mut Searcher, board: &Board, moves: Bitboard) -> ScoredLine {
    let mut best = unsearched(searcher, board, moves);
    for depth in depths() {
        if deepen(searcher, board, moves, depth, &mut best).is_none() || best.score.is_proven() {
            break;
        }
    }
    best
}

/// The best `count` of `moves`, each with a score of its own from the same depth. `found` is shown
/// them after each depth.
pub fn best_few(
    searcher: &mut Searcher,
    board: &Board,
    moves: Bitboard,
    count: usize,
    mut found: impl FnMut(&[ScoredLine]),
) -> Vec<ScoredLine> {
    let likeliest = searcher.likeliest(board, moves).into_iter().take(count);
    let unsearched_move = |mv| unsearched(searcher, board, Bitboard::only(mv));
    let mut ranking: Vec<_> = likeliest.map(unsearched_move).collect();
    for depth in depths() {
        let mut left = moves;
        let next_best = |_| {
            let mut best = ranking.iter().find(|known| left.contains(known.first_move()))?.clone();
            if !best.score.is_win() {
                deepen(searcher, board, left, depth, &mut best)?;
            }
            left.set(best.first_move(), false);
            Some(best)
        };
        let Some(deeper) = (0..ranking.len()).map(next_best).collect() else { break };
        ranking = deeper;
        found(&ranking);
        if ranking.iter().all(|found| found.score.is_proven()) {
            break;
        }
    }
    ranking
}

fn depths() -> impl Iterator<Item = Depth> {
    (STEP..=DEEPEST).step_by(STEP as usize)
}

fn unsearched(searcher: &mut Searcher, board: &Board, moves: Bitboard) -> ScoredLine {
    let mv = searcher.likeliest(board, (moves & board.candidates()).if_empty(moves))[0];
    ScoredLine { score: searcher.evaluate(board), line: vec![mv] }
}

/// Improves `best`, even if the limits run out on the way.
fn deepen(
    searcher: &mut Searcher,
    board: &Board,
    moves: Bitboard,
    depth: Depth,
    best: &mut ScoredLine,
) -> Option<()> {
    let mut margin = ASPIRATION;
    let mut window = Window { alpha: best.score.below(margin), beta: best.score.above(margin) };
    loop {
        let node = Node { board, depth, window, moves, best_move: Some(best.first_move()) };
        let mut found = ScoredLine::default();
        let score = searcher.root(&node, &mut found);
        let is_exact = score.is_some_and(|score| window.alpha < score && score < window.beta);
        if !found.line.is_empty() {
            // A proof needs its whole line, and a loss needs every move to have been tried.
            let score = if is_exact { score? } else { found.score.unproven() };
            *best = ScoredLine { score, ..found };
        }
        margin = margin.saturating_mul(3);
        match score? {
            _ if is_exact => return Some(()),
            low if low <= window.alpha => window.alpha = low.below(margin),
            high => window.beta = high.above(margin),
        }
    }
}
