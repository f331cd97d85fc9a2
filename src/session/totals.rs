//! What the player has done, over all modes.

use super::{Game, Scores, Seat};
use crate::engine::Level;
use crate::rules::keyword::Keyword;
use crate::rules::{Mode, Outcome};

/// They count results as they happen, so deleting a lost game flatters nobody.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// Finished games in which a person played.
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
        let next = Level::ALL.iter().copied().find(|&level| level > self.level);
        next.filter(|_| self.wins >= Self::EARNS_AN_OFFER)
    }
}

impl Totals {
    pub(super) fn after(mut self, game: &Game, outcome: Outcome) -> Self {
        let setup = game.setup();
        self.games = self.games.saturating_add(setup.has_human().into());
        let Some((person, level)) = setup.person_and_level() else { return self };
        if outcome != Outcome::Win(person) {
            return Self { streak: 0, run: None, ..self };
        }
        let streak = self.streak.saturating_add(1);
        let run = self.run.filter(|run| (run.mode, run.level) == (setup.mode, level));
        let wins = run.map_or(0, |run| run.wins).saturating_add(1);
        Self {
            won: self.won.saturating_add(1),
            streak,
            best_streak: self.best_streak.max(streak),
            best_beaten: self.best_beaten.max((game.details().given == 0).then_some(level)),
            run: Some(Run { mode: setup.mode, level, wins }),
            ..self
        }
    }
}

/// Scores do not tell the order of games, so the only streak that they prove is of one.
impl From<&Scores> for Totals {
    fn from(scores: &Scores) -> Self {
        let mut totals = Self::default();
        // Scores are filed with the person as X.
        for (setup, score) in scores.iter().filter(|(setup, _)| setup.has_human()) {
            let games = [score.wins.x, score.wins.o, score.draws];
            totals.games = games.into_iter().fold(totals.games, u32::saturating_add);
            if let (Seat::Computer(level), 1..) = (setup.seats.o, score.wins.x) {
                totals.won = totals.won.saturating_add(score.wins.x);
                totals.best_streak = 1;
                totals.best_beaten = totals.best_beaten.max(Some(level));
            }
        }
        totals
    }
}
