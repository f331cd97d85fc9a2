//! All that is worth keeping of a session, and where a game goes when it leaves the board.

use super::{Game, People, Scores, Setup, Timestamp, Totals};
use crate::rules::{Move, MoveError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// Whether the game is over and its point is in the scores.
    pub scored: bool,
    /// Set while the game's result is in the totals: what undo would put back.
    pub totals_before: Option<Totals>,
    /// The unfinished game that a new one replaced, until a person moves in the new one.
    pub replaced: Option<Game>,
    /// The other games that wait to be continued, the last one left first.
    pub shelf: Vec<Game>,
    pub scores: Scores,
    pub totals: Totals,
    pub people: People,
    /// What this session has sent to the history, in order. It only grows, so that the store
    /// may skip a record for a later one, and can write a deleted history again.
    pub filings: Vec<Filing>,
}

/// A change to the history, where games go that are finished or have waited longest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Filing {
    Keep(Game),
    Remove(Game),
}

impl Filing {
    pub fn game(&self) -> &Game {
        let (Self::Keep(game) | Self::Remove(game)) = self;
        game
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self {
            game,
            scored: false,
            totals_before: None,
            replaced: None,
            shelf: Vec::new(),
            scores: Scores::default(),
            totals: Totals::default(),
            people: People::default(),
            filings: Vec::new(),
        }
    }
}

impl Default for Record {
    fn default() -> Self {
        let setup = Setup::default();
        Game::new(setup, setup.opener()).into()
    }
}

impl Record {
    /// The shelf is written at every move, so it must stay short.
    pub const SHELF_ROOM: usize = 50;

    /// Every kept game that is not in the history, starting with the one on the board.
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        let on_the_board = Some(&self.game).filter(|game| game.is_worth_keeping());
        on_the_board.into_iter().chain(&self.replaced).chain(&self.shelf)
    }

    /// A move. If it leaves an ending that was undone, that game is kept, though it no longer counts.
    pub(super) fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        let abandoned = self.game.ending_lost_to(mv).filter(Game::is_worth_keeping);
        self.game.play(mv)?;
        self.filings.extend(abandoned.map(Filing::Keep));
        Ok(())
    }

    /// Puts the game's result into the scores and the totals, if it has earned one.
    pub(super) fn count_result(&mut self) {
        if let Some(outcome) = self.game.result() {
            self.scores.add(self.game.setup(), outcome, 1);
            (self.scored, self.totals_before) = (true, Some(self.totals));
            self.totals = self.totals.after(&self.game, outcome);
        }
    }

    pub fn take_back_result(&mut self) {
        if let (true, Some(outcome)) = (self.scored, self.game.position().outcome()) {
            self.scores.add(self.game.setup(), outcome, -1);
        }
        self.totals = self.totals_before.take().unwrap_or(self.totals);
        self.scored = false;
    }

    /// For a save that has no totals, as in version 1.
    pub fn total_the_scores(&mut self) {
        let mut before = self.clone();
        before.take_back_result();
        self.totals_before = self.scored.then(|| Totals::from(&before.scores));
        self.totals = Totals::from(&self.scores);
    }

    /// Puts `game` on the board, and keeps the one that was there. Its result, if any, stands.
    pub(super) fn bring(&mut self, game: Game, now: Timestamp) {
        let last = std::mem::replace(&mut self.game, game);
        (self.scored, self.totals_before) = (false, None);
        let waiting = if last.is_over() {
            self.shelve_replaced();
            // A match that is left between two games waits as its next one.
            let mut next = last.next();
            next.details.date = Some(now);
            let next = Some(next).filter(|_| !last.is_practice());
            self.filings.extend(last.is_worth_keeping().then_some(Filing::Keep(last)));
            next
        } else {
            Some(last)
        };
        if let Some(waiting) = waiting.filter(Game::is_worth_keeping) {
            self.shelve_replaced();
            self.shelf.retain(|game| !game.is_like(&waiting));
            self.replaced = Some(waiting);
        }
        self.replaced.take_if(|game| game.is_like(&self.game));
        self.shelf.retain(|game| !game.is_like(&self.game));
        // A finished game that is pasted again takes the place of the copy that this session filed.
        let earlier = self.filings.iter().rfind(|filing| filing.game().is_like(&self.game));
        if let Some(Filing::Keep(copy)) = earlier.filter(|_| self.game.is_over()) {
            self.filings.push(Filing::Remove(copy.clone()));
        }
        self.tidy();
    }

    pub(super) fn shelve_replaced(&mut self) {
        self.shelf.splice(..0, self.replaced.take());
    }

    /// Takes a game from wherever it is kept, other than the board.
    pub(super) fn remove(&mut self, game: &Game) {
        if self.replaced.take_if(|kept| kept == game).is_some() {
            return;
        }
        match self.shelf.iter().position(|kept| kept == game) {
            Some(place) => _ = self.shelf.remove(place),
            None => self.filings.push(Filing::Remove(game.clone())),
        }
    }

    /// Files what the shelf has no room for, and any finished game that another window left there.
    pub(super) fn tidy(&mut self) {
        let mut filed: Vec<_> = self.shelf.extract_if(.., |game| game.is_over()).collect();
        filed.extend(self.shelf.drain(self.shelf.len().min(Self::SHELF_ROOM)..));
        self.filings.extend(filed.into_iter().rev().map(Filing::Keep));
    }
}
