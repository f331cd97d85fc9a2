//! Guesses how good moves are, by alpha-beta search over the few that look best. It proves nothing.

use std::cmp::Reverse;

use super::bitboard::Spot;
use super::board::Board;
use super::eval::evaluate;
use super::vcf::Vcf;
use crate::engine::Limits;
use crate::rules::Shape;

/// What a position seems to be worth to the side to move, where 0 is even.
pub type Points = i32;

/// A win, less one for each mark played, so that a faster one scores more.
const WIN: Points = 10_000_000;

/// A margin so wide that every score is exact.
pub const EVERY_MOVE: Points = 2 * WIN;

pub const DEEPEST: i8 = 16;

/// How many moves are tried in a position.
const WIDTH: usize = 9;

/// How far past its depth a line is followed while each move answers a threat.
const OVERTIME: i8 = 4;

/// How many marks ahead any line is followed, which bounds the recursion.
const SIGHT: u8 = 32;

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub spot: Spot,
    score: Points,
    /// The score from a search one ply shallower.
    earlier: Points,
}

impl Guess {
    /// The share of the point to expect. Whoever moves last in a search looks better off, so this
    /// takes two depths together.
    pub fn share(self, shape: Shape) -> u8 {
        // The lead that earns three points in four. Smaller boards leave less room to use one.
        let clear_lead = 120_000 / Points::from(shape.size());
        let share = |score: Points| 50 + 49 * score / (score.abs() + clear_lead);
        share(self.score).midpoint(share(self.earlier)) as u8
    }
}

/// Scores `moves` ever more deeply, and returns them best first. Those that are more than `margin`
/// behind the best may be worse than they seem.
pub fn rank(
    board: &Board,
    moves: &[Spot],
    depth: i8,
    margin: Points,
    limits: &Limits,
) -> Vec<Guess> {
    let mut search =
        Search { limits: limits.clone(), horizon: board.marks().saturating_add(SIGHT) };
    let mut ranking: Vec<_> =
        moves.iter().map(|&spot| Guess { spot, score: 0, earlier: 0 }).collect();
    for depth in (0..depth).take(board.empty().len() as usize) {
        let mut best = -WIN;
        let deeper = ranking.iter().map(|&Guess { spot, score: earlier, .. }| {
            let score = search.score_move(board, spot, depth, best - margin, WIN)?;
            best = best.max(score);
            Some(Guess { spot, score, earlier })
        });
        let Some(deeper) = deeper.collect() else { break };
        ranking = deeper;
        ranking.sort_by_key(|guess| Reverse(guess.score));
    }
    ranking
}

/// Its scores are exact between alpha and beta, and `None` once the limits are spent.
struct Search {
    limits: Limits,
    horizon: u8,
}

impl Search {
    fn score_move(
        &mut self,
        board: &Board,
        spot: Spot,
        depth: i8,
        alpha: Points,
        beta: Points,
    ) -> Option<Points> {
        self.limits.spend()?;
        Some(-self.score(&board.after(spot), depth, -beta, -alpha)?)
    }

    fn score(&mut self, board: &Board, depth: i8, alpha: Points, beta: Points) -> Option<Points> {
        let (mover, waiter) = (board.mover(), board.waiter());
        if !mover.fives.is_empty() {
            return Some(win_at(board.marks() + 1));
        }
        if waiter.fives.len() > 1 {
            return Some(-win_at(board.marks() + 2));
        }
        if board.marks() >= self.horizon || board.empty().is_empty() {
            return Some(evaluate(board));
        }
        if let Some(block) = waiter.fives.first() {
            // There is no choice here, so it costs no depth.
            return self.score_move(board, block, depth, alpha, beta);
        }
        if let Some(threat) = Vcf::of_mover(board) {
            return Some(win_at(threat.end));
        }
        let (moves, mut best) = match Vcf::to_fork(board) {
            Some(threat) if depth > -OVERTIME => (threat.defences, -win_at(threat.end)),
            None if depth > 0 => (board.empty(), -WIN),
            _ => return Some(evaluate(board)),
        };
        for spot in board.most_appealing(moves, WIDTH) {
            best = best.max(self.score_move(board, spot, depth - 1, alpha.max(best), beta)?);
            if best >= beta {
                break;
            }
        }
        Some(best)
    }
}

fn win_at(end: u8) -> Points {
    WIN - Points::from(end)
}
