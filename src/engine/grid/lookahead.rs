//! Guesses how good moves are, by alpha-beta search over the few that look best. It proves nothing.

use std::cmp::Reverse;

use super::board::Board;
use super::effort::Effort;
use super::spots::{Spot, Spots};
use super::threat::Threat;

/// What a position seems to be worth to the side to move, where 0 is even.
pub type Score = i32;

/// A win, less one for each mark played, so that a faster one scores more.
const WIN: Score = 1_000_000;

/// How many moves are tried in a position.
const WIDTH: usize = 9;

/// How far past its depth a line is followed while every move answers a threat.
const OVERTIME: i8 = 4;

pub const DEEPEST: i8 = 16;

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub spot: Spot,
    pub score: Score,
    /// The score from one ply less.
    earlier: Score,
}

impl Guess {
    /// The share of the point to expect. Whoever moves last in a search looks better off, so this
    /// takes two depths together.
    pub fn share(self) -> u8 {
        let share = |score: Score| 50 + 49 * score / (score.abs() + 2000);
        share(self.score).midpoint(share(self.earlier)) as u8
    }
}

/// Scores `moves` ever more deeply, and returns them best first. A move that is more than `margin`
/// behind the best may be worse than its score.
pub fn rank(
    board: &Board,
    moves: &[Spot],
    depth: i8,
    margin: Score,
    effort: &mut Effort,
) -> Vec<Guess> {
    let mut ranking: Vec<_> =
        moves.iter().map(|&spot| Guess { spot, score: 0, earlier: 0 }).collect();
    for depth in 0..depth.min(board.empty().len().min(DEEPEST as u32) as i8) {
        let mut best = -WIN;
        let deeper = ranking.iter().map(|&Guess { spot, score: earlier, .. }| {
            let floor = (best - margin).max(-WIN);
            let score = -search(&board.after(spot), depth, -WIN, -floor, effort)?;
            best = best.max(score);
            Some(Guess { spot, score, earlier: if depth == 0 { score } else { earlier } })
        });
        let Some(deeper) = deeper.collect() else { break };
        ranking = deeper;
        ranking.sort_by_key(|guess| Reverse(guess.score));
    }
    ranking
}

/// Gives `None` if the effort runs out.
fn search(
    board: &Board,
    depth: i8,
    floor: Score,
    ceiling: Score,
    effort: &mut Effort,
) -> Option<Score> {
    effort.spend()?;
    let (mover, waiter) = (board.mover(), board.waiter());
    let win_at = |end: u8| WIN - Score::from(end);
    if !mover.fives.is_empty() {
        return Some(win_at(board.marks() + 1));
    }
    if waiter.fives.len() > 1 {
        return Some(-win_at(board.marks() + 2));
    }
    if let Some(block) = waiter.fives.first() {
        // Nothing branches here, so it costs no depth until the search is in overtime.
        let depth = if depth > 0 { depth } else { depth - 1 };
        if depth < -2 * OVERTIME {
            return Some(glance(board));
        }
        return Some(-search(&board.after(block), depth, -ceiling, -floor, effort)?);
    }
    if let Some(threat) = Threat::of_mover(board, u8::MAX) {
        return Some(win_at(threat.end));
    }
    let threat = Threat::of_waiter(board, board.marks() + 4);
    let (moves, mut best) = match threat {
        Some(threat) if depth > -OVERTIME => (threat.defences, -win_at(threat.end)),
        None if depth > 0 && !board.empty().is_empty() => (board.empty(), -WIN),
        _ => return Some(glance(board)),
    };
    for spot in most_appealing(board, moves, WIDTH) {
        let score = -search(&board.after(spot), depth - 1, -ceiling, -floor.max(best), effort)?;
        best = best.max(score);
        if best >= ceiling {
            break;
        }
    }
    Some(best)
}

/// The score without any search. Patterns are worth more to the side that can use them first.
fn glance(board: &Board) -> Score {
    let (mover, waiter) = (board.mover().worth, board.waiter().worth);
    mover - waiter
}

fn most_appealing(board: &Board, moves: Spots, count: usize) -> impl Iterator<Item = Spot> {
    let mut moves: Vec<_> = moves.iter().map(|spot| (Reverse(board.appeal(spot)), spot)).collect();
    if moves.len() > count {
        moves.select_nth_unstable(count);
        moves.truncate(count);
    }
    moves.sort_unstable();
    moves.into_iter().map(|(_, spot)| spot)
}
