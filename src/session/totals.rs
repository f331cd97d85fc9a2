//! What one player has done, in one mode or in all.

use super::Seat;
use crate::engine::{Ladder, Level};
use crate::rules::{Mode, Shape};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// Finished games, against anyone.
    pub games: u32,
    /// Wins over the computer.
    pub won: u32,
    /// Wins over the computer since it last won or drew.
    pub streak: u32,
    pub best_streak: u32,
    /// The strongest level beaten in a game that was played from the empty board.
    pub best_beaten: Option<Level>,
    pub run: Option<Run>,
}

/// The end of the streak that was against one level in one mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub mode: Mode,
    pub level: Level,
    pub wins: u32,
}

impl Run {
    const EARNS_AN_OFFER: u32 = 3;

    pub(super) fn earned_level(self) -> Option<Level> {
        let next = Ladder::of(self.mode).stops().into_iter().find(|&level| level > self.level);
        next.filter(|_| self.wins >= Self::EARNS_AN_OFFER)
    }
}

/// The mode whose totals a game counts in. Gomoku's rules share theirs, as do all custom boards.
pub(super) fn counted_as(mode: Mode) -> Mode {
    match mode {
        Mode::GomokuExact | Mode::Renju => Mode::Gomoku,
        Mode::Custom(_) => Mode::Custom(Shape::SUGGESTED),
        _ => mode,
    }
}

impl Totals {
    pub(super) fn after(
        self,
        mode: Mode,
        opponent: Seat,
        has_won: bool,
        is_from_start: bool,
    ) -> Self {
        let games = self.games.saturating_add(1);
        let Seat::Computer(level) = opponent else { return Self { games, ..self } };
        if !has_won {
            return Self { games, streak: 0, run: None, ..self };
        }
        let streak = self.streak.saturating_add(1);
        let run = self.run.filter(|run| (run.mode, run.level) == (mode, level));
        let wins = run.map_or(0, |run| run.wins).saturating_add(1);
        Self {
            games,
            won: self.won.saturating_add(1),
            streak,
            best_streak: self.best_streak.max(streak),
            best_beaten: self.best_beaten.max(is_from_start.then_some(level)),
            run: Some(Run { mode, level, wins }),
        }
    }
}
