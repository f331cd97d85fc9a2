//! The moves to choose from, searched ever more deeply until time runs out.

use std::cmp::Reverse;

use super::board::Spot;
use super::eval::Node;
use super::search::Searcher;
use super::verdict::Verdict;
use crate::engine::Rated;
use crate::engine::score::Score;

/// Enough to follow any line to its end, however much the search shortens it.
pub const DEEPEST: u8 = u8::MAX;

/// A legal move, and what is known of it so far.
#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub spot: Spot,
    pub next: Node<'a>,
    pub verdict: Verdict,
}

impl<'a> Candidate<'a> {
    pub fn all(node: &Node<'a>) -> Vec<Self> {
        let candidate = |spot| Self { spot, next: node.after(spot), verdict: node.evaluate(spot) };
        node.board.moves().map(candidate).collect()
    }

    pub fn rated(&self) -> Rated {
        Rated { spot: self.spot.into(), value: self.verdict.value() }
    }

    fn deepen(&mut self, searcher: &mut Searcher, depth: u8) -> Option<()> {
        if !self.verdict.certain {
            self.verdict = searcher.weigh(&self.next, depth, Score::MIN, Score::MAX)?;
        }
        Some(())
    }

    /// Finds out whether it beats `bar`. If not, the answer is only a ceiling, and is not kept
    /// unless it proves a loss.
    fn challenge(&mut self, searcher: &mut Searcher, depth: u8, bar: Score) -> Option<Verdict> {
        if self.verdict.certain {
            return Some(self.verdict);
        }
        let mut verdict = searcher.probe(&self.next, depth, bar)?;
        if verdict.score > bar {
            verdict = searcher.weigh(&self.next, depth, bar, Score::MAX)?;
        }
        if verdict.score > bar || verdict.score.is_loss() {
            self.verdict = verdict;
        }
        Some(verdict)
    }
}

/// Gives every candidate a score of its own, up to `deepest` marks deep as time allows.
pub fn weigh_all(candidates: &mut [Candidate], searcher: &mut Searcher, deepest: u8) {
    for depth in 1..=deepest {
        if candidates.iter_mut().any(|candidate| candidate.deepen(searcher, depth).is_none()) {
            break;
        }
    }
}

/// The best candidate, with a verdict that holds for the position. Of equals, the first wins.
pub fn best<'a>(mut candidates: Vec<Candidate<'a>>, searcher: &mut Searcher) -> Candidate<'a> {
    candidates.sort_by_key(|candidate| Reverse(candidate.verdict.score));
    for depth in 1..=DEEPEST {
        match contest(&mut candidates, searcher, depth) {
            Some(verdict) if verdict.certain => return Candidate { verdict, ..candidates[0] },
            Some(_) => {}
            None => break,
        }
    }
    // Time may have run out just after the leader was refuted.
    if candidates[0].verdict.score.is_loss() {
        candidates.sort_by_key(|candidate| Reverse(candidate.verdict.score));
    }
    // Even if the leader is sure to draw, another move may win.
    Candidate { verdict: Verdict::guess(candidates[0].verdict.score), ..candidates[0] }
}

/// Lets each candidate challenge the leader, which is kept at the front.
fn contest(candidates: &mut [Candidate], searcher: &mut Searcher, depth: u8) -> Option<Verdict> {
    candidates[0].deepen(searcher, depth)?;
    let mut so_far = candidates[0].verdict;
    for rank in 1..candidates.len() {
        if so_far.score.is_win() {
            break;
        }
        let verdict = candidates[rank].challenge(searcher, depth, so_far.score)?;
        if verdict.score > so_far.score {
            candidates[..=rank].rotate_right(1);
        }
        so_far = so_far.max(verdict);
    }
    Some(so_far)
}
