//! The computer's play. Every search takes a position, limits and a seed, and nothing else.

mod exact;
mod grid;
mod levels;
mod limits;
mod score;
mod search;
mod simd;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "tuner"))]
mod trainable;
mod transposition;
#[cfg(any(test, feature = "tuner"))]
mod tunable;
#[cfg(any(test, feature = "tuner"))]
pub mod tuner;
mod ultimate;
mod value;
mod weights;

use fastrand::Rng;

pub use grid::ExhaustiveSearch;
use levels::Skill;
pub use levels::{Ladder, Level};
pub use limits::{Effort, Limits};
pub use search::{Progress, Search};
pub use value::{Analysis, ExpectedResult, RatedMove, Value};

use crate::rules::{Move, Position, Variant};

fn search(position: &Position) -> Option<&dyn Search> {
    position.outcome().is_none().then_some(match position.variant() {
        Variant::Classic(_) | Variant::Misere(_) | Variant::Vanishing(_) => position,
        Variant::Ultimate(game) => game,
        Variant::Grid(game) => game,
    })
}

/// The move that `level` plays, or `None` if the game is over. Only Expert uses the limits.
pub fn choose(position: &Position, level: Level, limits: &Limits, seed: u64) -> Option<Move> {
    choose_with(position, Ladder::of(position.mode()).skill(level), limits, seed)
}

fn choose_with(
    position: &Position,
    skill: Option<Skill>,
    limits: &Limits,
    seed: u64,
) -> Option<Move> {
    match skill {
        Some(skill) => Some(search(position)?.casual(skill, &mut Rng::with_seed(seed))),
        None => analyze(position, limits, seed).map(|analysis| analysis.mv),
    }
}

/// Expert's move, what the position is worth and the expected play, or `None` if the game is over.
pub fn analyze(position: &Position, limits: &Limits, seed: u64) -> Option<Analysis> {
    Some(search(position)?.analyze(limits, &mut Rng::with_seed(seed)))
}

/// The best `count` moves from one search, best first. There are none if the game is over.
pub fn lines(
    position: &Position,
    count: usize,
    limits: &Limits,
    seed: u64,
    progress: Progress,
) -> Vec<Analysis> {
    let lines =
        |search: &dyn Search| search.lines(count, limits, &mut Rng::with_seed(seed), progress);
    search(position).map_or_else(Vec::new, lines)
}

/// What one move is worth and the play that Expert expects after it, or `None` if it is not legal.
pub fn analyze_move(position: &Position, mv: Move, limits: &Limits) -> Option<Analysis> {
    let next = position.after(mv)?;
    Some(match next.outcome() {
        Some(outcome) => Analysis::new(Value::of(outcome, next.turn()).a_move_earlier(), [mv]),
        None => analyze(&next, limits, 0)?.a_move_earlier(mv),
    })
}

/// The moves worth weighing, best first: every legal one, except on a large board.
pub fn rate(position: &Position, limits: &Limits) -> Vec<RatedMove> {
    let mut moves = search(position).map_or_else(Vec::new, |search| search.rate(limits));
    moves.sort_by_key(|rated| std::cmp::Reverse(rated.value));
    moves
}

/// What one move is worth to the player who makes it, or `None` if it is not legal.
#[cfg(any(test, feature = "generator"))]
pub fn value_of(position: &Position, mv: Move, limits: &Limits) -> Option<Value> {
    analyze_move(position, mv, limits).map(|analysis| analysis.value)
}

/// Whether every value in this game is known at once and for certain.
pub fn is_solved(position: &Position) -> bool {
    position.mode().size() == 3
}
