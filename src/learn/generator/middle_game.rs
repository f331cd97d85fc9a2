//! Which positions of Ultimate's middle game make good puzzles.

use std::ops::Range;

use super::tactics::survives;
use crate::coach::boards::safe_cells;
use crate::engine::{self, Limits, RatedMove, Value};
use crate::learn::{Exercise, Idea, strategy};
use crate::rules::{Move, Position, Ultimate, Variant};

/// How many marks are on the board.
pub const MARKS: Range<usize> = 12..30;
const FEWEST_MOVES: usize = 4;
const MOST_ANSWERS: usize = 2;

/// In percent of the point: the answers lie this near the best move, and every other move this far
/// from it. The coach's line between sound moves and mistakes, 15, lies between them.
const NEAR: u8 = 6;
const FAR: u8 = 22;
/// Rough looks, each with its nodes and a looser `FAR`, which spare most positions the long search.
const SCREENS: [(u64, u8); 3] = [(300, 12), (5_000, 17), (60_000, 21)];
const NODES: u64 = 2_000_000;

/// Whether a reason that `is_wanted` sets the answers apart from every other move, and both a long
/// search and the judgement that a player will meet find just those answers.
pub fn is_puzzle(exercise: &Exercise, is_wanted: impl Fn(Idea) -> bool) -> bool {
    let position = exercise.position();
    let Variant::Ultimate(game) = position.variant() else { return false };
    let legal = position.legal_moves();
    let Some(answers) = clear_answers(position, SCREENS[0]) else { return false };
    // Taking a board needs no teaching.
    let explains = |idea| {
        !matches!(idea, Idea::TakeBoard | Idea::LastBoard)
            && is_wanted(idea)
            && answers.iter().all(|&mv| strategy::idea(game, mv) == Some(idea))
            && legal.iter().filter(|&&mv| fits(game, mv, idea)).eq(&answers)
    };
    let confirms = |search| clear_answers(position, search).as_ref() == Some(&answers);
    legal.len() >= FEWEST_MOVES
        && answers.len() <= MOST_ANSWERS
        && strategy::idea(game, answers[0]).is_some_and(explains)
        && SCREENS[1..].iter().copied().all(confirms)
        && exercise.answers() == answers
        && confirms((NODES, FAR))
        && answers.iter().all(|&mv| survives(position, mv))
}

/// Whether someone who had the idea might play this move.
fn fits(game: &Ultimate, mv: Move, idea: Idea) -> bool {
    match idea {
        Idea::SteerClear | Idea::DenyFreeChoice => safe_cells(game).any(|safe| safe == mv),
        _ => strategy::idea(game, mv) == Some(idea),
    }
}

/// The strong moves, in the order of the board, unless some move is neither near nor far.
fn clear_answers(position: &Position, (nodes, far): (u64, u8)) -> Option<Vec<Move>> {
    let rated = engine::rate(position, &Limits::nodes(nodes));
    // A proven win is a puzzle of another kind.
    let best = Some(rated.first()?.value).filter(|it| !matches!(it, Value::Win(_)))?;
    let cost = |it: &RatedMove| best.share() - it.value.share();
    let mut answers = position.legal_moves();
    answers.retain(|&mv| rated.iter().any(|it| it.mv == mv && cost(it) <= NEAR));
    rated.iter().all(|it| cost(it) <= NEAR || cost(it) >= far).then_some(answers)
}
