//! Wins by an unbroken chain of fours, and the moves that might stop them.

use super::board::Board;
use super::pattern::{Outlook, Pattern};
use super::spots::{Spot, Spots};

/// How many fours one look for a chain may try. Longer chains are left to the prover.
const TRIES: u32 = 12;

/// A win that the opponent can only watch, once it has begun.
#[derive(Clone, Copy)]
pub struct Threat {
    /// How many marks have been played when it ends.
    pub end: u8,
    /// A mark put anywhere else beforehand changes nothing: it is not in the chain's way, and
    /// never becomes part of a four.
    pub defences: Spots,
}

impl Threat {
    /// What the side to move can do by the time that `limit` marks have been played.
    pub fn of_mover(board: &Board, limit: u8) -> Option<Self> {
        chain(board, board.mover().fours, limit, &mut { TRIES })
    }

    /// What the side that has just moved would do if it could move again. Neither side may have a
    /// five to play.
    pub fn of_waiter(board: &Board, limit: u8) -> Option<Self> {
        let waiter = board.waiter();
        if !waiter.fours.iter().any(|spot| leads_on(waiter.outlook(spot))) {
            return None;
        }
        let passed = board.passed();
        let forks = waiter.forks().filter_map(|spot| fork(&passed, spot, limit));
        forks.reduce(Self::and).or_else(|| Self::of_mover(&passed, limit))
    }

    /// A defence must stop both.
    fn and(self, other: Self) -> Self {
        Self { end: self.end.max(other.end), defences: self.defences & other.defences }
    }
}

/// Whether a four leaves anything to follow it with.
fn leads_on(outlook: Outlook) -> bool {
    outlook.is_fork() || outlook.count(Pattern::Three) > 1
}

fn chain(board: &Board, starts: Spots, limit: u8, tries: &mut u32) -> Option<Threat> {
    let (mover, waiter) = (board.mover(), board.waiter());
    // A block that makes a four must itself be blocked, and with a four.
    let (starts, forks) = match waiter.fives.len() {
        0 => (starts, mover.forks().next()),
        1 => (waiter.fives & mover.fours, mover.forks().find(|&at| waiter.fives == Spots::of(at))),
        _ => return None,
    };
    if let Some(spot) = forks {
        return fork(board, spot, limit);
    }
    starts.iter().filter(|&spot| leads_on(mover.outlook(spot))).find_map(|four| {
        *tries = tries.checked_sub(1)?;
        let mut next = board.after(four);
        let block = next.waiter().fives.first()?;
        next.play(block);
        let improved =
            |&spot: &Spot| next.mover().outlook(spot).worth() > mover.outlook(spot).worth();
        let rest =
            chain(&next, next.mover().fours.iter().filter(improved).collect(), limit, tries)?;
        let defences = rest.defences | waiter.fours | Spots::from_iter([four, block]);
        Some(Threat { defences, ..rest })
    })
}

/// The last link of every chain.
fn fork(board: &Board, spot: Spot, limit: u8) -> Option<Threat> {
    let end = Some(board.marks() + 3).filter(|&end| end <= limit)?;
    let fives = board.after(spot).waiter().fives;
    // Taking one of three away still leaves a fork.
    let blocks = if fives.len() == 2 { fives } else { Spots::NONE };
    Some(Threat { end, defences: Spots::of(spot) | blocks | board.waiter().fours })
}
