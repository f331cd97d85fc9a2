//! The moves to choose from, weighed ever more deeply.

use std::cmp::Reverse;

use super::board::{Board, Spot};
use super::score::Score;
use super::search::{OutOfTime, Searcher, Verdict};
use crate::engine::{Rated, Value};

/// No game has more marks than this.
pub const DEEPEST: u8 = 81;

/// A legal move, and what is known of it so far.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub spot: Spot,
    pub verdict: Verdict,
    next: Board,
}

impl Candidate {
    pub fn all(board: &Board, searcher: &Searcher) -> Vec<Self> {
        let candidate = |spot| {
            let next = board.after(spot);
            Self { spot, verdict: searcher.glance(&next), next }
        };
        board.moves().map(candidate).collect()
    }

    pub fn is_proven(&self) -> bool {
        self.verdict.certain || self.verdict.score.is_decisive()
    }

    pub fn rated(&self) -> Rated {
        let Verdict { score, certain } = self.verdict;
        let value = if certain && score == Score::EVEN { Value::Draw } else { score.value() };
        Rated { spot: self.spot.into(), value }
    }

    pub fn deepen(&mut self, searcher: &mut Searcher, depth: u8) -> Result<(), OutOfTime> {
        if !self.is_proven() {
            self.verdict = searcher.weigh(&self.next, depth, -Score::MAX, Score::MAX)?;
        }
        Ok(())
    }
}

/// Brings the best candidate to the front.
pub fn find_best(candidates: &mut [Candidate], searcher: &mut Searcher) -> Result<(), OutOfTime> {
    candidates.sort_by_key(|candidate| Reverse(candidate.verdict.score));
    for depth in 1..=DEEPEST {
        candidates[0].deepen(searcher, depth)?;
        let mut certain = true;
        for rank in 1..candidates.len() {
            let bar = candidates[0].verdict.score;
            let rival = &mut candidates[rank];
            let mut verdict = rival.verdict;
            if !rival.is_proven() {
                verdict = searcher.weigh(&rival.next, depth, bar, bar + 1)?;
                if verdict.score > bar {
                    verdict = searcher.weigh(&rival.next, depth, bar, Score::MAX)?;
                }
            }
            certain &= verdict.certain;
            if verdict.score > bar {
                rival.verdict = verdict;
                candidates[..=rank].rotate_right(1);
            }
        }
        let best = candidates[0].verdict;
        if best.score.is_decisive() || certain && best.certain {
            return Ok(());
        }
    }
    Err(OutOfTime)
}
