//! Proves wins by depth-first proof-number search (Nagai's df-pn), which always works on the line
//! of play that looks nearest to settling the question.

mod attack;
mod numbers;
mod status;

use std::cmp::Reverse;

use self::attack::Expansion;
pub use self::attack::{Attack, AttackMoves};
use self::numbers::{ProofNumbers, Selection};
use self::status::ProofStatus;
use super::bitboard::{Bitboard, Square};
use super::board::Board;
use super::vcf;
use crate::engine::Limits;
use crate::engine::transposition::Table;
use crate::rules::Mark;

/// The proof search, with the table that it keeps from one question to the next.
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
    pub fn prove(&mut self, board: &Board, attack: Attack, limits: &Limits) -> ProofStatus {
        self.search(board, attack, ProofNumbers::UNBOUNDED, limits)
    }

    /// The soonest end that can be proven, given a win by `end`.
    pub fn shorten(&mut self, board: &Board, attack: Attack, mut end: u8, limits: &Limits) -> u8 {
        let sooner = |end: u8| Attack { limit: end.saturating_sub(2), ..attack };
        while let Some(faster) = self.prove(board, sooner(end), limits).end() {
            end = faster;
        }
        end
    }

    /// Plays a proven attack to the end of the game, against the longest defence known.
    pub fn play_out(&mut self, board: &Board, attack: Attack) -> Vec<Square> {
        // Entries that the table has lost are proven again. It was done once, so needs no limit.
        let limits = Limits::nodes(u64::MAX);
        let (mut board, mut line) = (*board, Vec::new());
        loop {
            let mv = if board.turn == attack.attacker {
                self.prove(&board, attack, &limits).winning_move()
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
        let replies = board.best_by_pattern(vcf::replies(board), usize::MAX);
        replies.min_by_key(|mv| Reverse(resistance(mv)))
    }

    /// Works on a position until it is settled or its numbers reach `bound`, and stores the result.
    fn search(
        &mut self,
        board: &Board,
        attack: Attack,
        bound: ProofNumbers,
        limits: &Limits,
    ) -> ProofStatus {
        let status = match attack.expand(board) {
            Expansion::Settled(status) => status,
            Expansion::Try { moves, others_end } => {
                let is_attacking = board.turn == attack.attacker;
                let mut branches = self.branches(board, attack, board.legal(moves));
                let numbers = loop {
                    let numbers = branches.iter().map(|branch| branch.status.numbers());
                    let selection = Selection::new(numbers, bound, is_attacking);
                    if !selection.numbers.is_within(bound) || limits.spend().is_none() {
                        break selection.numbers;
                    }
                    let Branch { mv, status } = &mut branches[selection.branch];
                    *status = self.search(&board.after(*mv), attack, selection.bound, limits);
                };
                let wins = branches.iter().filter_map(|it| Some((it.status.end()?, it.mv)));
                match (wins.clone().min_by_key(|&(end, _)| end), numbers) {
                    (Some((end, mv)), _) if is_attacking => ProofStatus::Won { end, mv: Some(mv) },
                    (_, ProofNumbers { proof: 0, .. }) => {
                        let end = wins.map(|(end, _)| end).fold(others_end, u8::max);
                        ProofStatus::Won { end, mv: None }
                    }
                    (_, ProofNumbers { disproof: 0, .. }) => {
                        ProofStatus::Held { limit: attack.limit }
                    }
                    (_, ProofNumbers { proof, disproof }) => ProofStatus::open(proof, disproof),
                }
            }
        };
        self.table.set(attack.key(board.key), status);
        status
    }

    /// The highest pattern score first.
    fn branches(&self, board: &Board, attack: Attack, moves: Bitboard) -> Vec<Branch> {
        let tie_break = |mv| (board.key_after(mv) ^ self.salt) as u16;
        let judge = |mv| (Reverse(board.pattern_score(mv)), tie_break(mv), mv);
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
