//! The levels below Expert. They err as people do: by overlooking things, not by playing anywhere.
//!
//! A level ranks the moves by the lines that it has noticed. From Medium up it then looks ahead
//! from the first few.

use std::cmp::Reverse;

use fastrand::Rng;

use super::bitboard::{Bitboard, Square};
use super::board::Board;
use super::glance::Glance;
use super::network::Network;
use super::pattern::Pattern;
use super::search::Searcher;
use super::{opening, root, vcf};
use crate::engine::Limits;
use crate::engine::levels::{Curve, Skill};
use crate::rules::Mark;

/// How much the opponent's lines count, as a percentage of its own.
const DEFENCE: Curve = [10, 25, 55, 100, 100];
/// How far it tells an open line from a closed one, in percent. The rest goes by length.
const JUDGEMENT: Curve = [0, 10, 100, 100, 100];
/// How much a move's other lines count beside its best, in percent. At 0, forks surprise it.
const COMBINATION: Curve = [0, 0, 0, 100, 100];
/// How far it may overrate a move, in percent.
const NOISE: Curve = [400, 170, 90, 45, 40];
/// How much a cell that touches no mark counts, in percent.
const DISTANT: Curve = [10, 40, 90, 100, 100];
/// How many moves it compares by looking ahead.
const BREADTH: Curve = [1, 1, 1, 3, 16];
/// How many times it doubles one node for that.
const DOUBLINGS: Curve = [0, 0, 0, 4, 13];

pub fn choose(board: &Board, skill: Skill, rng: &mut Rng) -> Square {
    if board.marks == 0 {
        // On the smallest boards the very best opening all but wins by itself.
        return board.empty.filter(|mv| board.centre_distance(mv) <= 1).random(rng);
    }
    let (glance, breadth) = (Glance::new(board, skill, rng), skill.roll(BREADTH, rng) as usize);
    let moves = if breadth > 1 { sound_moves(board) } else { urgent_moves(board, &glance) };
    let mut moves = Vec::from_iter(moves.iter());
    moves.sort_by_cached_key(|&mv| {
        let appeal =
            appeal(board, &glance, skill, mv) * i64::from(100 + rng.i32(0..=skill.of(NOISE)));
        (Reverse(appeal), board.centre_distance(mv))
    });
    moves.truncate(breadth);
    if let [only] = moves[..] {
        return only;
    }
    // Uneven, so that a game that it has lost cannot be played again move for move.
    let nodes = rng.u64(75..150) << skill.roll(DOUBLINGS, rng);
    let limits = Limits::nodes(nodes / 100);
    let mut searcher = Searcher::new(Network::of(board), board, &limits, rng.u8(..));
    root::best(&mut searcher, board, moves.into_iter().collect()).first_move()
}

/// What every beginner is taught: win, block a four, make an open four, block an open three.
fn urgent_moves(board: &Board, glance: &Glance) -> Bitboard {
    let seen = |mark: Mark, pattern| {
        let makes = |mv| glance.patterns(mark, mv).contains(&pattern) && board.allows(mark, mv);
        board.side(mark).fours.filter(makes)
    };
    let sides = [board.turn, board.turn.other()];
    let urgent = [Pattern::Five, Pattern::OpenFour].map(|it| sides.map(|mark| seen(mark, it)));
    first_legal(board, urgent.into_iter().flatten().chain([board.candidates()]))
}

/// The same for one who looks ahead, and so also sees a chain of fours coming.
fn sound_moves(board: &Board) -> Bitboard {
    let fives = [board.mover().fives, board.opponent().fives];
    let replies = || vcf::replies(board) & opening::moves(board);
    first_legal(board, fives.into_iter().chain([board.forks(board.turn).collect(), replies()]))
}

/// The first of these sets of moves that has a legal one, or else any move.
fn first_legal(board: &Board, sets: impl Iterator<Item = Bitboard>) -> Bitboard {
    let mut sets = sets.chain([board.empty]).map(|moves| board.legal(moves));
    sets.find(|moves| !moves.is_empty()).unwrap_or_default()
}

/// How good a move looks, from the lines that it makes and blocks.
fn appeal(board: &Board, glance: &Glance, skill: Skill, mv: Square) -> i64 {
    let judgement = skill.of(JUDGEMENT);
    let weight = |pattern: Pattern| {
        judgement * i32::from(pattern.weight()) + (100 - judgement) * 2 * pattern.length().pow(2)
    };
    let worth = |mark| {
        let weights = glance.patterns(mark, mv).map(weight);
        let best = weights.into_iter().fold(0, i32::max);
        let others = weights.into_iter().sum::<i32>() - best;
        i64::from(best + others * skill.of(COMBINATION) / 100).pow(2)
    };
    let both = 100 * worth(board.turn) + i64::from(skill.of(DEFENCE)) * worth(board.turn.other());
    both * if glance.touches_a_mark(mv) { 100 } else { skill.of(DISTANT).into() }
}
