//! Expert: prove a win if there is one, drop the moves that provably lose, and guess among the rest.

use std::cmp::Reverse;

use fastrand::Rng;

use super::attack::Means;
use super::board::Board;
use super::effort::Effort;
use super::lookahead::{self, DEEPEST, Guess, Score};
use super::prover::Prover;
use super::spots::Spot;
use super::table::Standing;
use crate::engine::{Budget, Rated, Value};

/// With no more live cells than this, solving the game outright is worth a try.
const SOLVABLE: u32 = 49;

/// How many sound moves are weighed against each other.
const SHORTLIST: usize = 16;

/// How many positions a quick proof may take.
const QUICK: u32 = 400;

/// How many positions to spend on making a proven win faster.
const PATIENCE: u32 = 30_000;

pub struct Expert<'a> {
    board: &'a Board,
    budget: Budget,
    prover: Prover,
    /// Every legal move, the most appealing first.
    moves: Vec<Spot>,
}

impl<'a> Expert<'a> {
    pub fn new(board: &'a Board, budget: &Budget, rng: &mut Rng) -> Self {
        let is_obvious =
            !board.waiter().fives.is_empty() || (board.marks() == 0 && !is_solvable(board));
        let budget =
            budget.part(if is_obvious { budget.left() / 10 } else { budget.left() / 20 * 19 });
        let prover = Prover::new(board, budget.left(), rng.u64(..));
        let mut moves: Vec<_> = board.empty().iter().map(|spot| (spot, rng.u32(..))).collect();
        moves.sort_by_cached_key(|&(spot, lot)| {
            (Reverse(board.appeal(spot)), board.remoteness(spot), lot)
        });
        Self { board, budget, prover, moves: moves.into_iter().map(|(spot, _)| spot).collect() }
    }

    pub fn best(mut self) -> Rated {
        let cannot_win = match self.win(50) {
            Ok(win) => return win,
            Err(cannot_win) => cannot_win,
        };
        let (sound, mut rated) = self.sift(SHORTLIST);
        if sound.len() == 1 {
            self.budget = self.budget.part(self.budget.left() / 5);
        }
        let share = if cannot_win { 5 } else { 55 };
        let ranking = lookahead::rank(
            self.board,
            &sound,
            DEEPEST,
            100,
            &mut Effort::share(&self.budget, share),
        );
        let rest = self.moves.clone().into_iter().skip(sound.len() + rated.len());
        let guesses = ranking
            .iter()
            .map(|guess| (guess.spot, guess.share()))
            .chain(rest.map(|spot| (spot, 10)));
        for (spot, share) in guesses {
            let value = self.check(spot, cannot_win, 70).unwrap_or(Value::Estimate(share));
            rated.push(Rated { spot: spot.into(), value });
            if !matches!(value, Value::Loss(_)) {
                break;
            }
        }
        rated.into_iter().min_by_key(|rated| Reverse(rated.value)).expect("the game is not over")
    }

    pub fn rate(mut self) -> Vec<Rated> {
        let _: Option<(Guess, Score)> = None;
        let win = self.win(30);
        let (sound, mut rated) =
            self.sift(if is_solvable(self.board) { usize::MAX } else { SHORTLIST });
        let ranking = lookahead::rank(
            self.board,
            &sound,
            DEEPEST,
            1_000_000,
            &mut Effort::share(&self.budget, 40),
        );
        for guess in ranking {
            let value = self
                .check(guess.spot, win == Err(true), 30)
                .unwrap_or(Value::Estimate(guess.share()));
            rated.push(Rated { spot: guess.spot.into(), value });
        }
        if let Ok(win) = win {
            rated.retain(|rated| rated.spot != win.spot);
            rated.push(win);
        }
        rated
    }

    fn means(&self) -> &'static [Means] {
        if is_solvable(self.board) { &[Means::Threats, Means::Anything] } else { &[Means::Threats] }
    }

    fn win(&mut self, percent: u32) -> Result<Rated, bool> {
        let mut cannot = false;
        for &means in self.means() {
            let mut effort = Effort::share(&self.budget, percent);
            match self.prover.fastest_win(self.board, means, &mut effort, PATIENCE) {
                Ok((spot, end)) => {
                    return Ok(Rated {
                        spot: spot.into(),
                        value: Value::Win(end - self.board.marks()),
                    });
                }
                Err(standing) => {
                    cannot = means == Means::Anything && matches!(standing, Standing::Held { .. })
                }
            }
        }
        Err(cannot)
    }

    fn sift(&mut self, wanted: usize) -> (Vec<Spot>, Vec<Rated>) {
        let (mut sound, mut lost) = (Vec::new(), Vec::new());
        let effort = Effort::share(&self.budget, 40);
        for &spot in &self.moves {
            match self.prover.fastest_win(
                &self.board.after(spot),
                Means::Threats,
                &mut effort.at_most(QUICK),
                QUICK,
            ) {
                Ok((_, end)) => lost.push(Rated {
                    spot: spot.into(),
                    value: Value::Loss(end - self.board.marks()),
                }),
                Err(_) => sound.push(spot),
            }
            if sound.len() == wanted {
                break;
            }
        }
        (sound, lost)
    }

    fn check(&mut self, spot: Spot, cannot_win: bool, percent: u32) -> Option<Value> {
        let next = self.board.after(spot);
        self.means().iter().find_map(|&means| {
            match self.prover.fastest_win(
                &next,
                means,
                &mut Effort::share(&self.budget, percent),
                QUICK,
            ) {
                Ok((_, end)) => Some(Value::Loss(end - self.board.marks())),
                Err(Standing::Held { .. }) if cannot_win && means == Means::Anything => {
                    Some(Value::Draw)
                }
                Err(_) => None,
            }
        })
    }
}

fn is_solvable(board: &Board) -> bool {
    board.live().len() <= SOLVABLE
}
