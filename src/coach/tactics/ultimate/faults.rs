//! What is wrong with a move in Ultimate, found by holding its expected play against the better
//! move's.

use super::effects::Effects;
use crate::coach::boards::{Stake, gifts, safe_cells, successors};
use crate::coach::picture::Illustrated;
use crate::coach::tactics::interface::BestPlay;
use crate::coach::{BoardWorth, Fault, Remedy};
use crate::rules::{Cell, Mark, Move};

/// A move, and the play that is expected after it.
pub struct Future<'a> {
    mv: Effects,
    expected: BestPlay<'a>,
    /// The move, and then the first few of those.
    soon: Vec<Effects>,
}

/// A bad move and a better one.
pub struct Contrast<'a> {
    pub played: Future<'a>,
    pub better: Future<'a>,
}

type Found = Option<Illustrated<Fault>>;

impl<'a> Future<'a> {
    pub fn new(mv: Effects, expected: BestPlay<'a>) -> Self {
        Self { mv, expected, soon: mv.and_soon(expected) }
    }

    fn reply(&self) -> Option<&Effects> {
        self.soon.get(1)
    }

    fn gift(&self) -> Option<Stake> {
        self.mv.gift(self.expected).map(|win| win.stake)
    }

    /// Each time that a move of this player's does something, with how many marks come before it.
    fn each<T>(
        &self,
        mark: Mark,
        does: fn(&Effects) -> Option<T>,
    ) -> impl Iterator<Item = (usize, T)> {
        let own = self.soon.iter().enumerate().filter(move |(_, it)| it.mover() == mark);
        own.filter_map(move |(at, it)| Some((at, does(it)?)))
    }

    /// The first board that a player takes in this play and not in the other, if it matters.
    fn extra_board(&self, other: &Self, mark: Mark) -> Option<(usize, Stake)> {
        let is_extra = |&(_, own): &(usize, Stake)| {
            own.lines > 0 && other.each(mark, Effects::takes).all(|it| it.1.board != own.board)
        };
        self.each(mark, Effects::takes).find(is_extra)
    }

    /// The first board with no safe cell that a player sends the opponent to, if that comes sooner
    /// than in the other play.
    fn sooner_cramp(&self, other: &Self, mark: Mark) -> Option<(usize, Cell)> {
        let first = |future: &Self| future.each(mark, Effects::cramps).next();
        first(self).filter(|own| first(other).is_none_or(|theirs| own.0 < theirs.0))
    }

    /// How many safe cells the mover has after the reply.
    fn safe_cells_next(&self) -> Option<usize> {
        Some(safe_cells(&self.reply()?.after).count())
    }
}

impl Contrast<'_> {
    /// The plainest difference: what happens at once, then what the play leads to, then position.
    pub fn fault(&self) -> Found {
        let reply = Vec::from_iter(self.played.expected.reply());
        let shown = |fault: Illustrated<Fault>| fault.then(&reply);
        (self.gift())
            .or_else(|| self.missed_board())
            .or_else(|| self.free_choice().map(shown))
            .or_else(|| self.no_safe_cell())
            .or_else(|| self.later_board())
            .or_else(|| self.position().map(shown))
    }

    /// With an arrow to where the better move sends the opponent, and the play that it speaks of.
    pub fn remedy(&self, fault: Fault) -> Option<Illustrated<Remedy>> {
        let (Self { played, better }, remedy) = (self, self.merit(fault)?);
        let (mover, other, shown) = (better.mv.mover(), self.other(), better.mv.sending(remedy));
        let line = |at| better.soon[..=at].iter().map(|it: &Effects| it.mv).collect::<Vec<_>>();
        Some(match remedy {
            Remedy::Takes(stake) | Remedy::Poisons(stake) => shown.stake(mover, stake),
            Remedy::Saves(stake) => shown.board(other, stake.board),
            // These name no gain, so the play has to show it.
            Remedy::Gives(_) | Remedy::Frees | Remedy::Sends(_) => {
                shown.then(&line(better.soon.len() - 1))
            }
            Remedy::TakesSoon(stake) => {
                shown.board(mover, stake.board).then(&line(better.extra_board(played, mover)?.0))
            }
            Remedy::CrampsSoon(board) => {
                shown.board(other, board).then(&line(better.sooner_cramp(played, mover)?.0))
            }
            _ => shown,
        })
    }

    fn merit(&self, fault: Fault) -> Option<Remedy> {
        let Self { played, better } = self;
        let (mover, (own, bad)) = (better.mv.mover(), (better.mv, played.mv));
        let takes = || own.takes().filter(|_| bad.takes().is_none()).map(Remedy::Takes);
        let cramps = || {
            let (at, board) = better.sooner_cramp(played, mover)?;
            Some(if at == 0 { Remedy::Cramps(board) } else { Remedy::CrampsSoon(board) })
        };
        let saves = || own.saves().filter(|_| bad.saves().is_none()).map(Remedy::Saves);
        let poisons = || own.poisons().filter(|_| bad.poisons().is_none()).map(Remedy::Poisons);
        let takes_soon = || Some(Remedy::TakesSoon(better.extra_board(played, mover)?.1));
        let sends = || match (better.gift(), own.target_stake(), bad.target_stake()) {
            (Some(stake), ..) => Some(Remedy::Gives(stake)),
            _ if own.target() == bad.target() => None,
            (_, None, _) => Some(Remedy::Frees),
            (_, Some(own), Some(bad)) if own.weight() < bad.weight() => {
                Some(Remedy::SendsToLesser(own))
            }
            (_, Some(own), _) => Some(Remedy::Sends(own.board)),
        };
        let is_safe = safe_cells(&own.before).any(|mv| mv == own.mv);
        let keeps_cells = better.safe_cells_next() > played.safe_cells_next();
        match fault {
            Fault::LeftBoard(_) => takes(),
            Fault::LeftSafeCell | Fault::MissedCramp => cramps(),
            Fault::MissedBoard(_) => takes_soon(),
            Fault::LeftPoison(_) => saves(),
            Fault::MissedPoison(_) => poisons(),
            Fault::SentToKeyBoard(_) => sends(),
            Fault::SentToWin(_) | Fault::FreedToWin(_) | Fault::Freed if is_safe => {
                takes().or(Some(Remedy::GivesNothing))
            }
            Fault::SentToWin(_) | Fault::FreedToWin(_) => takes().or_else(sends),
            Fault::Cramped(_) | Fault::FewSafeCells { .. } if keeps_cells && is_safe => {
                own.target().map(Remedy::KeepsSafeCells)
            }
            _ => takes()
                .or_else(saves)
                .or_else(poisons)
                .or_else(takes_soon)
                .or_else(cramps)
                .or_else(sends),
        }
    }

    fn other(&self) -> Mark {
        self.played.mv.after.turn
    }

    /// The move gives a board, and the better one none or a lesser one.
    fn gift(&self) -> Found {
        let Self { played, better } = self;
        let win = played.mv.gift(played.expected)?;
        let fault = if played.mv.target().is_some() { Fault::SentToWin } else { Fault::FreedToWin };
        let shown = played.mv.sending(fault(win.stake)).stake(self.other(), win.stake);
        // If the better move offers the same board, the difference lies in what follows.
        let is_worse = better.gift().is_none_or(|it| it.weight() < win.stake.weight())
            && gifts(&better.mv.after).iter().all(|it| it.stake.board != win.stake.board);
        let moves = if win.wins_game() { &[win.mv] } else { played.expected.shown() };
        (is_worse && win.stake.lines > 0).then(|| shown.then(moves))
    }

    fn missed_board(&self) -> Found {
        let stake = self.better.mv.takes().filter(|_| self.played.mv.takes().is_none())?;
        let shown = Illustrated::from(Fault::LeftBoard(stake));
        (stake.lines > 0).then(|| shown.stake(self.played.mv.mover(), stake))
    }

    /// The mover runs out of safe cells, or could have made the opponent do so.
    fn no_safe_cell(&self) -> Found {
        let Self { played, better } = self;
        let mover = played.mv.mover();
        if let Some((at, board)) = played.sooner_cramp(better, self.other()) {
            let turns = at.div_ceil(2) as u8;
            let fault =
                if at == 1 { Fault::Cramped(board) } else { Fault::CrampedSoon { board, turns } };
            return Some(played.mv.sending(fault).board(mover, board).then(self.line_to(at)));
        }
        let (at, _) = better.sooner_cramp(played, mover).filter(|_| !played.expected.is_lost())?;
        let safe: Vec<_> = safe_cells(&played.mv.after).collect();
        let fault = if at == 0 { Fault::LeftSafeCell } else { Fault::MissedCramp };
        (!safe.is_empty()).then(|| played.mv.sending(fault).dots(self.other(), safe))
    }

    fn free_choice(&self) -> Found {
        let is_free = |it: &Future| it.mv.target().is_none();
        (is_free(&self.played) && !is_free(&self.better)).then(|| Fault::Freed.into())
    }

    /// A board that is lost in the play expected, or that the better move would have won.
    fn later_board(&self) -> Found {
        let Self { played, better } = self;
        if let Some((at, stake)) = played.extra_board(better, self.other()) {
            let shown = played.mv.sending(Fault::LosesBoard(stake)).stake(self.other(), stake);
            return Some(shown.then(self.line_to(at)));
        }
        let (_, stake) = better.extra_board(played, played.mv.mover())?;
        let shown = Illustrated::from(Fault::MissedBoard(stake)).stake(played.mv.mover(), stake);
        Some(shown).filter(|_| !played.expected.is_lost())
    }

    /// Differences in which boards are poison, where the opponent is sent, and the safe cells left.
    fn position(&self) -> Found {
        let Self { played, better } = self;
        let (mover, other, (bad, good)) = (played.mv.mover(), self.other(), (played.mv, better.mv));
        // What the reply does here, if no reply to the better move could do as much.
        let harm = |does: fn(&Effects) -> Option<Stake>| {
            let replies =
                successors(&good.after).filter_map(|(mv, _)| Effects::new(good.after, mv));
            let most = replies.filter_map(|it| does(&it)).map(Stake::weight).max();
            played.reply().and_then(does).filter(|it| Some(it.weight()) > most)
        };
        let target = bad.target_stake().filter(|own| {
            (own.lines >= 2 || own.worth.line().is_some())
                && good.target_stake().is_some_and(|theirs| theirs.weight() < own.weight())
        });
        if let Some(it) = target.filter(|it| matches!(it.worth, BoardWorth::Last(_))) {
            return Some(bad.sending(Fault::SentToKeyBoard(it)).stake(other, it));
        }
        let (fault, mark, board) = if let Some(it) = good.saves().filter(|_| bad.saves().is_none())
        {
            (Fault::LeftPoison(it), other, it.board)
        } else if let Some(it) = harm(Effects::poisons).filter(|_| bad.target().is_some()) {
            (Fault::SentToThreaten(it), other, it.board)
        } else if let Some(it) = harm(Effects::saves).filter(|_| bad.target().is_some()) {
            (Fault::SentToBlock(it.board), mover, it.board)
        } else if let Some(it) = good.poisons().filter(|_| bad.poisons().is_none()) {
            (Fault::MissedPoison(it), mover, it.board)
        } else if let Some(it) = bad.takes().filter(|it| it.lines <= 1 && good.takes().is_none()) {
            (Fault::TookMinorBoard(it), mover, it.board)
        } else if let Some(it) = target {
            (Fault::SentToKeyBoard(it), other, it.board)
        } else {
            let cells = played.safe_cells_next().filter(|&it| Some(it) < better.safe_cells_next());
            let (cells, board) =
                cells.filter(|it| (1..=3).contains(it)).zip(played.reply()?.target())?;
            (Fault::FewSafeCells { board, cells: cells as u8 }, mover, board)
        };
        Some(bad.sending(fault).board(mark, board))
    }

    /// The expected play as far as the move that `at` marks come before, or a whole proof.
    fn line_to(&self, at: usize) -> &[Move] {
        let expected = self.played.expected;
        if expected.is_lost() { expected.line } else { &expected.line[..at] }
    }
}
