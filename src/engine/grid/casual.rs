//! The levels below Expert. They err as people do: by overlooking things, not by playing anywhere.

use std::cmp::Reverse;

use fastrand::Rng;

use super::board::Board;
use super::effort::Effort;
use super::lookahead;
use super::pattern::Pattern;
use super::spots::{Spot, Spots};
use super::threat::Threat;
use crate::engine::Level;

pub fn choose(board: &Board, level: Level, rng: &mut Rng) -> Spot {
    match level {
        Level::Easy => easy(board, rng),
        Level::Medium => medium(board, rng),
        Level::Hard | Level::Expert => hard(board, rng),
    }
}

/// Busy with its own lines, it misses some fours and most open threes.
fn easy(board: &Board, rng: &mut Rng) -> Spot {
    let mut notice = |percent, moves| if rng.u32(..100) < percent { moves } else { Spots::NONE };
    let urgent = [
        notice(90, board.mover().fives),
        notice(70, board.waiter().fives),
        notice(30, board.waiter().forks().collect()),
    ];
    let liking = |spot| {
        let spoiled = board.waiter().outlook(spot).best().min(Pattern::OpenTwo);
        2 * board.mover().outlook(spot).best().weight() + spoiled.weight()
    };
    favourites(board, &urgent, liking, 100, rng)[0]
}

/// Answers every plain threat, but sees one line at a time, so that double threats surprise it.
fn medium(board: &Board, rng: &mut Rng) -> Spot {
    let (mover, waiter) = (board.mover(), board.waiter());
    let open_fours =
        waiter.forks().filter(|&spot| waiter.outlook(spot).best() == Pattern::OpenFour);
    let urgent = [mover.fives, waiter.fives, mover.forks().collect(), open_fours.collect()];
    let liking = |spot| mover.outlook(spot).worth() + waiter.outlook(spot).best().weight().pow(2);
    favourites(board, &urgent, liking, 60, rng)[0]
}

/// Looks a move and a reply ahead, and further along fours, but not through a series of threes.
fn hard(board: &Board, rng: &mut Rng) -> Spot {
    if let Some(five) = board.mover().fives.first().or(board.waiter().fives.first()) {
        return five;
    }
    let defences = Threat::of_waiter(board, u8::MAX).map_or(Spots::NONE, |threat| threat.defences);
    let mut moves = favourites(board, &[defences], |spot| board.appeal(spot), 40, rng);
    moves.truncate(6);
    lookahead::rank(board, &moves, 2, 1, &mut Effort::fixed(5_000))[0].spot
}

/// The first set of `urgent` moves that has any, or else all moves, from the most liked to the
/// least. Each liking is raised by up to `whim` percent.
fn favourites(
    board: &Board,
    urgent: &[Spots],
    liking: impl Fn(Spot) -> i32,
    whim: u32,
    rng: &mut Rng,
) -> Vec<Spot> {
    let moves =
        urgent.iter().copied().find(|moves| !moves.is_empty()).unwrap_or(board.candidates());
    let mut judge = |spot| {
        let liking = liking(spot) * (100 + rng.u32(..=whim) as i32);
        (Reverse(liking), board.remoteness(spot), spot)
    };
    let mut judged: Vec<_> = moves.iter().map(&mut judge).collect();
    judged.sort_unstable();
    judged.into_iter().map(|(.., spot)| spot).collect()
}
