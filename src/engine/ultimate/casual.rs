//! The levels below Expert.
//!
//! They err as people do: they look only a few marks ahead, confuse moves that are nearly as good
//! as each other, and go for a small board without asking where that sends the opponent.

use std::cmp::Reverse;

use fastrand::Rng;

use super::board::Square;
use super::eval::Node;
use super::root::{self, Candidate};
use super::search::Searcher;
use crate::engine::Limits;
use crate::engine::levels::{Curve, Skill};
use crate::engine::score::Score;
use crate::rules::{Choices, LINES};

/// How much of its attention the small board that it marks takes, in percent.
const GREED: Curve = [100, 92, 30, 0, 0];
/// How often it does not ask whether a move lets the opponent win the game, in percent.
const OVERSIGHT: Curve = [100, 85, 15, 0, 0];
/// How far it may overrate a move. Near an even game, 40 is one percent of the point.
const NOISE: Curve = [3_000, 950, 650, 140, 30];
/// How many marks it looks beyond its own.
const DEPTH: Curve = [0, 0, 0, 2, 9];
/// Bounds the wait where there are many moves to choose from.
const NODES: u64 = 60_000;

pub fn choose(node: &Node, skill: Skill, rng: &mut Rng) -> Square {
    let (mut candidates, depth) = (Candidate::all(node), skill.roll(DEPTH, rng) as u8);
    if depth > 0 {
        root::score_all(&mut candidates, &mut Searcher::new(&Limits::nodes(NODES)), depth);
    }
    let (greed, is_careless) = (skill.of(GREED) as f32 / 100.0, skill.happens(OVERSIGHT, rng));
    candidates.sort_by_cached_key(|candidate| {
        let score = candidate.assessment.score;
        // Proofs get no noise, so a win now beats a win later, and a loss later a loss now.
        // Nobody overlooks winning the game.
        if score.is_proven() && (!is_careless || candidate.next.board.is_lost()) {
            return Reverse(score);
        }
        let whole_game = if score.is_proven() { 0.0 } else { score.log_odds() };
        let noise = rng.i32(0..skill.of(NOISE)) as f32 / 1000.0;
        Reverse(Score::estimate(greed * progress(candidate) + (1.0 - greed) * whole_game + noise))
    });
    candidates[0].mv
}

/// How near a move comes to winning its small board.
fn progress(Candidate { mv, next, .. }: &Candidate) -> f32 {
    let at = mv.board.index();
    let (mine, theirs) = (next.board.opponent.marks[at], next.board.mover.marks[at]);
    let (own, opponent) = (potential(mine, theirs), potential(theirs, mine));
    if mine.has_line() { 1.5 } else { own / (1.0 + own + opponent / 2.0) }
}

/// Adds up the lines that the opponent has not blocked, by how many marks they hold.
fn potential(mine: Choices, theirs: Choices) -> f32 {
    let unblocked = LINES.into_iter().filter(|line| !line.intersects(theirs));
    unblocked.map(|line| [0.06, 0.18, 0.7, 1.0][line.intersection(mine).len() as usize]).sum()
}
