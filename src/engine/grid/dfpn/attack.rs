//! The question put to df-pn, and the moves that each side must try in answering it.

use super::status::Status;
use crate::engine::grid::bitboard::{Bitboard, Spot};
use crate::engine::grid::board::Board;
use crate::engine::grid::pattern::Pattern;
use crate::engine::grid::vcf::Vcf;
use crate::rules::Mark;

/// Which moves the attacker may use. The defender may always use any, so every win is certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    /// Victory by continuous threats: only moves that threaten a VCF. There are few, so this sees
    /// far.
    Vct,
    /// Only when this fails is it certain that there is no win.
    Anything,
}

/// Can `attacker` force a win by the time that `limit` marks have been played?
#[derive(Clone, Copy)]
pub struct Attack {
    pub attacker: Mark,
    pub means: Means,
    pub limit: u8,
}

/// What it takes to answer the question in one position.
pub enum Expansion {
    Settled(Status),
    /// The attacker wins with a five or a fork.
    Finish {
        mv: Spot,
        end: u8,
    },
    Try(Branching),
}

/// The moves to try, and why no others are.
#[derive(Clone, Copy)]
pub enum Branching {
    /// One of these attacks must win.
    Press(Bitboard),
    /// Every defence to this threat must lose.
    Parry(Vcf),
    /// Nothing is threatened, and yet every one of these moves must lose.
    Free(Bitboard),
}

impl Branching {
    pub fn moves(self) -> Bitboard {
        match self {
            Self::Press(moves) | Self::Free(moves) => moves,
            Self::Parry(threat) => threat.defences,
        }
    }

    /// When the game ends if the defender ignores a threat.
    pub fn others_end(self) -> u8 {
        match self {
            Self::Press(_) | Self::Free(_) => 0,
            Self::Parry(threat) => threat.end,
        }
    }
}

impl Attack {
    /// Keeps apart, in one table, the answers to different questions about a position.
    pub fn key(self, position: u64) -> u64 {
        position ^ (2 * self.means as u64 + self.attacker as u64)
    }

    pub fn expand(self, board: &Board) -> Expansion {
        if self.means == Means::Anything && board.is_hopeless_for(self.attacker) {
            self.held()
        } else if board.turn() == self.attacker {
            self.expand_attacker(board)
        } else {
            self.expand_defender(board)
        }
    }

    /// A first guess at the status after the move that has this `rank` by appeal. Forcing
    /// attacks that build something else as well are tried first, and odd defences last.
    pub fn guess(self, board: &Board, mv: Spot, rank: u32) -> Status {
        if board.turn() != self.attacker {
            return Status::open(1, 1 + 3 * rank);
        }
        let crossing = board.mover().crossing(mv);
        let slowness: u32 = match crossing.best() {
            Pattern::Four => 10,
            Pattern::OpenThree => 14,
            _ => 20,
        };
        let assets = [Pattern::OpenTwo, Pattern::Three, Pattern::OpenThree];
        let assets: u32 = assets.into_iter().map(|least| crossing.count(least)).sum();
        Status::open(slowness.saturating_sub(2 * assets).max(1), 1)
    }

    fn expand_attacker(self, board: &Board) -> Expansion {
        let (attacker, defender) = (board.mover(), board.waiter());
        if let Some(five) = attacker.fives.first() {
            return self.finish(five, board.marks() + 1);
        }
        match defender.fives.len() {
            0 => {}
            1 => return Expansion::Try(Branching::Press(defender.fives)),
            _ => return self.held(),
        }
        if let Some(fork) = attacker.forks().next() {
            return self.finish(fork, board.marks() + 3);
        }
        // Any other win takes three marks of its own, and two replies.
        if board.marks() + 5 > self.limit {
            return self.held();
        }
        let moves = match self.means {
            Means::Vct if board.marks() == 0 => board.candidates(),
            Means::Vct => attacker.making(Pattern::Three, board.empty()),
            Means::Anything => board.worth_trying(),
        };
        // Any other move loses to the defender's own open three.
        let moves = Vcf::to_fork(board).map_or(moves, |counter| moves & counter.defences);
        Expansion::Try(Branching::Press(moves))
    }

    fn expand_defender(self, board: &Board) -> Expansion {
        let (defender, attacker) = (board.mover(), board.waiter());
        let end = board.marks() + 2;
        if !defender.fives.is_empty() || end > self.limit {
            return self.held();
        }
        match attacker.fives.len() {
            0 => {}
            1 => return Expansion::Try(Branching::Parry(Vcf { end, defences: attacker.fives })),
            _ => return Expansion::Settled(Status::Won { end }),
        }
        if defender.forks().next().is_some() {
            return self.held();
        }
        match Vcf::of_waiter(board).filter(|threat| threat.end <= self.limit) {
            Some(threat) => Expansion::Try(Branching::Parry(threat)),
            None if self.means == Means::Vct => self.held(),
            None => match board.worth_trying() {
                Bitboard::NONE => self.held(),
                moves => Expansion::Try(Branching::Free(moves)),
            },
        }
    }

    fn finish(self, mv: Spot, end: u8) -> Expansion {
        if end <= self.limit { Expansion::Finish { mv, end } } else { self.held() }
    }

    fn held(self) -> Expansion {
        Expansion::Settled(Status::Held { limit: self.limit })
    }
}
