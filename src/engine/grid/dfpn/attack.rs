//! The question put to df-pn, and the moves that each side must try in answering it.

use super::status::ProofStatus;
use crate::engine::grid::bitboard::{Bitboard, Square};
use crate::engine::grid::board::Board;
use crate::engine::grid::pattern::Pattern;
use crate::engine::grid::vcf::Vcf;
use crate::rules::Mark;

/// Which moves the attacker may use. The defender may always use any, so every win is certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttackMoves {
    /// Victory by continuous threats: only moves that threaten a VCF. There are few, so this sees
    /// far.
    Threats,
    /// Only when this fails is it certain that there is no win.
    Anything,
}

/// Can `attacker` force a win by the time that `limit` marks have been played?
#[derive(Clone, Copy)]
pub struct Attack {
    pub attacker: Mark,
    pub allowed: AttackMoves,
    pub limit: u8,
}

/// What it takes to answer the question in one position.
pub enum Expansion {
    Settled(ProofStatus),
    Try {
        /// Some may be forbidden.
        moves: Bitboard,
        /// When the game ends if the defender ignores a threat with any other move, or else 0.
        others_end: u8,
    },
}

impl Attack {
    /// Keeps apart, in one table, the answers to different questions about a position.
    pub fn key(self, position: u64) -> u64 {
        position ^ (2 * self.allowed as u64 + self.attacker as u64)
    }

    pub fn expand(self, board: &Board) -> Expansion {
        if board.is_stuck()
            || self.allowed == AttackMoves::Anything && board.is_hopeless_for(self.attacker)
        {
            self.held()
        } else if board.turn == self.attacker {
            self.expand_attacker(board)
        } else {
            self.expand_defender(board)
        }
    }

    /// A first guess at the status after the move that has this `rank` by pattern score. Forcing
    /// attacks that build something else as well are tried first, and odd defences last.
    pub fn guess(self, board: &Board, mv: Square, rank: u32) -> ProofStatus {
        if board.turn != self.attacker {
            return ProofStatus::open(1, 1 + 3 * rank);
        }
        let patterns = board.mover().patterns(mv);
        let slowness: u32 = match patterns.best() {
            Pattern::Four => 10,
            Pattern::OpenThree => 14,
            _ => 20,
        };
        let assets = [Pattern::OpenTwo, Pattern::Three, Pattern::OpenThree];
        let assets: u32 = assets.into_iter().map(|least| patterns.count(least)).sum();
        ProofStatus::open(slowness.saturating_sub(2 * assets).max(1), 1)
    }

    fn expand_attacker(self, board: &Board) -> Expansion {
        let (attacker, defender) = (board.mover(), board.opponent());
        if let Some(five) = attacker.fives.first() {
            return self.won(Some(five), board.marks + 1);
        }
        match defender.fives.len() {
            0 => {}
            1 => return Expansion::Try { moves: defender.fives, others_end: 0 },
            _ => return self.held(),
        }
        if let Some(fork) = board.forks(self.attacker).next() {
            return self.won(Some(fork), board.marks + 3);
        }
        // Any other win takes three marks of its own, and two replies.
        if board.marks + 5 > self.limit {
            return self.held();
        }
        let moves = match self.allowed {
            AttackMoves::Threats if board.marks == 0 => board.candidates(),
            AttackMoves::Threats => attacker.making(Pattern::Three),
            AttackMoves::Anything => board.worth_trying(),
        };
        // Any other move loses to the defender's own open three.
        let moves = Vcf::to_fork(board).map_or(moves, |counter| moves & counter.defences);
        Expansion::Try { moves, others_end: 0 }
    }

    fn expand_defender(self, board: &Board) -> Expansion {
        let (defender, attacker) = (board.mover(), board.opponent());
        let end = board.marks + 2;
        if !defender.fives.is_empty() || end > self.limit {
            return self.held();
        }
        match attacker.fives.len() {
            0 => {}
            1 => return Expansion::Try { moves: attacker.fives, others_end: end },
            _ => return self.won(None, end),
        }
        if board.forks(board.turn).next().is_some() {
            return self.held();
        }
        match Vcf::of_opponent(board).filter(|threat| threat.end <= self.limit) {
            Some(Vcf { end, defences }) => Expansion::Try { moves: defences, others_end: end },
            None if self.allowed == AttackMoves::Threats => self.held(),
            None => match board.worth_trying() {
                Bitboard::NONE => self.held(),
                moves => Expansion::Try { moves, others_end: 0 },
            },
        }
    }

    fn won(self, mv: Option<Square>, end: u8) -> Expansion {
        if end <= self.limit {
            Expansion::Settled(ProofStatus::Won { end, mv })
        } else {
            self.held()
        }
    }

    fn held(self) -> Expansion {
        Expansion::Settled(ProofStatus::Held { limit: self.limit })
    }
}
