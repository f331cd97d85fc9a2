//! Looks ahead by alpha-beta search, deepest along the moves that look best.

use std::cmp::Reverse;
use std::time::Duration;

use super::board::{Board, Spot};
use super::judge::Judge;
use super::memory::{Bound, Memory, Note};
use super::score::Score;
use crate::engine::Budget;

/// The budget ran out before the search had an answer.
#[derive(Debug)]
pub struct OutOfTime;

/// A score, and whether it owes nothing to the judge.
#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    pub score: Score,
    pub certain: bool,
}

pub struct Searcher {
    judge: &'static Judge,
    memory: Memory,
    budget: Budget,
    visits: u32,
    /// The moves waiting their turn at each ply of the current line, one ply after another.
    agenda: Vec<(Verdict, Spot)>,
}

impl Searcher {
    /// Reading the clock costs about as much as a visit.
    const VISITS_PER_POLL: u32 = 64;

    pub fn new(budget: &Budget) -> Self {
        // The rest is for handing the memory back.
        let budget = budget.part(budget.left() / 32 * 31);
        let memory = Memory::for_thinking(budget.left());
        Self { judge: Judge::shared(), memory, budget, visits: 0, agenda: Vec::new() }
    }

    /// A searcher that never runs out of time, for shallow searches.
    pub fn untimed() -> Self {
        Self { budget: Budget::new(Duration::MAX), ..Self::new(&Budget::new(Duration::ZERO)) }
    }

    /// What the move that led to `next` is worth at first sight.
    #[inline]
    pub fn glance(&self, next: &Board) -> Verdict {
        let score = if next.is_lost() {
            Score::win_at(next.ply)
        } else if next.can_win_at_once() {
            -Score::win_at(next.ply + 1)
        } else if next.is_dead() {
            Score::EVEN
        } else {
            return Verdict { score: -self.judge.score(next), certain: false };
        };
        Verdict { score, certain: true }
    }

    /// What the move that led to `next` is worth, looking `depth` marks further. A score at or
    /// beyond `alpha` or `beta` is only a bound.
    pub fn weigh(
        &mut self,
        next: &Board,
        depth: u8,
        alpha: Score,
        beta: Score,
    ) -> Result<Verdict, OutOfTime> {
        let reply = self.search(next, depth, -beta, -alpha)?;
        Ok(Verdict { score: -reply.score, ..reply })
    }

    fn search(
        &mut self,
        board: &Board,
        depth: u8,
        alpha: Score,
        beta: Score,
    ) -> Result<Verdict, OutOfTime> {
        self.visits = self.visits.wrapping_add(1);
        if self.visits.is_multiple_of(Self::VISITS_PER_POLL) && self.budget.is_spent() {
            return Err(OutOfTime);
        }
        if depth <= 1 {
            return Ok(self.last_move(board, beta));
        }
        let note = self.memory.recall(board.key());
        if let Some(Note { score, certain, .. }) =
            note.filter(|note| note.settles(depth, alpha, beta))
        {
            return Ok(Verdict { score, certain });
        }

        let start = self.agenda.len();
        for spot in board.moves() {
            self.agenda.push((self.glance(&board.after(spot)), spot));
        }
        let favourite = note.map(|note| note.best);
        self.agenda[start..]
            .sort_by_key(|&(seen, spot)| (Some(spot) != favourite, Reverse(seen.score)));

        let (mut score, mut best, mut certain) = (-Score::MAX, Spot::default(), true);
        for rank in 0..self.agenda.len() - start {
            let (mut verdict, spot) = self.agenda[start + rank];
            if !verdict.certain {
                let next = board.after(spot);
                let bar = alpha.max(score);
                if rank > 0 {
                    let reduction = u8::from(depth >= 3 && rank >= 2);
                    verdict = self.weigh(&next, depth - 1 - reduction, bar, bar + 1)?;
                }
                if rank == 0 || verdict.score > bar {
                    verdict = self.weigh(&next, depth - 1, bar, beta)?;
                }
            }
            certain &= verdict.certain;
            if verdict.score > score {
                (score, best) = (verdict.score, spot);
            }
            if score >= beta {
                certain = verdict.certain;
                break;
            }
        }
        self.agenda.truncate(start);

        let bound = match score {
            _ if score >= beta => Bound::AtLeast,
            _ if score <= alpha => Bound::AtMost,
            _ => Bound::Exactly,
        };
        self.memory.keep(Note { key: board.key(), best, score, bound, depth, certain });
        Ok(Verdict { score, certain })
    }

    /// The search one mark from its horizon, where sorting and remembering do not pay.
    fn last_move(&self, board: &Board, beta: Score) -> Verdict {
        let mut best = Verdict { score: -Score::MAX, certain: true };
        for spot in board.moves() {
            let verdict = self.glance(&board.after(spot));
            if verdict.score >= beta {
                return verdict;
            }
            best = Verdict {
                score: best.score.max(verdict.score),
                certain: best.certain && verdict.certain,
            };
        }
        best
    }
}
