//! Play on 3×3 boards, from a table of exact values.
//!
//! The lower levels read the same table short-sightedly, so they err as people do: they miss what
//! is a few moves away, and otherwise pick a cell that looks good.

mod tablebase;

use std::cmp::Reverse;

use fastrand::Rng;

use super::levels::{Curve, Skill};
use super::{Analysis, ExpectedResult, Limits, Progress, RatedMove, Search, Value};
use crate::rules::{Move, Position};

/// How much of a drawn game is shown. With vanishing marks, all of it would be 60 moves.
const DRAWN_LINE: usize = 9;

/// Only for 3×3 positions.
impl Search for Position {
    fn analyze(&self, _: &Limits, rng: &mut Rng) -> Analysis {
        played_out(self, perfect(self, rng), rng)
    }

    fn lines(&self, count: usize, _: &Limits, rng: &mut Rng, progress: Progress) -> Vec<Analysis> {
        let (best, mut moves) = (perfect(self, rng), Vec::from_iter(ratings(self)));
        moves.sort_by_key(|&rated| Reverse((rated.value, rated == best)));
        let lines: Vec<_> =
            moves.into_iter().take(count).map(|it| played_out(self, it, rng)).collect();
        progress(&lines);
        lines
    }

    fn rate(&self, _: &Limits) -> Vec<RatedMove> {
        ratings(self).collect()
    }

    fn casual(&self, skill: Skill, rng: &mut Rng) -> Move {
        let lookahead = lookahead(skill, rng);
        let as_seen = |rated: RatedMove| match rated.value.plies() {
            Some(plies) if plies <= lookahead => rated,
            _ => RatedMove { value: Value::Draw, ..rated },
        };
        // People like the centre, then the corners: the cells that lie on the most lines.
        let weight = |rated: &RatedMove| rated.mv.cell().line_count().pow(2);
        pick(ratings(self).map(as_seen).collect(), weight, rng).mv
    }
}

fn played_out(start: &Position, RatedMove { mv, value }: RatedMove, rng: &mut Rng) -> Analysis {
    let (mut line, mut next) = (vec![mv], start.after(mv));
    while let Some(position) = next.filter(|position| position.outcome().is_none())
        && line.len() < value.plies().map_or(DRAWN_LINE, usize::from)
    {
        let reply = perfect(&position, rng).mv;
        line.push(reply);
        next = position.after(reply);
    }
    Analysis { mv, value, line }
}

fn perfect(position: &Position, rng: &mut Rng) -> RatedMove {
    // Squared, so that it leans hard towards traps and still varies.
    let weight = |rated: &RatedMove| match rated.value {
        Value::Draw => (1 + traps(position, rated.mv)).pow(2),
        _ => 1,
    };
    let mut moves: Vec<_> = ratings(position).collect();
    // Facing a fork every move loses as fast, but only a block makes the opponent find the win.
    let is_lost = moves.iter().all(|rated| rated.value == Value::Loss(2));
    if is_lost && moves.iter().any(|rated| blocks(position, rated.mv)) {
        moves.retain(|rated| blocks(position, rated.mv));
    }
    pick(moves, weight, rng)
}

/// Whether the opponent could win with `mv` after some other move.
fn blocks(position: &Position, mv: Move) -> bool {
    let mut ends = Move::all(3).filter_map(|other| position.after(other)?.after(mv));
    ends.any(|end| tablebase::ending(&end) == Some(Value::Loss(0)))
}

fn ratings(position: &Position) -> impl Iterator<Item = RatedMove> {
    let value = |mv| Some(tablebase::value(&position.after(mv)?).a_move_earlier());
    Move::all(3).filter_map(move |mv| Some(RatedMove { mv, value: value(mv)? }))
}

/// How many of the replies to `mv` lose.
fn traps(position: &Position, mv: Move) -> usize {
    let loses = |reply: &RatedMove| reply.value.expected_result() == ExpectedResult::Loss;
    position.after(mv).map_or(0, |next| ratings(&next).filter(loses).count())
}

/// How many marks ahead a level sees on this turn: 1 finds its own win, 2 a block, 4 a fork.
fn lookahead(skill: Skill, rng: &mut Rng) -> u8 {
    /// How often it overlooks a win of its own, a block and all that is further off, in percent.
    const OVERSIGHTS: [Curve; 3] = [[60, 35, 0, 0, 0], [97, 75, 0, 0, 0], [100, 100, 100, 15, 2]];
    /// How far it sees otherwise.
    const DEPTH: Curve = [4, 4, 4, 8, 14];
    let attention = rng.i32(0..100);
    let overlooked = OVERSIGHTS.into_iter().position(|percent| attention < skill.of(percent));
    overlooked.map_or_else(|| skill.roll(DEPTH, rng) as u8, |plies| plies as u8)
}

/// Chooses one of the best moves at random, in proportion to `weight`.
fn pick(
    mut moves: Vec<RatedMove>,
    weight: impl Fn(&RatedMove) -> usize,
    rng: &mut Rng,
) -> RatedMove {
    let best = moves.iter().map(|rated| rated.value).max();
    moves.retain(|rated| Some(rated.value) == best);
    let lots: Vec<_> =
        moves.iter().flat_map(|rated| std::iter::repeat_n(*rated, weight(rated))).collect();
    // A u32 draws the same number on every platform; a usize does not.
    lots[rng.u32(..lots.len() as u32) as usize]
}
