//! Games, players and results. [`Session::apply`] is the one way to change any of them.

mod apply;
mod clock;
mod command;
mod forfeit;
mod game;
mod line;
mod lobby;
mod matches;
mod matching;
mod name;
pub mod online;
mod players;
mod rated;
mod rating;
mod record;
mod remote;
mod results;
mod score;
mod seating;
mod setup;
mod state;
#[cfg(test)]
pub mod tests;
mod timestamp;
mod totals;
mod tree;
mod turns;

pub use clock::{TimeControl, shown_seconds};
pub use command::{Command, OnlineCommand, Refusal, SessionEvent};
pub use game::{Details, Ending, Game, GameId, Rated, Revision};
pub use line::{LineError, NamedGame};
pub use lobby::Lobby;
pub use matches::{BestOf, Match};
pub use name::{Name, NameError};
pub use players::{Lineup, Names, PlayerId, Players, Seat};
pub use rated::Unrated;
pub use rating::{RankChange, Rating, rated_as};
pub use record::{Bookmark, Change, Record};
pub use results::{GameResult, Pairing, ResultEntry, Results};
pub use score::Score;
pub use setup::{First, SeatKind, Setup};
pub use state::{REPLY_PAUSE, Session};
pub use timestamp::Timestamp;
pub use totals::{Run, Totals};
pub use tree::Tree;
