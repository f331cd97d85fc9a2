//! Proves wins by depth-first proof-number search, which always works on the line of play that
//! looks nearest to settling the question.

use std::cmp::Reverse;
use std::time::Duration;

use super::attack::{Attack, Means, Needs};
use super::board::Board;
use super::effort::Effort;
use super::spots::Spot;
use super::table::{Standing, Table};
use crate::rules::Mark;

pub struct Prover {
    table: Table,
    /// How many marks have been played where every search stops.
    horizon: u8,
    /// Decides between moves that look the same.
    salt: u64,
}

/// A move, and the standing of the position after it.
#[derive(Clone, Copy)]
struct Branch {
    spot: Spot,
    standing: Standing,
}

/// The work left for the side to move to have its way, and for the other side.
#[derive(Clone, Copy)]
struct Work {
    mover: u32,
    waiter: u32,
}

impl Work {
    const ANY: Self = Self { mover: Standing::NEVER, waiter: Standing::NEVER };
}

impl Prover {
    /// How many marks ahead it looks. This bounds the recursion.
    pub const SIGHT: u8 = 61;

    pub fn new(board: &Board, time: Duration, salt: u64) -> Self {
        let horizon = board.marks().saturating_add(Self::SIGHT);
        Self { table: Table::for_time(time), horizon, salt }
    }

    /// Whether `attacker` can force a win.
    pub fn prove(
        &mut self,
        board: &Board,
        attacker: Mark,
        means: Means,
        effort: &mut Effort,
    ) -> Standing {
        let attack = Attack { attacker, means, limit: self.horizon };
        self.search(board, attack, Work::ANY, effort).0
    }

    /// The fastest win that can be found for the side to move, with the number of marks played
    /// when it ends. Failing that, how the attack stands.
    pub fn fastest_win(
        &mut self,
        board: &Board,
        means: Means,
        effort: &mut Effort,
        patience: u32,
    ) -> Result<(Spot, u8), Standing> {
        let mut attack = Attack { attacker: board.turn(), means, limit: self.horizon };
        let mut win = self.win(board, attack, effort)?;
        let mut effort = effort.at_most(effort.used().saturating_add(patience));
        loop {
            attack.limit = win.1.saturating_sub(2);
            match self.win(board, attack, &mut effort) {
                Ok(faster) => win = faster,
                Err(_) => return Ok(win),
            }
        }
    }

    fn win(
        &mut self,
        board: &Board,
        attack: Attack,
        effort: &mut Effort,
    ) -> Result<(Spot, u8), Standing> {
        let (standing, spot) = self.search(board, attack, Work::ANY, effort);
        let at_once = || board.mover().fives.first().or_else(|| board.mover().forks().next());
        match (standing, spot.or_else(at_once)) {
            (Standing::Won { end }, Some(spot)) => Ok((spot, end)),
            _ => Err(standing),
        }
    }

    /// Works on a position until it is settled or looks to need more than `bound`. Also gives the
    /// most promising move, if any had to be tried.
    fn search(
        &mut self,
        board: &Board,
        attack: Attack,
        bound: Work,
        effort: &mut Effort,
    ) -> (Standing, Option<Spot>) {
        let key = attack.key(board.key());
        let (moves, end) = match attack.needs(board) {
            Needs::Trying { moves, end } => (moves, end),
            Needs::Nothing(standing) => {
                self.table.set(key, standing);
                return (standing, None);
            }
        };
        let mut branches: Vec<_> =
            moves.iter().map(|spot| self.branch(board, attack, spot)).collect();
        branches.sort_unstable_by_key(|b| {
            (Reverse(board.appeal(b.spot)), board.key_after(b.spot) ^ self.salt)
        });
        let attacking = board.turn() == attack.attacker;
        let work = |branch: &Branch| {
            let (proof, disproof) = branch.standing.work();
            if attacking {
                Work { mover: proof, waiter: disproof }
            } else {
                Work { mover: disproof, waiter: proof }
            }
        };
        loop {
            let (mut best, mut least, mut second, mut sum) =
                (0, Standing::NEVER, Standing::NEVER, 0u32);
            let (mut most, mut open) = (0, 0);
            for (index, branch) in branches.iter().enumerate() {
                let work = work(branch);
                sum = sum.saturating_add(work.waiter);
                most = most.max(work.waiter);
                open += u32::from(work.waiter > 0);
                if work.mover < least {
                    (best, second, least) = (index, least, work.mover);
                } else {
                    second = second.min(work.mover);
                }
            }
            if open > 0 {
                sum = most.saturating_add((open - 1) * if attacking { 1 } else { 2 });
            }
            let (proof, disproof) = if attacking { (least, sum) } else { (sum, least) };
            let ends = branches.iter().filter_map(|branch| match branch.standing {
                Standing::Won { end } => Some(end),
                _ => None,
            });
            let standing = match (proof, disproof) {
                (0, _) if attacking => Standing::Won { end: ends.min().unwrap_or(end) },
                (0, _) => Standing::Won { end: ends.fold(end, u8::max) },
                (_, 0) => Standing::Held { limit: attack.limit },
                _ => Standing::open(proof, disproof),
            };
            if least >= bound.mover || sum >= bound.waiter || effort.spend().is_none() {
                self.table.set(key, standing);
                let spot = branches.iter().min_by_key(|b| {
                    (
                        work(b).mover,
                        match b.standing {
                            Standing::Won { end } => end,
                            _ => 0,
                        },
                    )
                });
                return (standing, spot.map(|branch| branch.spot));
            }
            let branch = &mut branches[best];
            let bound = Work {
                mover: bound.waiter - (sum - work(branch).waiter),
                waiter: bound.mover.min(second.saturating_add(second / 4 + 1)),
            };
            branch.standing = self.search(&board.after(branch.spot), attack, bound, effort).0;
        }
    }

    fn branch(&self, board: &Board, attack: Attack, spot: Spot) -> Branch {
        let known = self.table.get(attack.key(board.key_after(spot)), attack.limit);
        Branch { spot, standing: known.unwrap_or_else(|| attack.guess(board, spot)) }
    }
}
