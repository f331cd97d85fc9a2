//! Expert proves a win if it can, drops the moves that provably lose, and guesses among the rest.
//!
//! Each stage gets a share of the time that is left, so what one does not need goes to the next.

use std::cmp::Reverse;
use std::collections::VecDeque;

use fastrand::Rng;

use super::bitboard::Spot;
use super::board::Board;
use super::search::{self, Guess, Points};
use super::solver::{Solver, is_small};
use crate::engine::{Limits, Value};

/// How many moves are weighed against each other on a large board.
const SHORTLIST: usize = 16;

/// Moves this near the best are scored exactly, in case the best is then refuted.
const MARGIN: Points = 400;

/// The estimate for a position in which every likely move loses.
const FORLORN: Value = Value::Estimate(10);

pub struct Expert<'a> {
    board: &'a Board,
    limits: Limits,
    solver: Solver<'a>,
    /// The moves that have not been looked at, the most appealing first.
    untried: VecDeque<Spot>,
    lost: Vec<(Spot, Value)>,
}

impl<'a> Expert<'a> {
    pub fn new(board: &'a Board, limits: &Limits, rng: &mut Rng) -> Self {
        let (is_small, blocks) = (is_small(board), board.waiter().fives);
        let moves = if is_small { board.empty() } else { board.candidates() };
        let mut moves: Vec<_> = moves.iter().collect();
        moves.sort_by_cached_key(|&spot| {
            let urge = (blocks.contains(spot), board.appeal(spot));
            (Reverse(urge), board.remoteness(spot), rng.u32(..))
        });

        let is_obvious = !blocks.is_empty() || (board.marks() == 0 && !is_small);
        // Even a hard move leaves a little time, for the work between two looks at the clock.
        let limits = limits.share(if is_obvious { 10 } else { 95 }, 100);
        let solver = Solver::new(board, &limits, rng.u64(..));
        Self { board, limits, solver, untried: moves.into(), lost: Vec::new() }
    }

    pub fn best(mut self) -> (Spot, Value) {
        if let Some(win) = self.solver.win_by_threats(&self.share(30)) {
            return win;
        }
        let shortlist = self.shortlist(SHORTLIST);
        match shortlist.len() {
            0 => return self.longest_resistance(),
            1 => self.limits = self.share(30),
            _ => {}
        }
        if let Some(win) = self.solver.any_win(&self.share(40)) {
            return win;
        }
        let mut ranking = self.rank(&shortlist, MARGIN);
        if !self.solver.may_win() {
            let limits = self.share(30);
            ranking.sort_by_cached_key(|guess| Reverse(self.solver.traps(guess.spot, &limits)));
        }
        for guess in ranking {
            match self.solver.value(guess.spot, &self.limits) {
                Some(loss @ Value::Loss(_)) => self.lost.push((guess.spot, loss)),
                proven => {
                    return (guess.spot, self.as_best(proven.unwrap_or(self.estimate(guess))));
                }
            }
        }
        self.last_resort()
    }

    pub fn rate(mut self) -> Vec<(Spot, Value)> {
        let fives = self.board.mover().fives;
        let mut values: Vec<_> = fives.iter().map(|five| (five, Value::Win(1))).collect();
        if values.is_empty() {
            let win = self.solver.win_by_threats(&self.share(20));
            values.extend(win.or_else(|| self.solver.any_win(&self.share(20))));
        }
        self.untried.retain(|spot| values.iter().all(|(winner, _)| spot != winner));

        let shortlist = self.shortlist(if is_small(self.board) { usize::MAX } else { SHORTLIST });
        let ranking = self.rank(&shortlist, search::EVERY_MOVE);
        for (&guess, left) in ranking.iter().zip((1..=ranking.len() as u32).rev()) {
            // The better a move looks, the more it matters whether it holds.
            let proven = self.solver.value(guess.spot, &self.share(200 / (left + 1)));
            values.push((guess.spot, proven.unwrap_or(self.estimate(guess))));
        }
        // Facing an open three nearly every cell loses, and listing them all would bury the rest.
        let tempting = if is_small(self.board) { usize::MAX } else { SHORTLIST / 2 };
        self.lost.sort_by_key(|&(_, loss)| Reverse(loss));
        values.extend(self.lost.into_iter().take(tempting));
        values
    }

    /// The most appealing moves that a quick look does not refute.
    fn shortlist(&mut self, length: usize) -> Vec<Spot> {
        let limits = self.share(40);
        let mut shortlist = Vec::new();
        while shortlist.len() < length
            && let Some(spot) = self.untried.pop_front()
        {
            match self.solver.refute(spot, &limits) {
                Some(loss) => self.lost.push((spot, loss)),
                None => shortlist.push(spot),
            }
        }
        shortlist
    }

    fn rank(&self, moves: &[Spot], margin: Points) -> Vec<Guess> {
        // Where no win can be forced, a deep search would only find that sound moves are alike.
        let depth = if self.solver.may_win() { search::DEEPEST } else { 2 };
        search::rank(self.board, moves, depth, margin, &self.share(55))
    }

    /// Every likely move loses, so this goes through the others.
    fn last_resort(mut self) -> (Spot, Value) {
        while let Some(spot) = self.untried.pop_front() {
            match self.solver.value(spot, &self.limits) {
                Some(loss @ Value::Loss(_)) => self.lost.push((spot, loss)),
                Some(value) => return (spot, self.as_best(value)),
                None if self.solver.withstands_threats(spot) => return (spot, FORLORN),
                // A move that does nothing is likelier to be slow to refute than to be sound.
                None => return (self.longest_resistance().0, FORLORN),
            }
        }
        self.longest_resistance()
    }

    /// The length of a loss is only a bound, so the longest is looked at until it stays longest.
    fn longest_resistance(mut self) -> (Spot, Value) {
        loop {
            let longest = self.lost.iter_mut().min_by_key(|(_, loss)| Reverse(*loss));
            let (spot, loss) = longest.expect("a game that is not over has a move");
            let sharper = self.solver.sharpen(*spot, *loss, &self.limits.share(20, 100));
            if std::mem::replace(loss, sharper) == sharper {
                return (*spot, sharper);
            }
        }
    }

    fn estimate(&self, guess: Guess) -> Value {
        let most = if self.solver.may_win() { 100 } else { 50 };
        Value::Estimate(guess.share(self.board.shape()).min(most))
    }

    /// A move that draws makes the position a draw only if no other move wins.
    fn as_best(&self, value: Value) -> Value {
        if value == Value::Draw && self.solver.may_win() { Value::Estimate(50) } else { value }
    }

    fn share(&self, percent: u32) -> Limits {
        self.limits.share(percent, 100)
    }
}
