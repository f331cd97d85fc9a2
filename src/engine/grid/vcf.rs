//! Victory by continuous fours (VCF), and the moves that might stop it.

use super::bitboard::{Bitboard, Square};
use super::board::Board;
use super::pattern::Pattern;
use crate::rules::Mark;

/// How many fours one look for a chain may try. Longer chains are left to df-pn.
const TRIES: u32 = 12;

/// A forced win in which every move is a four, so that each reply is forced.
///
/// Look for one only where neither side has a five to play.
#[derive(Clone, Copy)]
pub struct Vcf {
    /// How many marks have been played when it ends.
    pub end: u8,
    /// A mark put anywhere else beforehand changes nothing: it is not in the chain's way, and
    /// never becomes part of a four. If the chain depends on what is forbidden, any cell may.
    pub defences: Bitboard,
}

impl Vcf {
    /// What the side to move can begin now.
    pub fn of_mover(board: &Board) -> Option<Self> {
        let mut tries = TRIES;
        chain(board, board.mover().fours, &mut tries)
    }

    /// What the side that has just moved will begin, unless it is stopped.
    pub fn of_opponent(board: &Board) -> Option<Self> {
        let has_start =
            board.opponent().fours.iter().any(|mv| has_follow_up(board, board.turn.other(), mv));
        has_start.then(|| Self::to_fork(board).or_else(|| Self::of_mover(&board.passed())))?
    }

    /// The same, but only if it is a fork at once, as after an open three.
    pub fn to_fork(board: &Board) -> Option<Self> {
        let (mark, marks) = (board.turn.other(), board.marks + 1);
        let forks = board.forks(mark).map(|mv| fork(board, mark, mv, marks));
        forks.reduce(|one, other| Self { defences: one.defences & other.defences, ..one })
    }
}

/// The moves that the side to move must choose from: if there is a threat, every other move loses
/// to it. When nothing stops it, these at least get in its way.
pub fn replies(board: &Board) -> Bitboard {
    let defences = || {
        let threat = board.mover().fives.is_empty().then(|| Vcf::of_opponent(board)).flatten();
        let forks = || board.forks(board.turn.other()).collect();
        threat.map_or(Bitboard::NONE, |threat| board.legal(threat.defences).if_empty(forks()))
    };
    let fives = board.opponent().fives;
    let urgent = board.legal(if fives.is_empty() { defences() } else { fives });
    if urgent.is_empty() { board.legal(board.empty) } else { urgent }
}

/// Whether a four leaves anything to follow it with. Any of White's may, since the block may make
/// a forbidden point.
fn has_follow_up(board: &Board, mark: Mark, four: Square) -> bool {
    let patterns = board.side(mark).patterns(four);
    patterns.is_fork() || patterns.count(Pattern::Three) > 1 || board.black == Some(mark.other())
}

/// A chain that begins with a fork, or with one of the fours in `starts`.
fn chain(board: &Board, starts: Bitboard, tries: &mut u32) -> Option<Vcf> {
    let (mover, opponent) = (board.mover(), board.opponent());
    // A block that makes a four must itself be blocked, and with a four.
    let (allowed, starts) = match opponent.fives.len() {
        0 => (mover.fours, starts),
        1 => (opponent.fives, opponent.fives & mover.fours),
        _ => return None,
    };
    if let Some(mv) = board.forks(board.turn).find(|&mv| allowed.contains(mv)) {
        return Some(fork(board, board.turn, mv, board.marks));
    }
    let is_start =
        |&mv: &Square| has_follow_up(board, board.turn, mv) && board.allows(board.turn, mv);
    starts.iter().filter(is_start).find_map(|four| {
        *tries = tries.checked_sub(1)?;
        let mut next = board.after(four);
        let block = next.legal(next.opponent().fives).first()?;
        next.play(block);
        let gained = |mv| next.mover().patterns(mv).worth() > mover.patterns(mv).worth();
        let rest = chain(&next, next.mover().fours.filter(gained), tries)?;
        let in_the_way = match board.may_be_forbidden(board.turn, four) {
            true => board.empty,
            false => opponent.fours | Bitboard::from_iter([four, block]),
        };
        Some(Vcf { defences: rest.defences | in_the_way, ..rest })
    })
}

/// The last link of every chain, played by `mark` once there are this many `marks`.
fn fork(board: &Board, mark: Mark, mv: Square, marks: u8) -> Vcf {
    let (fives, end) = (board.side(mark).fives_after(mv), marks + 3);
    if fives.len() == 1 || board.may_be_forbidden(mark, mv) {
        return Vcf { end, defences: board.empty };
    }
    // Taking one of three away still leaves a fork.
    let blocks = if fives.len() == 2 { fives } else { Bitboard::NONE };
    let defences = Bitboard::only(mv) | blocks | board.side(mark.other()).fours;
    Vcf { end, defences }
}
