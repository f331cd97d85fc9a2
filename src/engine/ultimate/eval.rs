//! Judges a position without looking ahead.
//!
//! A player's claims on three small boards multiply into the chance of that line of boards, and
//! whoever expects more lines leads. To that it adds what the mover can do in the board to be
//! played in, less what the opponent can do in the most harmless board to be sent to next.
//!
//! It only adds, multiplies and divides, which gives the same result on every platform.

use std::array;

use super::bitboard::Bitboard;
use super::board::{Board, Side};
use super::outlook::{Outlook, Outlooks};
use super::verdict::Verdict;
use super::weights;
use crate::engine::score::Score;

/// What the move that led to `next` is worth at first sight, to the player who made it.
pub fn evaluate(next: &Board) -> Verdict {
    if next.is_lost() {
        Verdict::certain(Score::win_at(next.ply))
    } else if next.can_win_at_once() {
        Verdict::certain(-Score::win_at(next.ply + 1))
    } else if next.is_dead() {
        Verdict::certain(Score::EVEN)
    } else {
        let survey = Survey::of(next);
        Verdict::guess(-Score::estimate(survey.lead() + survey.initiative()))
    }
}

/// Both players' prospects. Its answers are in log-odds for the mover.
struct Survey<'a> {
    board: &'a Board,
    mover: Campaign,
    waiter: Campaign,
}

impl<'a> Survey<'a> {
    #[inline(always)]
    fn of(board: &'a Board) -> Self {
        let Board { mover, waiter, .. } = board;
        Self { board, mover: Campaign::of(mover, waiter), waiter: Campaign::of(waiter, mover) }
    }

    /// Who is ahead, whoever's turn it is.
    #[inline(always)]
    fn lead(&self) -> f32 {
        let Board { mover, waiter, open, .. } = self.board;
        let (mine, theirs) = (self.mover.lines(), self.waiter.lines());
        let per_line =
            weights::LEAD_PER_OPEN_BOARD * count(*open) + weights::LEAD_PER_LINE * (mine + theirs);
        let pressure = |side: &Side| {
            weights::DECIDER * count(side.deciders() & *open)
                + weights::MATCH_POINT * count(side.match_points())
        };
        per_line * (mine - theirs) + pressure(mover) - pressure(waiter)
    }

    /// What this turn offers the mover, less what it must then offer the opponent.
    fn initiative(&self) -> f32 {
        let Self { board, mover, waiter } = self;
        let cells = board.playable.iter().fold(Bitboard::NONE, |cells, at| cells | board.free(at));
        let exits = cells & board.open;
        let swing = mover.swings(waiter, board.playable).fold(0.0, f32::max);
        let turn = if board.playable == board.open {
            weights::FREE_CHOICE + weights::FREE_SWING * swing
        } else {
            weights::SENT + weights::SENT_SWING * swing + weights::EXIT * count(exits)
        };
        let reply = if exits == Bitboard::NONE {
            weights::FREE_SWING * waiter.swings(mover, board.open).fold(0.0, f32::max)
        } else {
            weights::SENT_SWING * waiter.swings(mover, exits).fold(f32::MAX, f32::min)
        };
        turn - weights::REPLY * reply
    }
}

/// One player's prospects on the big board.
struct Campaign {
    outlooks: [Outlook; 9],
    /// What each small board is worth: the chances of winning the rest of each line through it.
    stakes: [f32; 9],
}

impl Campaign {
    #[inline(always)]
    fn of(player: &Side, rival: &Side) -> Self {
        let table = Outlooks::table();
        let outlooks = array::from_fn(|at| table.get(player.marks[at], rival.marks[at]));
        let [a, b, c, d, e, f, g, h, i] = outlooks.map(|outlook| outlook.claim);
        #[rustfmt::skip]
        let stakes = [
            b * c + d * g + e * i,   a * c + e * h,                   a * b + f * i + e * g,
            e * f + a * g,           d * f + b * h + a * i + c * g,   d * e + c * i,
            h * i + a * d + c * e,   g * i + b * e,                   g * h + c * f + a * e,
        ];
        Self { outlooks, stakes }
    }

    /// How many lines of boards to expect. The sum counts each at all three of its boards.
    fn lines(&self) -> f32 {
        let held = self.outlooks.iter().zip(&self.stakes).map(|(at, stake)| at.claim * stake);
        held.sum::<f32>() / 3.0
    }

    /// How far one mark in each of `boards` could move the lead in expected lines.
    fn swings(&self, rival: &Self, boards: Bitboard) -> impl Iterator<Item = f32> {
        boards.iter().map(usize::from).map(|at| {
            self.outlooks[at].gain * self.stakes[at] + self.outlooks[at].denial * rival.stakes[at]
        })
    }
}

fn count(boards: Bitboard) -> f32 {
    boards.len().into()
}
