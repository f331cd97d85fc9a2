//! Expert gives most of its limits to the search, and asks the solver before and after it.
//!
//! Each stage gets a share of what is left, so what one does not need goes to the next.

use std::cmp::Reverse;

use fastrand::Rng;

use super::bitboard::Bitboard;
use super::board::Board;
use super::calibration::calibrated;
use super::dfpn::AttackMoves;
use super::network::Network;
use super::search::{ScoredLine, Searcher};
use super::solver::{Solver, is_small};
use super::vcf::{self, Vcf};
use super::{opening, root};
use crate::engine::{Analysis, Limits, Progress, RatedMove, Value};

/// How many moves are weighed against each other on a large board.
const SHORTLIST: usize = 8;

/// Where no win can be forced, more nodes than these would only find that sound moves are alike.
const DRAWN_NODES: u64 = 2_000;

/// The strongest level's work on one position.
pub struct Expert<'a> {
    board: &'a Board,
    limits: Limits,
    searcher: Searcher<'static>,
    solver: Solver<'a>,
}

impl<'a> Expert<'a> {
    pub fn new(board: &'a Board, limits: &Limits, rng: &mut Rng) -> Self {
        let is_small = is_small(board);
        let is_obvious = !board.opponent().fives.is_empty() || (board.marks == 0 && !is_small);
        // Even a hard move leaves a little time, for the work between two looks at the clock.
        let limits = limits.share(if is_obvious { 25 } else { 98 }, 100);
        let searcher = Searcher::new(Network::of(board), board, &limits, rng.u8(..));
        let table_limits = if is_small { limits.clone() } else { limits.share(1, 8) };
        let solver = Solver::new(board, &table_limits, rng.u64(..));
        Self { board, limits, searcher, solver }
    }

    pub fn analyze(mut self) -> Analysis {
        if let Some(sure) = self.solved_win().or_else(|| self.drawing_trap()) {
            return sure;
        }
        let (mut untried, mut lost) = (vcf::replies(self.board), Vec::new());
        while !untried.is_empty() {
            let moves = (untried & opening::moves(self.board)).if_empty(untried);
            self.searcher.limits = self.search_limits();
            let found = root::best(&mut self.searcher, self.board, moves);
            let (mv, all_lose) = (found.first_move(), found.score.is_loss());
            let proof = (!found.score.is_proven()).then(|| self.solver.value(mv, &self.share(60)));
            let found =
                proof.flatten().unwrap_or_else(|| analysis(self.board, &mut self.solver, found));
            match found.value {
                Value::Loss(_) => lost.push(found),
                // A move that draws makes the position a draw only if no other move wins.
                Value::Draw if self.solver.may_win => {
                    return Analysis { value: Value::Estimate(50), ..found };
                }
                _ => return self.solver.shorten(found, &self.limits),
            }
            untried = untried - if all_lose { moves } else { Bitboard::only(mv) };
        }
        self.longest_resistance(lost)
    }

    pub fn lines(mut self, count: usize, progress: Progress) -> Vec<Analysis> {
        let (board, replies) = (self.board, vcf::replies(self.board));
        let mut known = self.known_wins();
        if is_small(board) {
            known.extend(self.proofs(unknown(replies, &known)));
        }
        known.extend(
            self.ignoring_threat(unknown(board.legal(board.empty) - replies, &known), count),
        );
        let wins = known.iter().filter(|it| matches!(it.value, Value::Win(_))).count();

        let Self { mut searcher, mut solver, limits, .. } = self;
        let mut merged = |ranking: &[ScoredLine]| {
            let searched = ranking.iter().map(|it| analysis(board, &mut solver, it.clone()));
            let mut lines = Vec::from_iter(known.iter().cloned().chain(searched));
            lines.sort_by_key(|it| Reverse(it.value));
            // A move that draws makes the position a draw only if no other move wins.
            if solver.may_win && lines[0].value == Value::Draw && !ranking.is_empty() {
                lines[0].value = Value::Estimate(50);
            }
            lines.truncate(count);
            lines
        };
        searcher.limits = limits;
        let (moves, wanted) = (unknown(replies, &known), count.saturating_sub(wins));
        let ranking =
            root::best_few(&mut searcher, board, moves, wanted, |it| progress(&merged(it)));
        merged(&ranking)
    }

    pub fn rate(mut self) -> Vec<RatedMove> {
        let mut known = self.known_wins();
        let legal = self.board.legal(self.board.empty);
        let (moves, count) = if is_small(self.board) {
            known.extend(self.proofs(unknown(legal, &known)));
            (legal, usize::MAX)
        } else {
            (vcf::replies(self.board), SHORTLIST.saturating_sub(known.len()))
        };
        self.searcher.limits = self.limits.clone();
        let ranking =
            root::best_few(&mut self.searcher, self.board, unknown(moves, &known), count, |_| ());
        let rated = |found: &ScoredLine| RatedMove {
            mv: found.first_move().into(),
            value: value(self.board, &self.solver, found),
        };
        known.iter().map(Analysis::rated).chain(ranking.iter().map(rated)).collect()
    }

    /// Every move that wins at once, or else one that the solver proves.
    fn known_wins(&mut self) -> Vec<Analysis> {
        match self.board.mover().fives {
            Bitboard::NONE => Vec::from_iter(self.solved_win()),
            fives => fives.iter().map(|five| Analysis::new(Value::Win(1), [five])).collect(),
        }
    }

    /// On a small board, the values of those moves that the solver can settle.
    fn proofs(&mut self, moves: Bitboard) -> Vec<Analysis> {
        let (limits, moves) = (self.share(70), moves.iter().zip((1..=moves.len()).rev()));
        moves.filter_map(|(mv, left)| self.solver.value(mv, &limits.share(2, left + 1))).collect()
    }

    /// The likeliest of some moves that are no reply to the threat on the board, and so lose to it.
    fn ignoring_threat(&mut self, moves: Bitboard, count: usize) -> Vec<Analysis> {
        let board = self.board;
        let end = match board.opponent().fives {
            _ if moves.is_empty() => None,
            Bitboard::NONE => Vcf::of_opponent(board).map(|threat| threat.end),
            _ => Some(board.marks + 2),
        };
        let lost = |mv| {
            let line = self.solver.finish(vec![mv], false, end?);
            Some(Analysis::new(Value::Loss(end? - board.marks), line))
        };
        board.best_by_pattern(moves, count).filter_map(lost).collect()
    }

    /// A win by threats, or on a small board by any means.
    fn solved_win(&mut self) -> Option<Analysis> {
        let by_threats = self.solver.win(AttackMoves::Threats, &self.share(5));
        let by_any = || {
            is_small(self.board)
                .then(|| self.solver.win(AttackMoves::Anything, &self.limits.share(2, 5)))?
        };
        let win = by_threats.or_else(by_any)?;
        Some(self.solver.shorten(win, &self.share(50)))
    }

    /// Where no win can be forced, the drawing move after which the most natural replies lose.
    fn drawing_trap(&mut self) -> Option<Analysis> {
        if self.solver.may_win {
            return None;
        }
        let limits = self.share(50);
        let mut moves = self.searcher.likeliest(self.board, vcf::replies(self.board));
        moves.truncate(2 * SHORTLIST);
        moves.sort_by_cached_key(|&mv| Reverse(self.solver.traps(mv, &limits)));
        let mut values = moves.into_iter().filter_map(|mv| self.solver.value(mv, &limits));
        values.find(|found| found.value == Value::Draw)
    }

    /// Every reply is `lost`, and any other move loses to the threat on the board.
    fn longest_resistance(mut self, lost: Vec<Analysis>) -> Analysis {
        let longest = lost.into_iter().min_by_key(|found| Reverse(found.value));
        let mut longest = longest.expect("a game that is not over has a move");
        if self.board.opponent().fives.is_empty()
            && let Some(threat) = Vcf::of_opponent(self.board)
        {
            longest.value = longest.value.max(Value::Loss(threat.end - self.board.marks));
        }
        self.solver.shorten(longest, &self.limits)
    }

    fn search_limits(&self) -> Limits {
        let limits = self.share(if is_small(self.board) { 50 } else { 86 });
        if self.solver.may_win { limits } else { limits.at_most(DRAWN_NODES) }
    }

    fn share(&self, percent: u32) -> Limits {
        self.limits.share(percent, 100)
    }
}

/// Those of `moves` that have no value yet.
fn unknown(moves: Bitboard, known: &[Analysis]) -> Bitboard {
    moves - known.iter().map(|it| it.mv.into()).collect()
}

fn analysis(board: &Board, solver: &mut Solver, found: ScoredLine) -> Analysis {
    let value = value(board, solver, &found);
    let line = match found.score.end() {
        Some(end) => solver.finish(found.line, found.score.is_win(), end),
        None => found.line,
    };
    Analysis::new(value, line)
}

fn value(board: &Board, solver: &Solver, found: &ScoredLine) -> Value {
    match calibrated(found.score, board).value(board.marks) {
        Value::Estimate(share) if !solver.may_win => Value::Estimate(share.min(50)),
        value => value,
    }
}
