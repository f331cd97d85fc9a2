//! The questions that the tactics of every game answer about a move.

use crate::coach::picture::Illustrated;
use crate::coach::{Fact, Fault, Purpose};
use crate::rules::Move;

/// Why a purpose is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveRole {
    /// To recommend the move, so anything that it gives away must be justified.
    Hint,
    /// To describe a move that was played, and was answered like this.
    Played { reply: Option<Move> },
}

/// How the opponent makes the most of a move.
#[derive(Clone, Copy)]
pub struct Refutation<'a> {
    /// How many moves the opponent needs, if they are proven to win.
    pub turns: Option<u8>,
    /// From the reply on.
    pub line: &'a [Move],
    /// What the player should have done.
    pub better: Move,
}

/// Explains one move in the terms of its own game.
pub trait Tactics {
    /// The facts that the move might have, each of which is there if it holds. The game goes on.
    fn facts(&self) -> Vec<Option<Fact>>;

    fn purpose(&self, role: MoveRole) -> Illustrated<Purpose>;

    /// Where a proven win is going, if that explains its first move better than `purpose` does.
    /// The line starts with that move.
    fn plan(&self, _purpose: Purpose, _line: &[Move]) -> Option<Illustrated<Purpose>> {
        None
    }

    /// What a move that is known to be bad lets the opponent do, if that can be pointed at.
    fn fault(&self, refutation: Refutation) -> Option<Illustrated<Fault>>;
}
