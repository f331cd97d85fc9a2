//! The moves to choose from, searched ever more deeply until time runs out.

use std::cmp::Reverse;

use super::assessment::Assessment;
use super::board::Square;
use super::eval::Node;
use super::search::Searcher;
use crate::engine::score::{Score, Window};

/// Enough to follow any line to its end, however much the search shortens it.
pub const DEEPEST: u8 = u8::MAX;

/// A legal move, and what is known of it so far.
#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub mv: Square,
    pub next: Node<'a>,
    pub assessment: Assessment,
}

impl<'a> Candidate<'a> {
    pub fn all(node: &Node<'a>) -> Vec<Self> {
        let candidate = |mv| Self { mv, next: node.after(mv), assessment: node.evaluate(mv) };
        node.board.moves().map(candidate).collect()
    }

    fn deepen(&mut self, searcher: &mut Searcher, depth: u8) -> Option<()> {
        if !self.assessment.certain {
            self.assessment = searcher.score_move(&self.next, depth, Window::FULL)?;
        }
        Some(())
    }

    /// Finds out whether it beats `to_beat`. If not, the answer is only an upper bound, and is not kept
    /// unless it proves a loss.
    fn challenge(
        &mut self,
        searcher: &mut Searcher,
        depth: u8,
        to_beat: Score,
    ) -> Option<Assessment> {
        if self.assessment.certain {
            return Some(self.assessment);
        }
        let mut assessment = searcher.score_move(&self.next, depth, Window::null(to_beat))?;
        if assessment.score > to_beat {
            let window = Window { alpha: to_beat, ..Window::FULL };
            assessment = searcher.score_move(&self.next, depth, window)?;
        }
        if assessment.score > to_beat || assessment.score.is_loss() {
            self.assessment = assessment;
        }
        Some(assessment)
    }
}

/// Gives every candidate a score of its own, up to `deepest` marks deep as time allows.
pub fn score_all(candidates: &mut [Candidate], searcher: &mut Searcher, deepest: u8) {
    for depth in 1..=deepest {
        if candidates.iter_mut().any(|candidate| candidate.deepen(searcher, depth).is_none()) {
            break;
        }
    }
}

/// The best candidate, with an assessment that holds for the position. Of equals, the first wins.
pub fn best<'a>(mut candidates: Vec<Candidate<'a>>, searcher: &mut Searcher) -> Candidate<'a> {
    put_best_first(&mut candidates);
    for depth in 1..=DEEPEST {
        match search_leaders(&mut candidates, searcher, 1, depth) {
            Some(true) => {
                let assessment = Assessment::certain(candidates[0].assessment.score);
                return Candidate { assessment, ..candidates[0] };
            }
            Some(false) => {}
            None => break,
        }
    }
    // Time may have run out just after the leader was refuted.
    if candidates[0].assessment.score.is_loss() {
        put_best_first(&mut candidates);
    }
    // Even if the leader is sure to draw, another move may win.
    Candidate { assessment: Assessment::guess(candidates[0].assessment.score), ..candidates[0] }
}

/// Shows `found` the best `count` candidates: at a glance, and then after each depth that is finished.
pub fn best_few<'a>(
    mut candidates: Vec<Candidate<'a>>,
    searcher: &mut Searcher,
    count: usize,
    mut found: impl FnMut(&[Candidate<'a>], &mut Searcher),
) {
    let count = count.clamp(1, candidates.len());
    put_best_first(&mut candidates);
    let mut is_settled = candidates.iter().all(|it| it.assessment.certain);
    for depth in 1..=DEEPEST {
        let mut leaders = candidates[..count].to_vec();
        // Even if the leader is sure to draw, another move may win.
        leaders[0].assessment.certain &= is_settled || leaders[0].assessment.score.is_proven();
        found(&leaders, searcher);
        let deeper = (!is_settled).then(|| search_leaders(&mut candidates, searcher, count, depth));
        let Some(settled) = deeper.flatten() else { return };
        is_settled = settled;
    }
}

/// Lets each candidate challenge the last of the leaders, which are kept in order at the front. Says
/// whether looking deeper could change nothing.
fn search_leaders(
    candidates: &mut [Candidate],
    searcher: &mut Searcher,
    count: usize,
    depth: u8,
) -> Option<bool> {
    let mut is_settled = true;
    for rank in 0..candidates.len() {
        let last = rank.min(count - 1);
        let to_beat = if rank < count { Score::MIN } else { candidates[last].assessment.score };
        let assessment = match rank < count {
            true => candidates[rank].deepen(searcher, depth).map(|()| candidates[rank].assessment),
            false => candidates[rank].challenge(searcher, depth, to_beat),
        }?;
        is_settled &= assessment.certain;
        if assessment.score > to_beat {
            candidates[last..=rank].rotate_right(1);
            put_best_first(&mut candidates[..=last]);
        }
        if last == count - 1 && candidates[last].assessment.score.is_win() {
            return Some(true);
        }
    }
    Some(is_settled)
}

fn put_best_first(candidates: &mut [Candidate]) {
    candidates.sort_by_key(|candidate| Reverse(candidate.assessment.score));
}
