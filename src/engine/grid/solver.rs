//! Puts questions to df-pn about one position and its moves.

use super::bitboard::Spot;
use super::board::Board;
use super::dfpn::{Attack, Dfpn, Means};
use crate::engine::{Analysis, Limits, Value};

/// With no more moves worth trying than this, a board is small: it may be solved outright.
const SMALL: u32 = 49;

// A search that stopped short of the end of the game could not prove a draw.
const _: () = assert!(SMALL + 5 < Dfpn::MAX_PLY as u32);

/// How many nodes a quick look at one move may take.
const QUICK: u64 = 400;

/// How many nodes may go into making a proven win faster.
const PATIENCE: u64 = 20_000;

/// How many replies come to a player's mind.
const NATURAL_REPLIES: usize = 4;

pub struct Solver<'a> {
    board: &'a Board,
    dfpn: Dfpn,
    /// What it is worth attacking with, the quickest first.
    means: &'static [Means],
    may_win: bool,
}

pub fn is_small(board: &Board) -> bool {
    board.worth_trying().len() <= SMALL
}

impl<'a> Solver<'a> {
    pub fn new(board: &'a Board, limits: &Limits, salt: u64) -> Self {
        let means: &[_] =
            if is_small(board) { &[Means::Vct, Means::Anything] } else { &[Means::Vct] };
        Self { board, dfpn: Dfpn::new(board, limits, salt), means, may_win: true }
    }

    /// True until it has been proven that the side to move cannot force a win.
    pub fn may_win(&self) -> bool {
        self.may_win
    }

    /// A win for the side to move.
    pub fn win(&mut self, means: Means, limits: &Limits) -> Option<Analysis> {
        let attack = self.dfpn.attack(self.board.turn, means);
        let status = self.dfpn.prove(self.board, attack, limits).status;
        self.may_win &= !(means == Means::Anything && status.is_held());
        Some(self.proof(None, attack, status.end()?))
    }

    /// The value of a move that does not win at once, if it can be proven within the limits.
    pub fn value(&mut self, mv: Spot, limits: &Limits) -> Option<Analysis> {
        let (next, mover) = (self.board.after(mv), self.board.turn);
        let attackers = [Some(mover.other()), self.may_win.then_some(mover)];
        for &means in self.means {
            let mut is_held = true;
            for attacker in attackers.into_iter().flatten() {
                let attack = self.dfpn.attack(attacker, means);
                let status = self.dfpn.prove(&next, attack, &limits.share(3, 5)).status;
                if let Some(end) = status.end() {
                    let end = self.dfpn.hasten(&next, attack, end, &limits.at_most(QUICK));
                    return Some(self.proof(Some(mv), attack, end));
                }
                is_held &= status.is_held();
            }
            if is_held && means == Means::Anything {
                return Some(Analysis::new(Value::Draw, [mv]));
            }
        }
        None
    }

    /// Looks patiently for a faster end to a position that is won or lost. Any other is left be.
    pub fn hasten(&mut self, mut known: Analysis, limits: &Limits) -> Analysis {
        for &means in self.means {
            let (attacker, plies) = match known.value {
                Value::Win(plies) => (self.board.turn, plies),
                Value::Loss(plies) => (self.board.turn.other(), plies),
                Value::Draw | Value::Estimate(_) => break,
            };
            let (attack, end) = (self.dfpn.attack(attacker, means), self.board.marks + plies);
            let sooner = self.dfpn.hasten(self.board, attack, end, &limits.at_most(PATIENCE));
            if sooner < end {
                known = self.proof(None, attack, sooner);
            }
        }
        known
    }

    /// Plays on from a `line` after which only forced moves are left, to the `end` of the game.
    pub fn finish(&mut self, mut line: Vec<Spot>, mover_wins: bool, end: u8) -> Vec<Spot> {
        let mut board = *self.board;
        for &mv in &line {
            if board.mover().fives.contains(mv) {
                return line;
            }
            board.play(mv);
        }
        let attacker = if mover_wins { self.board.turn } else { self.board.turn.other() };
        line.extend(self.dfpn.play_out(&board, Attack { attacker, means: Means::Vct, limit: end }));
        line
    }

    /// How many of the natural replies to a move lose.
    pub fn traps(&mut self, mv: Spot, limits: &Limits) -> usize {
        let next = self.board.after(mv);
        if !(next.mover().fives | next.waiter().fives).is_empty() {
            return 0;
        }
        let attack = self.dfpn.attack(self.board.turn, Means::Vct);
        let loses = |&reply: &Spot| {
            let found = self.dfpn.prove(&next.after(reply), attack, &limits.at_most(QUICK));
            found.status.end().is_some()
        };
        next.most_appealing(next.empty, NATURAL_REPLIES).filter(loses).count()
    }

    /// The play behind an `attack` that is proven to win by `end`, perhaps after a `first` move.
    fn proof(&mut self, first: Option<Spot>, attack: Attack, end: u8) -> Analysis {
        let board = first.map_or(*self.board, |mv| self.board.after(mv));
        let rest = self.dfpn.play_out(&board, Attack { limit: end, ..attack });
        let plies = end - self.board.marks;
        let value =
            if attack.attacker == self.board.turn { Value::Win(plies) } else { Value::Loss(plies) };
        Analysis::new(value, first.into_iter().chain(rest))
    }
}
