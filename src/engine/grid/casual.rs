//! The levels below Expert. They err as people do: by overlooking things, not by playing anywhere.

use std::cmp::Reverse;

use fastrand::Rng;

use super::bitboard::{Bitboard, Square};
use super::board::Board;
use super::network::Network;
use super::pattern::Pattern;
use super::search::Searcher;
use super::side::Side;
use super::{opening, root, vcf};
use crate::engine::{Level, Limits};
use crate::rules::Mark;

/// Enough for Hard to try a few replies to each of its moves.
const HARD_NODES: u64 = 20;

pub fn choose(board: &Board, level: Level, rng: &mut Rng) -> Square {
    match level {
        _ if board.marks == 0 => first_mark(board, rng),
        Level::Easy => easy(board, rng),
        Level::Medium => medium(board, rng),
        Level::Hard if board.marks > 1 && rng.u32(..100) < careless_percent(board) => {
            medium(board, rng)
        }
        Level::Hard | Level::Expert => hard(board, rng),
    }
}

/// The percentage of moves that Hard makes without thinking. On a small board, its short search
/// would otherwise be all but perfect.
fn careless_percent(board: &Board) -> u32 {
    if board.size < 8 { 35 } else { 10 }
}

/// Somewhere near the middle. On the smallest boards the very best opening all but wins by itself.
fn first_mark(board: &Board, rng: &mut Rng) -> Square {
    board.empty.filter(|mv| board.centre_distance(mv) <= 1).random(rng)
}

/// Makes its own lines longer, open or not. It misses some fours and most open threes.
fn easy(board: &Board, rng: &mut Rng) -> Square {
    let (mover, opponent) = (board.mover(), board.opponent());
    let threes = open_fours(board, board.turn.other());
    let mut notice = |percent, moves| if rng.u32(..100) < percent { moves } else { Bitboard::NONE };
    let urgent = [mover.fives, notice(75, opponent.fives), notice(35, threes)];
    let length = |side: Side, mv| side.patterns(mv).best().length();
    let preference = |mv| 3 * length(mover, mv) + length(opponent, mv).min(2);
    ranked_moves(board, &urgent, preference, 50, rng)[0]
}

/// Answers every plain threat, but watches one line at a time, so double threats surprise it.
fn medium(board: &Board, rng: &mut Rng) -> Square {
    let (mover, opponent) = (board.mover(), board.opponent());
    let [own, theirs] = [board.turn, board.turn.other()].map(|mark| open_fours(board, mark));
    let urgent = [mover.fives, opponent.fives, own, theirs];
    let weight = |side: Side, mv| i32::from(side.patterns(mv).best().weight());
    let preference = |mv| 3 * weight(mover, mv) + 2 * weight(opponent, mv);
    ranked_moves(board, &urgent, preference, 40, rng)[0]
}

/// Looks a few marks ahead, and further along fours, but only from its four likeliest moves.
fn hard(board: &Board, rng: &mut Rng) -> Square {
    if let Some(five) = board.mover().fives.first().or(board.legal(board.opponent().fives).first())
    {
        return five;
    }
    let urgent = [board.forks(board.turn).collect(), vcf::replies(board) & opening::moves(board)];
    let moves = ranked_moves(board, &urgent, |mv| board.pattern_score(mv), 40, rng);
    let limits = Limits::nodes(HARD_NODES);
    let mut searcher = Searcher::new(Network::of(board), board, &limits, rng.u8(..));
    root::best(&mut searcher, board, moves.into_iter().take(4).collect()).first_move()
}

fn open_fours(board: &Board, mark: Mark) -> Bitboard {
    let side = board.side(mark);
    side.fours.filter(|mv| side.patterns(mv).best() == Pattern::OpenFour && board.allows(mark, mv))
}

/// The first set of `urgent` moves that has any, or else all moves, by `preference`. Each
/// preference is raised by up to `noise` percent.
fn ranked_moves(
    board: &Board,
    urgent: &[Bitboard],
    preference: impl Fn(Square) -> i32,
    noise: u32,
    rng: &mut Rng,
) -> Vec<Square> {
    let mut choices = urgent.iter().chain([&board.empty]).map(|&moves| board.legal(moves));
    let moves = choices.find(|moves| !moves.is_empty()).unwrap_or_default();
    let judge = |mv| {
        let preference = preference(mv) * (100 + rng.u32(..=noise) as i32);
        (Reverse(preference), board.centre_distance(mv), mv)
    };
    let mut judged: Vec<_> = moves.iter().map(judge).collect();
    judged.sort_unstable();
    judged.into_iter().map(|(.., mv)| mv).collect()
}
