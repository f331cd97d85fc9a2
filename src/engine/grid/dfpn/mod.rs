//! Proves wins by depth-first proof-number search (Nagai's df-pn), which always works on the line
//! of play that looks nearest to settling the question.

mod attack;
mod numbers;
mod status;

use std::cmp::Reverse;

use self::attack::Expansion;
pub use self::attack::{Attack, AttackMoves};
use self::numbers::{ProofNumbers, Selection};
use self::status::ProofResult;
pub use self::status::ProofStatus;
use super::bitboard::{Bitboard, Square};
use super::board::Board;
use super::vcf;
use crate::engine::Limits;
use crate::engine::transposition::Table;
use crate::rules::Mark;

pub struct Dfpn {
    table: Table<ProofStatus>,
    /// How many marks have been played where every search stops.
    horizon: u8,
    /// Decides between moves that look the same.
    salt: u64,
}

/// A move, and the status of the position after it.
struct Branch {
    mv: Square,
    status: ProofStatus,
}

impl Dfpn {
    /// How many marks ahead it looks, which bounds the recursion.
    pub const MAX_PLY: u8 = 57;

    /// For use on `board` and the positions that follow it, within these limits.
    pub fn new(board: &Board, limits: &Limits, salt: u64) -> Self {
        let horizon = board.marks.saturating_add(Self::MAX_PLY);
        Self { table: Table::new(limits), horizon, salt }
    }

    /// The question of whether `attacker` can win at all.
    pub fn attack(&self, attacker: Mark, allowed: AttackMoves) -> Attack {
        Attack { attacker, allowed, limit: self.horizon }
    }

    /// Works until the attack is settled or the limits are spent.
    pub fn prove(&mut self, board: &Board, attack: Attack, limits: &Limits) -> ProofResult {
        self.search(board, attack, ProofNumbers::UNBOUNDED, limits)
    }

    /// The soonest end that can be proven, given a win by `end`.
    pub fn shorten(&mut self, board: &Board, attack: Attack, mut end: u8, limits: &Limits) -> u8 {
        let sooner = |end: u8| Attack { limit: end.saturating_sub(2), ..attack };
        while let Some(faster) = self.prove(board, sooner(end), limits).status.end() {
            end = faster;
        }
        end
    }

    /// Plays a proven attack to the end of the game, against the stubbornest defence known.
    pub fn play_out(&mut self, board: &Board, attack: Attack) -> Vec<Square> {
        // The table has most of the proof. What it has lost was proven once, so comes again.
        let limits = Limits::nodes(u64::MAX);
        let (mut board, mut line) = (*board, Vec::new());
        loop {
            let mv = if board.turn == attack.attacker {
                self.prove(&board, attack, &limits).mv
            } else {
                self.longest_defence(&board, attack)
            };
            line.extend(mv);
            match mv {
                Some(mv) if !board.mover().fives.contains(mv) => board.play(mv),
                _ => return line,
            }
        }
    }

    fn longest_defence(&self, board: &Board, attack: Attack) -> Option<Square> {
        let resistance = |&mv: &Square| match self.table.get(attack.key(board.key_after(mv))) {
            // It held out against an attempt to win sooner.
            Some(ProofStatus::Held { .. }) => u8::MAX,
            status => status.and_then(ProofStatus::end).unwrap_or(0),
        };
        let replies = board.most_appealing(vcf::replies(board), usize::MAX);
        replies.min_by_key(|mv| Reverse(resistance(mv)))
    }

    /// Works on a position until it is settled or looks to need as much as `bound`.
    fn search(
        &mut self,
        board: &Board,
        attack: Attack,
        bound: ProofNumbers,
        limits: &Limits,
    ) -> ProofResult {
        let (moves, others_end) = match attack.expand(board) {
            Expansion::Settled(found) => return self.remember(board, attack, found),
            Expansion::Try { moves, others_end } => (moves, others_end.unwrap_or(0)),
        };
        let is_attacking = board.turn == attack.attacker;
        let mut branches = self.branches(board, attack, moves);
        let work = loop {
            let works = branches.iter().map(|branch| branch.status.work());
            let selection = if is_attacking {
                Selection::for_attacker(works, bound)
            } else {
                Selection::for_defender(works, bound)
            };
            if !selection.work.is_within(bound) || limits.spend().is_none() {
                break selection.work;
            }
            let Branch { mv, status } = &mut branches[selection.branch];
            *status = self.search(&board.after(*mv), attack, selection.bound, limits).status;
        };

        let wins = branches.iter().filter_map(|branch| Some((branch.mv, branch.status.end()?)));
        if is_attacking && let Some((mv, end)) = wins.clone().min_by_key(|&(_, end)| end) {
            return self.remember(board, attack, ProofResult::win(mv, end));
        }
        let status = match work {
            ProofNumbers { proof: 0, .. } => {
                ProofStatus::Won { end: wins.map(|(_, end)| end).fold(others_end, u8::max) }
            }
            ProofNumbers { disproof: 0, .. } => ProofStatus::Held { limit: attack.limit },
            ProofNumbers { proof, disproof } => ProofStatus::open(proof, disproof),
        };
        self.remember(board, attack, ProofResult { status, mv: None })
    }

    fn remember(&mut self, board: &Board, attack: Attack, found: ProofResult) -> ProofResult {
        self.table.set(attack.key(board.key), found.status);
        found
    }

    /// The most appealing first.
    fn branches(&self, board: &Board, attack: Attack, moves: Bitboard) -> Vec<Branch> {
        let tie_break = |mv| (board.key_after(mv) ^ self.salt) as u16;
        let judge = |mv| (Reverse(board.appeal(mv)), tie_break(mv), mv);
        let mut judged: Vec<_> = moves.iter().map(judge).collect();
        judged.sort_unstable();

        let branch = |(mv, rank)| {
            let key = attack.key(board.key_after(mv));
            let known = self.table.get(key).filter(|status| status.holds_within(attack.limit));
            Branch { mv, status: known.unwrap_or_else(|| attack.guess(board, mv, rank)) }
        };
        judged.into_iter().map(|(.., mv)| mv).zip(0..).map(branch).collect()
    }
}
