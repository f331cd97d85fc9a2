//! The levels below Expert. They err as people do: by overlooking things, not by playing anywhere.

use std::cmp::Reverse;

use fastrand::Rng;

use super::bitboard::{Bitboard, Spot};
use super::board::{Board, Side};
use super::network::Network;
use super::pattern::Pattern;
use super::search::Searcher;
use super::{opening, root, vcf};
use crate::engine::{Level, Limits};

/// Enough for Hard to try a few replies to each of its moves.
const HARD_NODES: u64 = 20;

pub fn choose(board: &Board, level: Level, rng: &mut Rng) -> Spot {
    match level {
        _ if board.marks == 0 => first_mark(board, rng),
        Level::Easy => easy(board, rng),
        Level::Medium => medium(board, rng),
        Level::Hard if board.marks > 1 && rng.u32(..100) < haste(board) => medium(board, rng),
        Level::Hard | Level::Expert => hard(board, rng),
    }
}

/// The percentage of moves that Hard makes without thinking. On a small board, its short search
/// would otherwise be all but perfect.
fn haste(board: &Board) -> u32 {
    if board.shape.size() < 8 { 35 } else { 10 }
}

/// Somewhere near the middle. On the smallest boards the very best opening all but wins by itself.
fn first_mark(board: &Board, rng: &mut Rng) -> Spot {
    let near = board.empty.iter().filter(|&mv| board.remoteness(mv) <= 1);
    near.collect::<Bitboard>().random(rng)
}

/// Makes its own lines longer, open or not. It misses some fours and most open threes.
fn easy(board: &Board, rng: &mut Rng) -> Spot {
    let (mover, waiter) = (board.mover(), board.waiter());
    let mut notice = |percent, moves| if rng.u32(..100) < percent { moves } else { Bitboard::NONE };
    let urgent = [mover.fives, notice(75, waiter.fives), notice(35, open_fours(waiter))];
    let length = |side: &Side, mv| side.crossing(mv).best().length();
    let liking = |mv| 3 * length(mover, mv) + length(waiter, mv).min(2);
    favourites(board, &urgent, liking, 50, rng)[0]
}

/// Answers every plain threat, but watches one line at a time, so double threats surprise it.
fn medium(board: &Board, rng: &mut Rng) -> Spot {
    let (mover, waiter) = (board.mover(), board.waiter());
    let urgent = [mover.fives, waiter.fives, open_fours(mover), open_fours(waiter)];
    let weight = |side: &Side, mv| i32::from(side.crossing(mv).best().weight());
    let liking = |mv| 3 * weight(mover, mv) + 2 * weight(waiter, mv);
    favourites(board, &urgent, liking, 40, rng)[0]
}

/// Looks a few marks ahead, and further along fours, but only at the moves that catch its eye.
fn hard(board: &Board, rng: &mut Rng) -> Spot {
    if let Some(five) = board.mover().fives.first().or(board.waiter().fives.first()) {
        return five;
    }
    let urgent = [board.mover().forks().collect(), vcf::replies(board) & opening::moves(board)];
    let moves = favourites(board, &urgent, |mv| board.appeal(mv), 40, rng);
    let limits = Limits::nodes(HARD_NODES);
    let mut searcher = Searcher::new(Network::of(board), board, &limits, rng.u8(..));
    root::best(&mut searcher, board, moves.into_iter().take(4).collect()).mv()
}

fn open_fours(side: &Side) -> Bitboard {
    side.forks().filter(|&mv| side.crossing(mv).best() == Pattern::OpenFour).collect()
}

/// The first set of `urgent` moves that has any, or else all moves, the most liked first. Each
/// liking is raised by up to `whim` percent.
fn favourites(
    board: &Board,
    urgent: &[Bitboard],
    liking: impl Fn(Spot) -> i32,
    whim: u32,
    rng: &mut Rng,
) -> Vec<Spot> {
    let moves = urgent.iter().copied().find(|moves| !moves.is_empty()).unwrap_or(board.empty);
    let judge = |mv| {
        let liking = liking(mv) * (100 + rng.u32(..=whim) as i32);
        (Reverse(liking), board.remoteness(mv), mv)
    };
    let mut judged: Vec<_> = moves.iter().map(judge).collect();
    judged.sort_unstable();
    judged.into_iter().map(|(.., mv)| mv).collect()
}
