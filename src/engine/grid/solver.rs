//! Puts questions to the prover about one position and its moves.

use super::bitboard::Spot;
use super::board::Board;
use super::dfpn::{Finding, Means, Prover, Status};
use crate::engine::{Limits, Value};
use crate::rules::Mark;

/// With no more live cells than this, a board is small: it is worth trying to solve outright.
const SMALL: u32 = 49;

// A search that stopped short of the end of the game could not prove a draw.
const _: () = assert!(SMALL + 5 < Prover::SIGHT as u32);

/// How many positions a quick look at one move may take.
const QUICK: u64 = 400;

/// How many positions may go into making a proven win faster.
const PATIENCE: u64 = 20_000;

/// How many replies come to a player's mind.
const NATURAL_REPLIES: usize = 4;

pub struct Solver<'a> {
    board: &'a Board,
    prover: Prover,
    /// What to attack with when threats alone are not enough.
    widest: Means,
    may_win: bool,
}

pub fn is_small(board: &Board) -> bool {
    board.live().len() <= SMALL
}

impl<'a> Solver<'a> {
    pub fn new(board: &'a Board, limits: &Limits, salt: u64) -> Self {
        let widest = if is_small(board) { Means::Anything } else { Means::Preparation };
        Self { board, prover: Prover::new(board, limits, salt), widest, may_win: true }
    }

    /// True until it has been proven that the side to move cannot force a win.
    pub fn may_win(&self) -> bool {
        self.may_win
    }

    pub fn win_by_threats(&mut self, limits: &Limits) -> Option<(Spot, Value)> {
        self.win(Means::Vct, limits)
    }

    /// Slower, because it tries quiet moves too.
    pub fn any_win(&mut self, limits: &Limits) -> Option<(Spot, Value)> {
        self.win(self.widest, limits)
    }

    /// The value of a move, if a quick look shows that it loses.
    pub fn refute(&mut self, spot: Spot, limits: &Limits) -> Option<Value> {
        let quick = limits.at_most(QUICK);
        let end = self.status_after(spot, self.opponent(), Means::Vct, &quick).end()?;
        Some(Value::Loss(self.plies(end)))
    }

    /// Whether it is known that threats alone cannot beat a move.
    pub fn withstands_threats(&mut self, spot: Spot) -> bool {
        self.status_after(spot, self.opponent(), Means::Vct, &Limits::nodes(0)).is_held()
    }

    /// The value of a move that does not end the game, if it can be proven in time.
    pub fn value(&mut self, spot: Spot, limits: &Limits) -> Option<Value> {
        let most = || limits.share(60, 100);
        for means in [Means::Vct, self.widest] {
            let theirs = self.status_after(spot, self.opponent(), means, &most());
            if let Some(end) = theirs.end() {
                return Some(Value::Loss(self.plies(end)));
            }
            let mover = self.board.turn();
            let ours = self.may_win.then(|| self.status_after(spot, mover, means, &most()));
            if let Some(end) = ours.and_then(Status::end) {
                return Some(Value::Win(self.plies(end)));
            }
            if means == Means::Anything && theirs.is_held() && ours.is_none_or(Status::is_held) {
                return Some(Value::Draw);
            }
        }
        None
    }

    /// A nearer bound on a loss, if a closer look finds one.
    pub fn sharpen(&mut self, spot: Spot, loss: Value, limits: &Limits) -> Value {
        let Value::Loss(plies) = loss else { return loss };
        let known = Status::Won { end: self.board.marks() + plies };
        let found =
            self.hasten(&self.board.after(spot), Finding { status: known, spot: None }, limits);
        found.status.end().map_or(loss, |end| Value::Loss(self.plies(end)))
    }

    /// How many of the natural replies to a move lose.
    pub fn traps(&mut self, spot: Spot, limits: &Limits) -> usize {
        let next = self.board.after(spot);
        if !(next.mover().fives | next.waiter().fives).is_empty() {
            return 0;
        }
        let attack = self.prover.attack(self.board.turn(), Means::Vct);
        let loses = |&reply: &Spot| {
            self.prover
                .prove(&next.after(reply), attack, &limits.at_most(QUICK))
                .status
                .end()
                .is_some()
        };
        next.most_appealing(next.empty(), NATURAL_REPLIES).filter(loses).count()
    }

    fn win(&mut self, means: Means, limits: &Limits) -> Option<(Spot, Value)> {
        let attack = self.prover.attack(self.board.turn(), means);
        let found = self.prover.prove(self.board, attack, limits);
        if means == Means::Anything && found.status.is_held() {
            self.may_win = false;
        }
        let found = self.hasten(self.board, found, limits);
        Some((found.spot?, Value::Win(self.plies(found.status.end()?))))
    }

    /// Looks patiently for a faster win for the side to move on `board`.
    fn hasten(&mut self, board: &Board, found: Finding, limits: &Limits) -> Finding {
        [Means::Vct, self.widest].into_iter().fold(found, |found, means| {
            let attack = self.prover.attack(board.turn(), means);
            self.prover.hasten(board, attack, found, &limits.at_most(PATIENCE))
        })
    }

    fn status_after(
        &mut self,
        spot: Spot,
        attacker: Mark,
        means: Means,
        limits: &Limits,
    ) -> Status {
        let (next, attack) = (self.board.after(spot), self.prover.attack(attacker, means));
        let found = self.prover.prove(&next, attack, limits);
        self.prover.hasten(&next, attack, found, &limits.at_most(QUICK)).status
    }

    fn opponent(&self) -> Mark {
        self.board.turn().other()
    }

    /// The marks still to be played in a game that ends at `end`.
    fn plies(&self, end: u8) -> u8 {
        end - self.board.marks()
    }
}
