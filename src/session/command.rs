//! What can be asked of a session, and what it reports.

use std::time::Duration;

use super::online::{Action, Address, Code, Identity, Link, Received};
use super::{BestOf, Change, Game, Name, NamedGame, PlayerId, Record, Revision, Setup, Tree};
use crate::rules::{Mark, Move, MoveError, Outcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// A person's move.
    Play(Move),
    /// The computer's move. It lands only if the game is still at that revision.
    Reply(Revision, Move),
    /// Goes back to a person's last turn or, before there was one, to the replaced game. Online, it
    /// asks the friend.
    Undo,
    Redo,
    /// Of the person, or of two the one to move.
    Resign,
    /// Takes this much from the clock of the side to move.
    Elapse(Duration),
    /// Gives a game these variations.
    Vary(Box<Game>, Tree),
    /// A hint or the review is being shown for this game, so that it is not rated.
    Help(Box<Game>),
    /// A new game, and a new match if one is asked for.
    Start(Setup, Option<BestOf>),
    /// The next game between the same players. A match goes on or, once won, starts again. After an
    /// online game, it offers or accepts a rematch.
    PlayAgain,
    /// A game from the command line. Its names are taken as if typed on the cards.
    Open(Box<NamedGame>),
    /// A game from the clipboard. A friend's answer to a kept game is played in that game.
    Paste(Box<NamedGame>),
    /// A game from a record, or a position to play on from. It is always a game of its own.
    Import(Box<NamedGame>),
    Continue(Box<Game>),
    /// Plays on after so many of a game's moves, on a copy whose result counts for nothing.
    Practise(Box<Game>, usize),
    Delete(Box<Game>),
    /// A name typed on a card. A known name picks that player, a new one names the guest who sits
    /// there or makes a player, and none seats a guest.
    Seat(Mark, Option<Name>),
    /// Says who is playing, without reference to a card. A new name is taken as on one.
    Choose(Name),
    Rename(PlayerId, Option<Name>),
    DeletePlayer(PlayerId),
    /// Of the mode and the players on the board.
    ResetScore,
    ResetScores,
    /// Takes in what other windows have saved.
    Reload(Box<Record>),
    Online(OnlineCommand),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OnlineCommand {
    /// Offers a game with these rules, starter, moves and match, in the lobby.
    Host(Address, Identity, Box<Game>),
    /// Puts the game that is on offer on the board, and keeps it.
    Share,
    Join(Address, Identity),
    /// Goes on with a game that was not saved.
    Resume(Box<Link>),
    LeaveLobby,
    /// In the game on the board.
    Act(Action),
    Receive(Code, Vec<Received>),
}

impl From<OnlineCommand> for Command {
    fn from(command: OnlineCommand) -> Self {
        Self::Online(command)
    }
}

/// What a command did. Saving, sound and the log all follow these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SessionEvent {
    Changed(Change),
    Moved {
        mark: Mark,
        mv: Move,
        /// The mark that the move removed, in the vanishing mode.
        vanished: Option<Move>,
    },
    Ended(Outcome),
    /// The board has changed other than by a move. The word says how, for the log.
    Jumped(&'static str),
    /// A friend online has joined, asked or answered something, or moved in a game that is waiting.
    FriendActed,
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    ComputersTurn,
    Illegal(Move, MoveError),
    NothingToUndo,
    NothingToRedo,
    AlreadyOnBoard,
    NameTaken,
    /// An online game does not allow it as things stand, as in the friend's turn.
    NotNow,
    /// A pasted copy of an online game adds a move that was not the friend's to make.
    NotFriendsMove,
    OwnInvitation,
}
