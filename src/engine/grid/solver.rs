//! Puts questions to df-pn about one position and its moves.

use super::bitboard::Square;
use super::board::Board;
use super::dfpn::{Attack, AttackMoves, Dfpn};
use crate::engine::{Analysis, Limits, Value};

/// With no more moves worth trying than this, a board is small: it may be solved outright.
const SMALL: u32 = 49;

// A search that stopped short of the end of the game could not prove a draw.
const _: () = assert!(SMALL + 5 < Dfpn::MAX_PLY as u32);

/// How many nodes a quick look at one move may take.
const QUICK_NODES: u64 = 400;

/// How many nodes may go into making a proven win faster.
const SHORTENING_NODES: u64 = 20_000;

/// How many replies a person is taken to consider.
const NATURAL_REPLIES: usize = 4;

/// Turns df-pn's answers about one position into values and lines of play.
pub struct Solver<'a> {
    board: &'a Board,
    dfpn: Dfpn,
    /// The kinds of attack to try, the quickest to search first.
    allowed: &'static [AttackMoves],
    /// True until it has been proven that the side to move cannot force a win.
    pub may_win: bool,
}

pub fn is_small(board: &Board) -> bool {
    board.worth_trying().len() <= SMALL
}

impl<'a> Solver<'a> {
    pub fn new(board: &'a Board, limits: &Limits, salt: u64) -> Self {
        let allowed: &[_] = if is_small(board) {
            &[AttackMoves::Threats, AttackMoves::Anything]
        } else {
            &[AttackMoves::Threats]
        };
        Self { board, dfpn: Dfpn::new(board, limits, salt), allowed, may_win: true }
    }

    /// A win for the side to move.
    pub fn win(&mut self, allowed: AttackMoves, limits: &Limits) -> Option<Analysis> {
        let attack = self.dfpn.attack(self.board.turn, allowed);
        let status = self.dfpn.prove(self.board, attack, limits);
        self.may_win &= !(allowed == AttackMoves::Anything && status.is_held());
        Some(self.proof(None, attack, status.end()?))
    }

    /// The value of a move that does not win at once, if it can be proven within the limits.
    pub fn value(&mut self, mv: Square, limits: &Limits) -> Option<Analysis> {
        let (next, mover) = (self.board.after(mv), self.board.turn);
        let attackers = [Some(mover.other()), self.may_win.then_some(mover)];
        for &allowed in self.allowed {
            let mut is_held = true;
            for attacker in attackers.into_iter().flatten() {
                let attack = self.dfpn.attack(attacker, allowed);
                let status = self.dfpn.prove(&next, attack, &limits.share(3, 5));
                if let Some(end) = status.end() {
                    let end = self.dfpn.shorten(&next, attack, end, &limits.at_most(QUICK_NODES));
                    return Some(self.proof(Some(mv), attack, end));
                }
                is_held &= status.is_held();
            }
            if is_held && allowed == AttackMoves::Anything {
                return Some(Analysis::new(Value::Draw, [mv]));
            }
        }
        None
    }

    /// Looks for a faster end to a position that is won or lost. Any other is returned as it is.
    pub fn shorten(&mut self, mut known: Analysis, limits: &Limits) -> Analysis {
        for &allowed in self.allowed {
            let (attacker, plies) = match known.value {
                Value::Win(plies) => (self.board.turn, plies),
                Value::Loss(plies) => (self.board.turn.other(), plies),
                Value::Draw | Value::Estimate(_) => break,
            };
            let (attack, end) = (self.dfpn.attack(attacker, allowed), self.board.marks + plies);
            let sooner =
                self.dfpn.shorten(self.board, attack, end, &limits.at_most(SHORTENING_NODES));
            if sooner < end {
                known = self.proof(None, attack, sooner);
            }
        }
        known
    }

    /// Plays on from a `line` after which only forced moves are left, to the `end` of the game.
    pub fn finish(&mut self, mut line: Vec<Square>, mover_wins: bool, end: u8) -> Vec<Square> {
        let mut board = *self.board;
        for &mv in &line {
            if board.mover().fives.contains(mv) {
                return line;
            }
            board.play(mv);
        }
        let attacker = if mover_wins { self.board.turn } else { self.board.turn.other() };
        let attack = Attack { attacker, allowed: AttackMoves::Threats, limit: end };
        line.extend(self.dfpn.play_out(&board, attack));
        line
    }

    /// How many of the natural replies to a move lose.
    pub fn traps(&mut self, mv: Square, limits: &Limits) -> usize {
        let next = self.board.after(mv);
        if !(next.mover().fives | next.opponent().fives).is_empty() {
            return 0;
        }
        let attack = self.dfpn.attack(self.board.turn, AttackMoves::Threats);
        let mut prove =
            |reply| self.dfpn.prove(&next.after(reply), attack, &limits.at_most(QUICK_NODES));
        next.best_by_pattern(next.legal(next.empty), NATURAL_REPLIES)
            .filter_map(|it| prove(it).end())
            .count()
    }

    /// The play behind an `attack` that is proven to win by `end`, perhaps after a `first` move.
    fn proof(&mut self, first: Option<Square>, attack: Attack, end: u8) -> Analysis {
        let board = first.map_or(*self.board, |mv| self.board.after(mv));
        let rest = self.dfpn.play_out(&board, Attack { limit: end, ..attack });
        let plies = end - self.board.marks;
        let value =
            if attack.attacker == self.board.turn { Value::Win(plies) } else { Value::Loss(plies) };
        Analysis::new(value, first.into_iter().chain(rest))
    }
}
