//! An evening of games: seats, history, undo and score. The one place where turns are taken.

mod game;
mod scores;
mod setup;
#[cfg(test)]
pub mod tests;

pub use game::Game;
pub use scores::{Score, Scores};
pub use setup::{First, Seat, Setup};

use std::time::Duration;

use crate::engine::Level;
use crate::rules::{Move, MoveError};

/// Long enough for the computer's move to be followed.
pub const REPLY_PAUSE: Duration = Duration::from_millis(400);

/// All that is worth keeping of a session.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// Whether the game is over and its point is in the scores.
    pub scored: bool,
    /// The unfinished game that a new one replaced, until a person moves in the new one.
    pub replaced: Option<Game>,
    pub scores: Scores,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self { game, scored: false, replaced: None, scores: Scores::default() }
    }
}

impl Default for Record {
    fn default() -> Self {
        let setup = Setup::default();
        Game::new(setup, setup.opener()).into()
    }
}

/// Names the position as it stands. Any change gives a new one, so a late reply is known as such.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    ComputersTurn,
    Illegal(MoveError),
}

#[derive(Clone, Debug)]
pub struct Session {
    record: Record,
    ticket: Ticket,
    /// Changes from game to game.
    seed: u64,
}

impl Session {
    pub fn new(record: Record, seed: u64) -> Self {
        Self { record, ticket: Ticket::default(), seed }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        &self.record.game
    }

    pub fn score(&self) -> Score {
        self.record.scores.get(self.game().setup())
    }

    pub fn ticket(&self) -> Ticket {
        self.ticket
    }

    /// The seed for a search of this position. Undo does not disturb it, so games repeat.
    pub fn seed(&self) -> u64 {
        scramble(self.seed.wrapping_add(self.game().moves().len() as u64))
    }

    /// The level that should be thinking now. Two computers wait while there are moves to redo,
    /// or undo would be overtaken at once.
    pub fn computer_to_move(&self) -> Option<Level> {
        let game = self.game();
        let paused = !game.setup().has_human() && self.can_redo();
        match game.setup().seats[game.position().turn()] {
            Seat::Computer(level) if !game.is_over() && !paused => Some(level),
            _ => None,
        }
    }

    /// A person's move.
    pub fn play(&mut self, spot: Move) -> Result<(), Refusal> {
        if !self.game().is_over() && !self.game().awaits_human() {
            return Err(Refusal::ComputersTurn);
        }
        self.record.game.play(spot).map_err(Refusal::Illegal)?;
        self.record.replaced = None;
        self.advanced();
        Ok(())
    }

    /// The computer's move. It lands only if the ticket's position still stands.
    pub fn reply(&mut self, ticket: Ticket, spot: Move) -> bool {
        let wanted = ticket == self.ticket && self.computer_to_move().is_some();
        let landed = wanted && self.record.game.play(spot).is_ok();
        if landed {
            self.advanced();
        }
        landed
    }

    /// A new game. The starter alternates if the setup says so and is as before.
    pub fn start(&mut self, setup: Setup) {
        let last = self.game();
        let starter = match setup.first {
            First::Alternate if setup == last.setup() && last.moves().is_empty() => last.starter(),
            First::Alternate if setup == last.setup() => last.starter().other(),
            _ => setup.opener(),
        };
        self.seed = scramble(!self.seed);
        self.replace(Game::new(setup, starter));
    }

    pub fn play_again(&mut self) {
        self.start(self.game().setup());
    }

    /// Puts `game` on the board. If it is already over, it scores nothing.
    pub fn replace(&mut self, game: Game) {
        let last = std::mem::replace(&mut self.record.game, game);
        // A computer's opening alone is not worth more than the game that is already waiting.
        let worth_keeping = self.record.replaced.is_none() || last.undo_point().is_some();
        if last.is_over() {
            self.record.replaced = None;
        } else if last.is_under_way() && worth_keeping {
            self.record.replaced = Some(last);
        }
        self.record.scored = false;
        self.ticket.0 += 1;
    }

    pub fn can_undo(&self) -> bool {
        self.game().undo_point().is_some() || self.record.replaced.is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.game().redo_point().is_some()
    }

    /// Goes back to a person's last turn or, before there was one, to the replaced game.
    pub fn undo(&mut self) -> bool {
        if let Some(played) = self.game().undo_point() {
            self.rewind(played);
        } else if let Some(replaced) = self.record.replaced.take() {
            self.replace(replaced);
            self.record.replaced = None;
        } else {
            return false;
        }
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(played) = self.game().redo_point() else { return false };
        self.record.game.go_to(played);
        self.advanced();
        true
    }

    /// Takes back move `number` and all after it, for play to go on from there.
    pub fn play_on_from(&mut self, number: usize) {
        if (1..=self.game().moves().len()).contains(&number) {
            self.rewind(number - 1);
            if !self.game().awaits_human() {
                self.record.game.forget_undone();
            }
        }
    }

    pub fn reset_scores(&mut self) {
        self.record.scores = Scores::default();
        self.record.scored = false;
    }

    fn advanced(&mut self) {
        self.record.scored = self.count_result(1);
        self.ticket.0 += 1;
    }

    fn rewind(&mut self, played: usize) {
        if std::mem::take(&mut self.record.scored) {
            self.count_result(-1);
        }
        self.record.game.go_to(played);
        self.ticket.0 += 1;
    }

    /// Adds or takes back the game's point. Returns whether it has one to give.
    fn count_result(&mut self, points: i32) -> bool {
        let Record { game, scores, .. } = &mut self.record;
        let outcome = game.position().outcome();
        outcome.inspect(|&outcome| scores.add(game.setup(), outcome, points)).is_some()
    }
}

fn scramble(seed: u64) -> u64 {
    fastrand::Rng::with_seed(seed).u64(..)
}
