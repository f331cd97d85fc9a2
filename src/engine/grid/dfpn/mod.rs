//! Proves wins by depth-first proof-number search (Nagai's df-pn), which always works on the line
//! of play that looks nearest to settling the question.

mod attack;
mod numbers;
mod status;

use std::cmp::Reverse;

pub use self::attack::Means;
use self::attack::{Attack, Choice, Task};
use self::numbers::{Numbers, Plan};
pub use self::status::Status;
use super::bitboard::Spot;
use super::board::Board;
use crate::engine::Limits;
use crate::engine::transposition::Table;
use crate::rules::Mark;

pub struct Prover {
    table: Table<Status>,
    /// How many marks have been played where every search stops.
    horizon: u8,
    /// Decides between moves that look the same.
    salt: u64,
}

#[derive(Clone, Copy)]
pub struct Finding {
    pub status: Status,
    /// The winning move, if the attacker is to move and wins.
    pub spot: Option<Spot>,
}

impl Finding {
    fn win(spot: Spot, end: u8) -> Self {
        Self { status: Status::Won { end }, spot: Some(spot) }
    }
}

/// A move, and the status of the position after it.
struct Branch {
    spot: Spot,
    status: Status,
}

impl Prover {
    /// How many marks ahead it looks, which bounds the recursion.
    pub const SIGHT: u8 = 57;

    /// For use on `board` and the positions that follow it, within these limits.
    pub fn new(board: &Board, limits: &Limits, salt: u64) -> Self {
        let horizon = board.marks().saturating_add(Self::SIGHT);
        Self { table: Table::new(limits), horizon, salt }
    }

    /// The question of whether `attacker` can win at all.
    pub fn attack(&self, attacker: Mark, means: Means) -> Attack {
        Attack { attacker, means, limit: self.horizon }
    }

    /// Works until the attack is settled or the limits are spent.
    pub fn prove(&mut self, board: &Board, attack: Attack, limits: &Limits) -> Finding {
        self.search(board, attack, Numbers::UNBOUNDED, limits)
    }

    /// Improves on a win for as long as a faster one can be found. Anything else is left as it is.
    pub fn hasten(
        &mut self,
        board: &Board,
        attack: Attack,
        mut found: Finding,
        limits: &Limits,
    ) -> Finding {
        while let Some(end) = found.status.end() {
            let faster =
                self.prove(board, Attack { limit: end.saturating_sub(2), ..attack }, limits);
            if faster.status.end().is_none() {
                break;
            }
            found = faster;
        }
        found
    }

    /// Works on a position until it is settled or looks to need as much as `bound`.
    fn search(
        &mut self,
        board: &Board,
        attack: Attack,
        bound: Numbers,
        limits: &Limits,
    ) -> Finding {
        let found = match attack.task(board) {
            Task::Settled(status) => Finding { status, spot: None },
            Task::Finish { spot, end } => Finding::win(spot, end),
            Task::Try(choice) => self.try_moves(board, attack, choice, bound, limits),
        };
        self.table.set(attack.key(board.key()), found.status);
        found
    }

    fn try_moves(
        &mut self,
        board: &Board,
        attack: Attack,
        choice: Choice,
        bound: Numbers,
        limits: &Limits,
    ) -> Finding {
        let is_attacking = board.turn() == attack.attacker;
        let mut branches = self.branches(board, attack, choice);
        let work = loop {
            let works = branches.iter().map(|branch| branch.status.work());
            let plan = if is_attacking {
                Plan::for_attacker(works, bound)
            } else {
                Plan::for_defender(works, bound)
            };
            if !plan.work.is_within(bound) || limits.spend().is_none() {
                break plan.work;
            }
            let Branch { spot, status } = &mut branches[plan.branch];
            let next = attack.after(board, choice, *spot);
            *status = self.search(&board.after(*spot), next, plan.bound, limits).status;
        };

        let wins = branches.iter().filter_map(|branch| Some((branch.spot, branch.status.end()?)));
        if is_attacking && let Some((spot, end)) = wins.clone().min_by_key(|&(_, end)| end) {
            return Finding::win(spot, end);
        }
        let status = match work {
            Numbers { proof: 0, .. } => {
                Status::Won { end: wins.map(|(_, end)| end).fold(choice.others_end(), u8::max) }
            }
            Numbers { disproof: 0, .. } => Status::Held { limit: attack.limit },
            Numbers { proof, disproof } => Status::open(proof, disproof),
        };
        Finding { status, spot: None }
    }

    /// The most appealing first.
    fn branches(&self, board: &Board, attack: Attack, choice: Choice) -> Vec<Branch> {
        let lot = |spot| (board.key_after(spot) ^ self.salt) as u16;
        let judge = |spot| (Reverse(board.appeal(spot)), lot(spot), spot);
        let mut judged: Vec<_> = choice.moves().iter().map(judge).collect();
        judged.sort_unstable();

        let branch = |(spot, rank)| {
            let key = attack.after(board, choice, spot).key(board.key_after(spot));
            let known = self.table.get(key).filter(|status| status.holds_within(attack.limit));
            Branch { spot, status: known.unwrap_or_else(|| attack.guess(board, spot, rank)) }
        };
        judged.into_iter().map(|(.., spot)| spot).zip(0..).map(branch).collect()
    }
}
