//! The question put to the prover, and the moves that each side needs to try in answering it.

use super::board::Board;
use super::pattern::Pattern;
use super::spots::{Spot, Spots};
use super::table::Standing;
use super::threat::Threat;
use crate::rules::Mark;

/// Which moves the attacker may use. The defender may always use any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    /// Only those that threaten to win by fours. This sees far, but its failure proves nothing.
    Threats,
    Anything,
}

/// Can `attacker` force a win by the time that `limit` marks have been played?
#[derive(Clone, Copy)]
pub struct Attack {
    pub attacker: Mark,
    pub means: Means,
    pub limit: u8,
}

/// What a position needs.
pub enum Needs {
    Nothing(Standing),
    /// These moves must be tried. Any other loses by the time that `end` marks have been played.
    Trying {
        moves: Spots,
        end: u8,
    },
}

impl Attack {
    /// Keeps apart, in one table, the answers to different questions about a position.
    pub fn key(self, position: u64) -> u64 {
        position ^ (2 * self.attacker as u64 + self.means as u64)
    }

    pub fn needs(self, board: &Board) -> Needs {
        if self.means == Means::Anything && board.is_hopeless_for(self.attacker) {
            self.held()
        } else if board.turn() == self.attacker {
            self.attacks(board)
        } else {
            self.defences(board)
        }
    }

    /// A first guess at the position after a move: the more forcing, the sooner it is tried.
    pub fn guess(self, board: &Board, spot: Spot) -> Standing {
        if board.turn() != self.attacker {
            return Standing::open(2, 1);
        }
        let outlook = board.mover().outlook(spot);
        let extra = (outlook.count(Pattern::OpenThree)
            + outlook.count(Pattern::Three)
            + outlook.count(Pattern::OpenTwo)) as u32;
        let proof: u32 = match outlook.best() {
            Pattern::Four | Pattern::OpenFour | Pattern::Five => 10,
            Pattern::OpenThree => 10,
            _ => 20,
        };
        Standing::open(proof.saturating_sub(extra * 2).max(1), 1)
    }

    fn attacks(self, board: &Board) -> Needs {
        let (attacker, defender) = (board.mover(), board.waiter());
        if !attacker.fives.is_empty() {
            return self.won(board.marks() + 1);
        }
        if defender.fives.len() > 1 || board.marks() + 3 > self.limit {
            return self.held();
        }
        if !defender.fives.is_empty() {
            return Needs::Trying { moves: defender.fives, end: 0 };
        }
        if attacker.forks().next().is_some() {
            return self.won(board.marks() + 3);
        }
        if board.marks() + 5 > self.limit {
            return self.held();
        }
        let mut moves = match self.means {
            Means::Threats => attacker.threes,
            Means::Anything => board.live(),
        };
        if let Some(counter) = Threat::of_waiter(board, board.marks() + 4) {
            moves = moves & counter.defences;
        }
        Needs::Trying { moves, end: 0 }
    }

    fn defences(self, board: &Board) -> Needs {
        let (defender, attacker) = (board.mover(), board.waiter());
        if !defender.fives.is_empty() {
            return self.held();
        }
        match attacker.fives.len() {
            0 => {}
            1 => return Needs::Trying { moves: attacker.fives, end: 0 },
            _ => return self.won(board.marks() + 2),
        }
        if defender.forks().next().is_some() {
            return self.held();
        }
        match (Threat::of_waiter(board, self.limit), self.means) {
            (Some(threat), _) => Needs::Trying { moves: threat.defences, end: threat.end },
            // A mark never harms its owner, so a dead cell is no better than a live one.
            (None, Means::Anything) => Needs::Trying { moves: board.live(), end: 0 },
            (None, Means::Threats) => self.held(),
        }
    }

    fn won(self, end: u8) -> Needs {
        if end <= self.limit { Needs::Nothing(Standing::Won { end }) } else { self.held() }
    }

    fn held(self) -> Needs {
        Needs::Nothing(Standing::Held { limit: self.limit })
    }
}
