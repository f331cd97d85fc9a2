//! An evening of games: seats, history, undo and score. The one place where turns are taken.

mod game;
mod line;
mod matches;
mod moment;
mod name;
mod record;
mod scores;
mod setup;
#[cfg(test)]
pub mod tests;
mod totals;

pub use game::{Details, Game};
pub use line::LineError;
pub use matches::{BestOf, Match};
pub use moment::Timestamp;
pub use name::{Name, NameError, People};
pub use record::{Filing, Record};
pub use scores::{Scoreline, Scores};
pub use setup::{First, Seat, Setup};
pub use totals::{Run, Totals};

use std::time::Duration;

use crate::engine::Level;
use crate::rules::keyword::Keyword;
use crate::rules::{Mark, Mode, Move, MoveError, PerMark};

/// Long enough for the computer's move to be followed.
pub const REPLY_PAUSE: Duration = Duration::from_millis(400);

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
    now: Timestamp,
    /// The latest date given to a game.
    last_date: Timestamp,
}

impl Session {
    pub fn new(mut record: Record, seed: u64) -> Self {
        record.tidy();
        let (now, last_date) = Default::default();
        Self { record, ticket: Ticket::default(), seed, now, last_date }
    }

    /// Tells it the time, by which it dates games.
    pub fn set_clock(&mut self, now: Timestamp) {
        self.now = now;
    }

    pub fn now(&self) -> Timestamp {
        self.now
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        &self.record.game
    }

    pub fn score(&self) -> Scoreline {
        self.record.scores.get(self.game().setup())
    }

    pub fn totals(&self) -> Totals {
        self.record.totals
    }

    /// The same game against the next level, when the win on the board is the third running or more.
    pub fn step_up(&self) -> Option<Setup> {
        let mut setup = self.game().setup();
        let (person, _) = setup.person_and_level()?;
        let run = self.record.totals_before.and(self.record.totals.run)?;
        setup.seats[person.other()] = Seat::Computer(run.earned_level()?);
        Some(setup)
    }

    /// The games to continue, newest first. The one on the board is among them.
    pub fn unfinished(&self) -> impl Iterator<Item = &Game> {
        self.record.games().filter(|game| !game.is_over())
    }

    /// The game that a mode's card offers, whatever its rule or size.
    pub fn unfinished_in(&self, mode: Mode) -> Option<&Game> {
        let is_offered = |game: &&Game| game.setup().mode.keyword() == mode.keyword();
        self.unfinished().filter(|game| !game.is_practice()).find(is_offered)
    }

    /// The unfinished game that undo would bring back, if pressed now.
    pub fn way_back(&self) -> Option<&Game> {
        self.record.replaced.as_ref().filter(|_| self.game().undo_point().is_none())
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
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        if !self.game().is_over() && !self.game().awaits_human() {
            return Err(Refusal::ComputersTurn);
        }
        self.record.play(mv).map_err(Refusal::Illegal)?;
        self.record.shelve_replaced();
        self.record.tidy();
        self.moved();
        Ok(())
    }

    /// The computer's move. It lands only if the ticket's position still stands.
    pub fn reply(&mut self, ticket: Ticket, mv: Move) -> bool {
        let wanted = ticket == self.ticket && self.computer_to_move().is_some();
        let landed = wanted && self.record.play(mv).is_ok();
        if landed {
            self.moved();
        }
        landed
    }

    /// A new game that is part of no match.
    pub fn start(&mut self, setup: Setup) {
        self.start_match(setup, None);
    }

    /// A new game, and a new match if one is asked for. The starter alternates if the setup says
    /// so and is as before.
    pub fn start_match(&mut self, setup: Setup, best_of: Option<BestOf>) {
        let last = self.game();
        let starter = if setup == last.setup() { last.next_starter() } else { setup.opener() };
        self.seed = scramble(!self.seed);
        self.replace(Game::new(setup, starter).best_of(best_of));
    }

    /// The next game between the same players. A match goes on or, once won, starts again.
    pub fn play_again(&mut self) {
        self.seed = scramble(!self.seed);
        self.bring_new(self.game().next());
    }

    /// Puts a game from elsewhere on the board. If it is already over, it scores nothing. If it
    /// names nobody, the remembered people play it.
    pub fn replace(&mut self, mut game: Game) {
        if game.details.names == PerMark::default() {
            game.details.names = self.record.people.seated(game.setup());
        }
        self.bring_new(game);
    }

    /// Opens a line of text as a game. If it is a friend's answer to the game on the board, its
    /// new moves are played in that game. A refusal changes nothing.
    pub fn paste(&mut self, text: &str) -> Result<(), LineError> {
        let (pasted, game) = (Game::from_line(text, self.game())?, self.game());
        let new_moves = pasted.goes_on_from(game).then(|| &pasted.moves()[game.moves().len()..]);
        let are_friends = game.setup().seats == PerMark::default() && !game.is_practice();
        match new_moves {
            Some([]) => {}
            Some(moves) if are_friends => moves.iter().for_each(|&mv| _ = self.play(mv)),
            _ => self.replace(pasted),
        }
        Ok(())
    }

    /// Continues a kept game that is unfinished.
    pub fn resume(&mut self, game: Game) {
        if game != *self.game() && !game.is_over() {
            let is_from_history = !self.record.games().any(|kept| *kept == game);
            self.record.remove(&game);
            // The history has just been told that the game with its old date is gone.
            if is_from_history { self.bring_new(game) } else { self.bring(game) }
        }
    }

    /// Deletes a kept game, wherever it is. Its result stays in the scores and the totals.
    pub fn delete(&mut self, game: &Game) {
        if game == self.game() {
            self.record.game = game.next();
            // Or an empty board that holds a match could never be deleted.
            if game.moves().is_empty() {
                self.record.game.details.match_before = None;
            }
            (self.record.scored, self.record.totals_before) = (false, None);
            self.ticket.0 += 1;
        }
        self.record.remove(game);
    }

    /// Plays on from any game after so many of its moves, on a copy whose result counts for nothing.
    pub fn practise(&mut self, game: &Game, played: usize) {
        let mut copy = game.for_practice(played);
        if game == self.game() {
            copy.details.match_before = game.standing();
        }
        self.bring_new(copy);
    }

    /// Practises the game on the board, from just before move `number`.
    pub fn play_on_from(&mut self, number: usize) {
        if (1..=self.game().moves().len()).contains(&number) {
            self.practise(&self.game().clone(), number - 1);
        }
    }

    /// Names a person in this game and in those to come. `None` takes the name away.
    pub fn rename(&mut self, mark: Mark, name: Option<Name>) {
        let setup = self.game().setup();
        if setup.is_human(mark) {
            self.record.people.remember(setup, mark, name.clone());
            self.record.game.details.names[mark] = name;
        }
    }

    pub fn can_undo(&self) -> bool {
        self.game().undo_point().is_some() || self.record.replaced.is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.game().redo_point().is_some()
    }

    /// Goes back to a person's last turn or, before there was one, to the replaced game. A result
    /// is taken back with its move, so a game that is finished twice is counted once.
    pub fn undo(&mut self) -> bool {
        if let Some(played) = self.game().undo_point() {
            self.record.take_back_result();
            self.record.game.go_to(played);
            self.ticket.0 += 1;
        } else if let Some(replaced) = self.record.replaced.take() {
            self.bring(replaced);
            self.record.shelve_replaced();
            self.record.tidy();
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

    /// Sets the score of this mode and these players to nothing, and leaves the others.
    pub fn reset_score(&mut self) {
        self.record.scores.set(self.game().setup(), Scoreline::default());
        self.record.scored = false;
        self.restart_match();
    }

    pub fn reset_scores(&mut self) {
        self.record.scores = Scores::default();
        self.record.scored = false;
        self.restart_match();
    }

    /// Pips stand in for the score, so they go with it. A game under way becomes the first of the
    /// new match. Between games the old match is left to wait, as by any new one.
    fn restart_match(&mut self) {
        let Some(standing) = self.game().standing().filter(|it| it.has_begun()) else { return };
        let first = self.game().clone().best_of(Some(standing.best_of));
        if first.is_worth_keeping() && !first.is_over() {
            self.record.game = first;
        } else {
            self.start_match(first.setup(), Some(standing.best_of));
        }
    }

    fn bring_new(&mut self, mut game: Game) {
        game.details.date = game.is_worth_keeping().then(|| self.fresh_date());
        self.bring(game);
    }

    fn bring(&mut self, game: Game) {
        let date = self.fresh_date();
        self.record.bring(game, date);
        self.ticket.0 += 1;
    }

    fn moved(&mut self) {
        self.record.game.details.date = Some(self.fresh_date());
        self.advanced();
    }

    fn advanced(&mut self) {
        self.record.count_result();
        self.ticket.0 += 1;
    }

    fn fresh_date(&mut self) -> Timestamp {
        self.last_date = self.now.max(self.last_date.next());
        self.last_date
    }
}

fn scramble(seed: u64) -> u64 {
    fastrand::Rng::with_seed(seed).u64(..)
}
