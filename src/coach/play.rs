//! A move together with what it changes.

use super::Purpose;
use super::picture::Illustrated;
use crate::rules::{Mark, Move, Position};

/// One legal move, with the positions on either side of it.
pub struct Play {
    pub before: Position,
    pub mv: Move,
    pub after: Position,
}

impl Play {
    pub fn new(position: &Position, mv: Move) -> Option<Self> {
        Some(Self { before: position.clone(), mv, after: position.after(mv)? })
    }

    /// Each of these moves in turn, as far as they are legal.
    pub fn along(position: &Position, moves: &[Move]) -> Vec<Self> {
        let mut plays: Vec<Self> = Vec::new();
        for &mv in moves {
            let before = plays.last().map_or(position, |play| &play.after);
            let Some(play) = Self::new(before, mv) else { break };
            plays.push(play);
        }
        plays
    }

    pub fn mover(&self) -> Mark {
        self.before.turn()
    }

    pub fn other(&self) -> Mark {
        self.mover().other()
    }

    pub fn wins(&self) -> bool {
        self.after.outcome().is_some_and(|outcome| outcome.winner() == Some(self.mover()))
    }

    /// The purpose of a move that completes a line and wins.
    pub fn completion(&self) -> Option<Illustrated<Purpose>> {
        let lines = self.after.lines();
        let direction = lines.first().filter(|_| self.wins())?.direction();
        Some(Illustrated::from(Purpose::Complete(direction)).lines(lines))
    }
}
