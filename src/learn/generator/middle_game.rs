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

/// Each must find the same answers. The short ones only spare the long one.
const SEARCHES: [u64; 3] = [5_000, 100_000, 2_000_000];
/// In percent of the point: the answers lie this near the best move, and every other move this far
/// from it. The coach's line between sound moves and mistakes, 15, lies midway.
const NEAR: u8 = 5;
const FAR: u8 = 25;

/// The reason that sets a puzzle's answers apart from every other move, at a short look.
pub fn reason(exercise: &Exercise) -> Option<Idea> {
    let position = exercise.position();
    let Variant::Ultimate(game) = position.variant() else { return None };
    let legal = position.legal_moves();
    let candidates =
        |idea| Vec::from_iter(legal.iter().copied().filter(|&mv| fits(game, mv, idea)));
    // Taking a board needs no teaching.
    let is_apt = |&idea: &Idea| {
        !matches!(idea, Idea::TakeBoard | Idea::LastBoard) && candidates(idea).len() <= MOST_ANSWERS
    };
    let mut ideas = legal.iter().filter_map(|&mv| strategy::idea(game, mv));
    if legal.len() < FEWEST_MOVES || !ideas.any(|idea| is_apt(&idea)) {
        return None;
    }
    let answers = clear_answers(position, SEARCHES[0])?;
    let idea = strategy::idea(game, answers[0]).filter(is_apt)?;
    let is_shared = answers.iter().all(|&mv| strategy::idea(game, mv) == Some(idea));
    (is_shared && candidates(idea) == answers).then_some(idea)
}

/// Whether longer searches, and the judgement that a player will meet, all find the same answers.
pub fn is_clear(exercise: &Exercise) -> bool {
    let position = exercise.position();
    let [short, longer, long] = SEARCHES.map(|nodes| move || clear_answers(position, nodes));
    short().is_some_and(|answers| {
        longer().as_ref() == Some(&answers)
            && exercise.answers() == answers
            && long().as_ref() == Some(&answers)
            && answers.iter().all(|&mv| survives(position, mv))
    })
}

/// Whether someone who had the idea might play this move.
fn fits(game: &Ultimate, mv: Move, idea: Idea) -> bool {
    match idea {
        Idea::SteerClear | Idea::DenyFreeChoice => safe_cells(game).any(|safe| safe == mv),
        _ => strategy::idea(game, mv) == Some(idea),
    }
}

/// The strong moves, in the order of the board, unless some move is neither near nor far.
fn clear_answers(position: &Position, nodes: u64) -> Option<Vec<Move>> {
    let rated = engine::rate(position, &Limits::nodes(nodes));
    // A proven win is a puzzle of another kind.
    let best = Some(rated.first()?.value).filter(|it| !matches!(it, Value::Win(_)))?;
    let cost = |it: &RatedMove| best.share() - it.value.share();
    let mut answers = position.legal_moves();
    answers.retain(|&mv| rated.iter().any(|it| it.mv == mv && cost(it) <= NEAR));
    rated.iter().all(|it| cost(it) <= NEAR || cost(it) >= FAR).then_some(answers)
}
