//! Reading a move off the board. Each family of games has its own terms, and a file for them.

mod lanes;
mod misere;
mod rows;
mod ultimate;
mod vanishing;

use super::picture::Shown;
use super::{Fact, Fault, Purpose};
use crate::engine::Value;
use crate::rules::{Cell, Mark, Move, Position, Rule, Variant};
use lanes::Board;

const CENTRE: Cell = Cell::at(1, 1);

/// One legal move, with the positions on either side of it.
pub struct Play {
    pub before: Position,
    pub mv: Move,
    pub after: Position,
}

/// Why a purpose is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    /// To recommend the move, so what it costs needs an excuse.
    Hint,
    /// To describe a move that was played, and was answered like this.
    Played { reply: Option<Move> },
}

/// How the opponent makes the most of a move.
#[derive(Clone, Copy)]
pub struct Refutation<'a> {
    /// The value of the move to the player who made it.
    pub value: Value,
    /// From the reply on.
    pub line: &'a [Move],
    /// What the player should have done.
    pub better: Move,
}

pub trait Tactics {
    /// The facts that the move might have, each of which is there if it holds. The game goes on.
    fn facts(&self) -> Vec<Option<Fact>>;

    fn purpose(&self, occasion: Occasion) -> Shown<Purpose>;

    /// Where a proven win is going, if that explains its first move better than `purpose` does.
    /// The line starts with that move.
    fn plan(&self, _purpose: Purpose, _line: &[Move]) -> Option<Shown<Purpose>> {
        None
    }

    /// What a move that is known to be bad lets the opponent do, if that can be pointed at.
    fn fault(&self, refutation: Refutation) -> Option<Shown<Fault>>;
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

    pub fn tactics(&self) -> Box<dyn Tactics + '_> {
        let rows = |line, rule| rows::Rows::new(self, Board::new(&self.before, line, rule));
        match (self.before.variant(), self.after.variant()) {
            (Variant::Ultimate(before), Variant::Ultimate(after)) => {
                Box::new(ultimate::Boards { play: self, before, after })
            }
            (Variant::Vanishing(before), Variant::Vanishing(after)) => {
                Box::new(vanishing::Trails { play: self, before, after })
            }
            (Variant::Misere(before), Variant::Misere(after)) => {
                Box::new(misere::SafeCells { play: self, before: before.0, after: after.0 })
            }
            (Variant::Grid(game), _) => Box::new(rows(game.shape().line(), game.rule())),
            _ => Box::new(rows(3, Rule::Freestyle)),
        }
    }

    /// The purpose of a move that completes a line and wins.
    fn completion(&self) -> Option<Shown<Purpose>> {
        let lines = self.after.lines();
        let direction = lines.first().filter(|_| self.wins())?.direction();
        Some(Shown::from(Purpose::Completes(direction)).lines(lines))
    }
}

impl Refutation<'_> {
    /// How many moves the opponent needs, if they are proven to win.
    pub fn turns(self) -> Option<u8> {
        match self.value {
            Value::Loss(plies) => Some(plies / 2),
            _ => None,
        }
    }

    pub fn reply(self) -> Option<Move> {
        self.line.first().copied()
    }
}
