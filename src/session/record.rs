//! What a session knows of the saved games and players, and the changes that are made to that.

use std::time::Duration;

use super::players::{is_abandoned, substitute};
use super::{
    Game, GameId, GameResult, Lineup, Name, Pairing, PlayerId, Players, ResultEntry, Results,
    Revision,
};
use crate::rules::PerMark;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The most recently changed games that are worth keeping, newest first.
    pub games: Vec<Game>,
    pub players: Players,
    pub results: Results,
}

/// Where a session stands, so that the next start can go on from there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    pub board: Option<Game>,
    /// The unfinished game that the one on the board replaced, until a person moves in that.
    pub way_back: Option<GameId>,
    pub lineup: Lineup,
}

/// One change to the record. The session makes it in memory, and the store on the disk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// A game as it now stands. Its result, or the lack of one, goes with it.
    Game {
        game: Box<Game>,
        replaces: Revision,
        /// Whether it is a new game or has a new move. Otherwise it was only undone, redone or
        /// given another player, which counts for less than what another window has done to it.
        is_new: bool,
    },
    /// Only the variations of a kept game.
    Variations(Box<Game>),
    /// Only the time left in the game with this revision.
    Clock(Revision, Option<PerMark<Duration>>),
    /// Its result stays.
    DeleteGame(Box<Game>),
    /// Of one pairing's score, or of all.
    Reset(Option<Pairing>),
    /// The first name of a guest, or of a new player.
    Name(PlayerId, Name),
    Rename(PlayerId, Option<Name>),
    /// Deletes a player, unless they have a kept game, a finished lesson or an older save's totals.
    DeleteIfUnused(PlayerId),
    /// All that was a guest's becomes another player's, or nobody's. It does nothing if another
    /// window has given that guest a name.
    Merge {
        from: PlayerId,
        into: PlayerId,
    },
    Bookmark(Box<Bookmark>),
}

impl Record {
    /// How many unfinished games are held in memory, and how many finished ones.
    pub const RECENT: usize = 50;

    pub fn game(&self, id: GameId) -> Option<&Game> {
        self.games.iter().find(|game| game.id == id)
    }

    pub(super) fn apply(&mut self, change: &Change) {
        match change {
            Change::Game { game, .. } => self.put(game),
            Change::Variations(game) => {
                let kept = self.games.iter_mut().filter(|kept| kept.id == game.id);
                kept.for_each(|kept| kept.set_variations(game.variations().clone()));
            }
            &Change::Clock(revision, left) => {
                let kept = self.games.iter_mut().filter(|kept| kept.revision == revision);
                kept.for_each(|kept| kept.details.time_left = left);
            }
            Change::DeleteGame(game) => self.games.retain(|kept| kept.id != game.id),
            &Change::Reset(pairing) => self.results.push(ResultEntry::Reset(pairing)),
            Change::Name(player, name) | Change::Rename(player, Some(name)) => {
                self.players.0.insert(*player, name.clone());
            }
            Change::Rename(player, None) => _ = self.players.0.remove(player),
            &Change::Merge { from, into } => {
                self.games.iter_mut().for_each(|game| substitute(&mut game.seats, from, into));
                self.games.retain(|game| !is_abandoned(game.seats));
                self.results.merge(from, into);
            }
            // Only the store knows every game, so it decides.
            Change::DeleteIfUnused(_) | Change::Bookmark(_) => {}
        }
    }

    fn put(&mut self, game: &Game) {
        match GameResult::of(game) {
            Some(result) => self.results.put(result),
            None => self.results.take_back(game.id),
        }
        self.games.retain(|kept| kept.id != game.id);
        self.games.splice(..0, game.is_worth_keeping().then(|| game.clone()));
        let mut counts = [0, 0];
        self.games.retain(|kept| {
            let count = &mut counts[usize::from(kept.is_over())];
            *count += 1;
            *count <= Self::RECENT
        });
    }
}
