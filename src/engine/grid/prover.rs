//! Proves wins by depth-first proof-number search (Nagai's df-pn), which always works on the line
//! of play that looks nearest to settling the question.

use std::cmp::Reverse;
use std::time::Duration;

use super::attack::{Attack, Choice, Means, Task};
use super::board::Board;
use super::effort::Effort;
use super::spots::Spot;
use super::standing::{Standing, Table};
use super::work::{Plan, Work};
use crate::rules::Mark;

pub struct Prover {
    table: Table,
    /// How many marks have been played where every search stops.
    horizon: u8,
    /// Decides between moves that look the same.
    salt: u64,
}

#[derive(Clone, Copy)]
pub struct Finding {
    pub standing: Standing,
    /// The winning move, if the attacker is to move and wins.
    pub spot: Option<Spot>,
}

impl Finding {
    fn win(spot: Spot, end: u8) -> Self {
        Self { standing: Standing::Won { end }, spot: Some(spot) }
    }
}

/// A move, and the standing of the position after it.
struct Branch {
    spot: Spot,
    standing: Standing,
}

impl Prover {
    /// How many marks ahead it looks, which bounds the recursion.
    pub const SIGHT: u8 = 57;

    /// For use on `board` and the positions that follow it, over about this much time.
    pub fn new(board: &Board, time: Duration, salt: u64) -> Self {
        let horizon = board.marks().saturating_add(Self::SIGHT);
        Self { table: Table::for_time(time), horizon, salt }
    }

    /// The question of whether `attacker` can win at all.
    pub fn attack(&self, attacker: Mark, means: Means) -> Attack {
        Attack { attacker, means, limit: self.horizon }
    }

    /// Works until the attack is settled or the effort is spent.
    pub fn prove(&mut self, board: &Board, attack: Attack, effort: &mut Effort) -> Finding {
        self.search(board, attack, Work::UNBOUNDED, effort)
    }

    /// Improves on a win for as long as a faster one can be found. Anything else is left as it is.
    pub fn hasten(
        &mut self,
        board: &Board,
        attack: Attack,
        mut found: Finding,
        effort: &mut Effort,
    ) -> Finding {
        while let Some(end) = found.standing.end() {
            let faster =
                self.prove(board, Attack { limit: end.saturating_sub(2), ..attack }, effort);
            if faster.standing.end().is_none() {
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
        bound: Work,
        effort: &mut Effort,
    ) -> Finding {
        let found = match attack.task(board) {
            Task::Settled(standing) => Finding { standing, spot: None },
            Task::Finish { spot, end } => Finding::win(spot, end),
            Task::Try(choice) => self.try_moves(board, attack, choice, bound, effort),
        };
        self.table.set(attack.key(board.key()), found.standing);
        found
    }

    fn try_moves(
        &mut self,
        board: &Board,
        attack: Attack,
        choice: Choice,
        bound: Work,
        effort: &mut Effort,
    ) -> Finding {
        let is_attacking = board.turn() == attack.attacker;
        let mut branches = self.branches(board, attack, choice);
        let work = loop {
            let works = branches.iter().map(|branch| branch.standing.work());
            let plan = if is_attacking {
                Plan::for_attacker(works, bound)
            } else {
                Plan::for_defender(works, bound)
            };
            if !plan.work.is_within(bound) || effort.spend().is_none() {
                break plan.work;
            }
            let Branch { spot, standing } = &mut branches[plan.branch];
            let next = attack.after(board, choice, *spot);
            *standing = self.search(&board.after(*spot), next, plan.bound, effort).standing;
        };

        let wins = branches.iter().filter_map(|branch| Some((branch.spot, branch.standing.end()?)));
        if is_attacking && let Some((spot, end)) = wins.clone().min_by_key(|&(_, end)| end) {
            return Finding::win(spot, end);
        }
        let standing = match work {
            Work { proof: 0, .. } => {
                Standing::Won { end: wins.map(|(_, end)| end).fold(choice.others_end(), u8::max) }
            }
            Work { disproof: 0, .. } => Standing::Held { limit: attack.limit },
            Work { proof, disproof } => Standing::open(proof, disproof),
        };
        Finding { standing, spot: None }
    }

    /// The most appealing first.
    fn branches(&self, board: &Board, attack: Attack, choice: Choice) -> Vec<Branch> {
        let lot = |spot| (board.key_after(spot) ^ self.salt) as u16;
        let judge = |spot| (Reverse(board.appeal(spot)), lot(spot), spot);
        let mut judged: Vec<_> = choice.moves().iter().map(judge).collect();
        judged.sort_unstable();

        let branch = |(spot, rank)| {
            let key = attack.after(board, choice, spot).key(board.key_after(spot));
            let known = self.table.get(key, attack.limit);
            Branch { spot, standing: known.unwrap_or_else(|| attack.guess(board, spot, rank)) }
        };
        judged.into_iter().map(|(.., spot)| spot).zip(0..).map(branch).collect()
    }
}
