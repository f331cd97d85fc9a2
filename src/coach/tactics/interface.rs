//! The questions that the tactics of every game answer about a move.

use crate::coach::picture::Illustrated;
use crate::coach::play::Play;
use crate::coach::{Fact, Fault, Purpose, Remedy};
use crate::engine::{Analysis, Value};
use crate::rules::Move;

/// Why a purpose is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveRole {
    /// To recommend the move, so anything that it gives away must be justified.
    Hint,
    Played,
}

/// What the search expects after a move. Whatever is said of the move must be true of this play.
#[derive(Clone, Copy, Default)]
pub struct BestPlay<'a> {
    /// How many moves the opponent needs, if they are proven to win.
    pub loses_in: Option<u8>,
    /// From the reply on. It is empty if there has been no search.
    pub line: &'a [Move],
}

/// A move that is known to be bad, beside a better one.
#[derive(Clone, Copy)]
pub struct Comparison<'a> {
    pub after_played: BestPlay<'a>,
    pub better: &'a Play,
    pub after_better: BestPlay<'a>,
}

/// Explains one move in the terms of its own game.
pub trait Tactics {
    /// The facts that the move might have, each of which is there if it holds. The game goes on.
    fn facts(&self) -> Vec<Option<Fact>>;

    fn purpose(&self, role: MoveRole, expected: BestPlay) -> Illustrated<Purpose>;

    /// Where a proven win is going, if that explains its first move better than `purpose` does.
    /// The line starts with that move.
    fn plan(&self, _purpose: Purpose, _line: &[Move]) -> Option<Illustrated<Purpose>> {
        None
    }

    /// What is wrong with the move and not with the better one, if that can be pointed at.
    fn fault(&self, comparison: Comparison) -> Option<Illustrated<Fault>>;

    /// What the better move does about that fault, if there is more to say than what it is worth.
    /// It is drawn on the position before either move.
    fn remedy(&self, _fault: Fault, _comparison: Comparison) -> Option<Illustrated<Remedy>> {
        None
    }
}

impl<'a> BestPlay<'a> {
    pub fn after(analysis: &'a Analysis) -> Self {
        let loses_in = if let Value::Loss(plies) = analysis.value { Some(plies / 2) } else { None };
        Self { loses_in, line: analysis.line.get(1..).unwrap_or_default() }
    }

    pub fn reply(self) -> Option<Move> {
        self.line.first().copied()
    }

    pub fn is_lost(self) -> bool {
        self.loses_in.is_some()
    }

    /// The moves worth showing: all of a proof, and of a guess only the reply.
    pub fn shown(self) -> &'a [Move] {
        if self.is_lost() { self.line } else { &self.line[..self.line.len().min(1)] }
    }
}
