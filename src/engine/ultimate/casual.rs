//! The levels below Expert.
//!
//! They err as people do: they look only a few marks ahead, confuse moves that are nearly as good
//! as each other, and sometimes go for a small board without asking where that sends the opponent.

use std::cmp::Reverse;

use fastrand::Rng;

use super::board::Square;
use super::eval::Node;
use super::root::{self, Candidate};
use super::search::Searcher;
use crate::engine::score::Score;
use crate::engine::{Level, Limits};
use crate::rules::{Choices, LINES};

/// More than its shallow searches ever take.
const NODES: u64 = 20_000;

/// The ways in which a level falls short of Expert.
struct Handicap {
    /// How many marks it looks beyond its own.
    depth: u8,
    /// How far it may overrate a move. Near an even game, 40 is one percent of the point.
    noise: u32,
    /// On how many turns in a hundred it sees only the small board that it marks.
    greedy: u32,
}

impl Handicap {
    fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self { depth: 0, noise: 600, greedy: 90 },
            Level::Medium => Self { depth: 0, noise: 500, greedy: 16 },
            Level::Hard | Level::Expert => Self { depth: 2, noise: 120, greedy: 0 },
        }
    }
}

pub fn choose(node: &Node, level: Level, rng: &mut Rng) -> Square {
    let handicap = Handicap::of(level);
    let mut candidates = Candidate::all(node);
    root::score_all(&mut candidates, &mut Searcher::new(&Limits::nodes(NODES)), handicap.depth);
    let greedy = rng.u32(..100) < handicap.greedy;
    candidates.sort_by_cached_key(|candidate| {
        let seen = if greedy { greedy_score(candidate) } else { candidate.assessment.score };
        // Proofs get no noise, so a win now beats a win later, and a loss later a loss now.
        Reverse(if seen.is_proven() { seen } else { seen + rng.u32(..handicap.noise) as i16 })
    });
    candidates[0].mv
}

/// How near a move comes to winning its small board. Nobody overlooks winning the game.
fn greedy_score(Candidate { mv, next, assessment }: &Candidate) -> Score {
    let at = mv.board.index();
    let (mine, theirs) = (next.board.opponent.marks[at], next.board.mover.marks[at]);
    if next.board.is_lost() {
        assessment.score
    } else if mine.has_line() {
        Score::estimate(1.0)
    } else {
        let (own, opponent) = (potential(mine, theirs), potential(theirs, mine));
        Score::estimate(own / (1.0 + own + opponent / 2.0))
    }
}

/// Adds up the lines that the opponent has not blocked, by how many marks they hold.
fn potential(mine: Choices, theirs: Choices) -> f32 {
    let unblocked = LINES.into_iter().filter(|line| !line.intersects(theirs));
    unblocked.map(|line| [0.06, 0.18, 0.7, 1.0][line.intersection(mine).len() as usize]).sum()
}
