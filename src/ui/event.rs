//! All that passes between the window and the game.

use std::io::ErrorKind;
use std::path::PathBuf;

use super::accessibility::ReaderAction;
use super::jobs::{Job, SearchResult};
use super::keys::Keystroke;
use super::layout::geometry::{Point, Viewport};
use super::page::Id;
use crate::formats::RecordError;
use crate::relay::RelayEvent;
use crate::rules::Mark;
use crate::session::Timestamp;
use crate::session::online::Link;
use crate::store::{StoreEvent, StoreRequest};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Key(Keystroke),
    PointerMoved(Point),
    PointerDown(Point),
    PointerUp(Point),
    PointerLeft,
    /// Notches of the wheel. More than zero scrolls down.
    Scrolled(f32),
    Resized(Viewport),
    /// The window has filled the screen or ceased to, at anybody's wish. It comes before `Resized`.
    FullScreen(bool),
    /// Whether the desktop is dark. It comes before the first frame, and at each change.
    DarkDesktop(bool),
    /// The answer to [`Request::Paste`]. It is empty if the clipboard holds no text.
    Pasted(String),
    /// A screen reader acts on a node of the page.
    Reader(Id, ReaderAction),
    /// A job has been done.
    SearchDone(Job, SearchResult),
    Store(StoreEvent),
    File(FileEvent),
    Relay(RelayEvent),
    /// The window's close button, while it is kept from closing the window at once.
    CloseRequested,
    /// The date and time, by which games are kept.
    Clock(Timestamp),
    /// Only time has passed.
    Tick,
}

/// Something for the window to do, so that `update` never waits for a disk, a search or a server.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Store(StoreRequest),
    /// The online games to listen and speak for from now on. With none, the network is left alone.
    Follow(Vec<Link>),
    /// Drop any job in hand, and start this one.
    Search(Option<Job>),
    Sound(Cue),
    Log(String),
    FullScreen(bool),
    Copy(String),
    Paste,
    /// Ask for a game record.
    OpenFile,
    /// Ask where to save these bytes, and suggest this name.
    SaveFile(String, Vec<u8>),
    /// The same for a picture of the board.
    SavePicture(String),
    Quit,
}

/// How a file dialog ended.
#[derive(Clone, Debug, PartialEq)]
pub enum FileEvent {
    Opened(Result<String, RecordError>),
    Saved(Result<PathBuf, ErrorKind>),
    /// A desktop that has no dialog says the same.
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Mark(Mark),
    Refusal,
    /// A friend online has done something other than move on this board.
    Friend,
    Win,
    /// The win that takes a match, or reaches a new level.
    Match,
    Loss,
    Draw,
}
