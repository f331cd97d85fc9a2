//! Looks ahead by alpha-beta search, deepest along the moves that look best.

use std::cmp::Reverse;
use std::time::Duration;

use super::board::{Board, Spot};
use super::judge::glance;
use super::memory::{Bound, Memory, Note};
use super::score::{Score, Verdict};
use crate::engine::Limits;

/// The limits ran out before the search had an answer.
#[derive(Debug)]
pub struct OutOfTime;

pub type Timed<T> = Result<T, OutOfTime>;

pub struct Searcher {
    limits: Limits,
    memory: Memory,
    visits: u32,
    /// The moves at each ply of the line being searched, with how each looks at a glance.
    agenda: Vec<(Spot, Verdict)>,
}

impl Searcher {
    /// Often enough to stop within a fraction of a millisecond.
    const VISITS_PER_POLL: u32 = 64;

    pub fn new(limits: &Limits) -> Self {
        // The rest is for noticing that time is up, and handing the memory back.
        let time = limits.left() / 32 * 31;
        Self::with(limits.part(time), Memory::for_thinking(time))
    }

    /// A searcher for shallow searches, that never runs out of time.
    pub fn untimed() -> Self {
        Self::with(Limits::new(Duration::MAX), Memory::for_thinking(Duration::ZERO))
    }

    fn with(limits: Limits, memory: Memory) -> Self {
        Self { limits, memory, visits: 0, agenda: Vec::new() }
    }

    /// What the move that led to `next` is worth, looking `depth` marks further. A score at or
    /// beyond `alpha` or `beta` is only a bound. A glance at `next` must have left it uncertain.
    pub fn weigh(&mut self, next: &Board, depth: u8, alpha: Score, beta: Score) -> Timed<Verdict> {
        Ok(-self.search(next, depth, -beta, -alpha)?)
    }

    /// Enough of the same to tell whether the move beats `bar`, which is much quicker.
    pub fn probe(&mut self, next: &Board, depth: u8, bar: Score) -> Timed<Verdict> {
        self.weigh(next, depth, bar, bar + 1)
    }

    fn search(&mut self, board: &Board, depth: u8, alpha: Score, beta: Score) -> Timed<Verdict> {
        self.visits = self.visits.wrapping_add(1);
        if self.visits.is_multiple_of(Self::VISITS_PER_POLL) && self.limits.is_spent() {
            return Err(OutOfTime);
        }
        if depth <= 1 {
            return Ok(last_move(board, beta));
        }
        let key = board.key();
        let note = self.memory.recall(key);
        if let Some(note) = note.filter(|note| note.settles(depth, alpha, beta)) {
            return Ok(note.verdict);
        }

        let start = self.agenda.len();
        self.plan(board, note.map(|note| note.best));
        let found = self.try_moves(board, start, depth, alpha, beta);
        self.agenda.truncate(start);
        let (best, verdict) = found?;

        let bound = match verdict.score {
            score if score >= beta => Bound::AtLeast,
            score if score <= alpha => Bound::AtMost,
            _ => Bound::Exactly,
        };
        self.memory.keep(Note { key, depth, best, verdict, bound });
        Ok(verdict)
    }

    /// Adds the legal moves to the agenda: the best of an earlier search, then the best-looking.
    fn plan(&mut self, board: &Board, favourite: Option<Spot>) {
        let start = self.agenda.len();
        board.moves().for_each(|spot| self.agenda.push((spot, glance(&board.after(spot)))));
        let order =
            |&(spot, look): &(Spot, Verdict)| (Some(spot) != favourite, Reverse(look.score));
        self.agenda[start..].sort_by_key(order);
    }

    /// Finds the best of the moves on the agenda from `start` on.
    fn try_moves(
        &mut self,
        board: &Board,
        start: usize,
        depth: u8,
        alpha: Score,
        beta: Score,
    ) -> Timed<(Spot, Verdict)> {
        let (mut best, mut so_far) = (Spot::default(), Verdict::WORST);
        for at in start..self.agenda.len() {
            let (spot, mut verdict) = self.agenda[at];
            if !verdict.certain {
                // The first move is expected to be best. The others must earn a full search.
                let (next, bar) = (board.after(spot), alpha.max(so_far.score));
                let trial = depth.saturating_sub(reduction(verdict.score, bar));
                if at > start && trial > 0 {
                    verdict = self.probe(&next, trial, bar)?;
                }
                if at == start || verdict.score > bar {
                    verdict = self.weigh(&next, depth - 1, bar, beta)?;
                }
            }
            if verdict.score >= beta {
                return Ok((spot, verdict));
            }
            if verdict.score > so_far.score {
                best = spot;
            }
            so_far = so_far.max(verdict);
        }
        Ok((best, so_far))
    }
}

/// How many plies shallower a move is first tried: more, the further its look falls short.
fn reduction(look: Score, bar: Score) -> u8 {
    const SHORTFALL_PER_PLY: u16 = 200;
    // Without a limit, no depth would be enough to prove that a bad-looking move is bad.
    const MOST: u16 = 10;
    (2 + look.shortfall(bar) / SHORTFALL_PER_PLY).min(MOST) as u8
}

/// The search one mark from its horizon, where sorting and remembering do not pay.
fn last_move(board: &Board, beta: Score) -> Verdict {
    let mut so_far = Verdict::WORST;
    for spot in board.moves() {
        let verdict = glance(&board.after(spot));
        if verdict.score >= beta {
            return verdict;
        }
        so_far = so_far.max(verdict);
    }
    so_far
}
