//! The play that a search expects, read back from its transposition table.

use super::board::Square;
use super::root::{self, Candidate};
use super::search::Searcher;
use crate::engine::{Analysis, Limits, Value};
use crate::rules::{Mode, Symmetry};

/// Further on than this, a line that is no proof rests on very shallow searches.
const LONGEST_GUESS: usize = 8;

/// The moves are given as their images under a `symmetry` that keeps the position.
pub fn analysis(best: Candidate, searcher: &mut Searcher, symmetry: Symmetry) -> Analysis {
    let image = |mv: Square| symmetry.image(mv.into(), Mode::Ultimate.size());
    let (mut line, mut node, value) = (vec![image(best.mv)], best.next, best.assessment.value());
    let is_proof = value.plies().is_some();
    // Entries that the table has lost are proven again. That has been done once, so needs no limit.
    let limits = std::mem::replace(&mut searcher.limits, Limits::nodes(u64::MAX));
    while !node.board.is_lost() && !node.board.is_dead() && (is_proof || line.len() < LONGEST_GUESS)
    {
        let mv = match searcher.probe(&node.board) {
            Some((mv, is_sure)) if is_sure || !is_proof => mv,
            _ if is_proof => root::best(Candidate::all(&node), searcher).mv,
            _ => break,
        };
        line.push(image(mv));
        node = node.after(mv);
    }
    searcher.limits = limits;
    // A win that is proven afresh may be a slower one.
    let value = match value {
        Value::Win(plies) => Value::Win(plies.max(line.len() as u8)),
        Value::Loss(plies) => Value::Loss(plies.max(line.len() as u8)),
        other => other,
    };
    Analysis::new(value, line)
}
