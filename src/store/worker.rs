//! The thread that saves. It sleeps unless it has a request, or a failed save to try again.

use std::ops::Range;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use super::database::Database;
use super::error::{Notice, StoreError};
use super::saved::{Edit, Saved};
use crate::session::Game;

/// The wait before a new try doubles from the one to the other.
const FIRST_WAIT: Duration = Duration::from_millis(250);
const LONGEST_WAIT: Duration = Duration::from_secs(8);

/// What the window asks of the store. Each also tries a failed save again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreRequest {
    /// All of them are saved, or none. With none, it only looks for other windows' changes.
    Save(Vec<Edit>),
    /// These rows of the unfinished games, and the same rows of the finished ones.
    ListGames(Range<usize>),
    /// Answered by [`StoreEvent::Flushed`].
    Flush,
}

/// What the store tells the window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreEvent {
    /// It holds until the next `NotSaving` or `SavingAgain`.
    NotSaving(StoreError),
    SavingAgain,
    Notice(Notice),
    Games(Vec<Game>),
    /// Something else has changed the database. This includes all that the window has saved.
    Reloaded(Box<Saved>),
    Flushed {
        would_lose_something: bool,
    },
}

/// From the window's thread to the worker.
pub enum Message {
    Request(StoreRequest),
    /// The window had moved on by the time that the last reload came.
    ReloadAgain,
    WakeWith(Box<dyn Fn() + Send>),
    Close,
}

/// What came of some messages.
pub struct Reply {
    pub messages: usize,
    pub events: Vec<StoreEvent>,
}

pub struct Worker {
    pub database: Database,
    /// Why the last save failed, as the window has been told.
    failure: Option<StoreError>,
    wait: Duration,
    wake: Box<dyn Fn() + Send>,
}

impl Worker {
    pub fn new(database: Database) -> Self {
        Self { database, failure: None, wait: FIRST_WAIT, wake: Box::new(|| {}) }
    }

    /// Returns, after the last save, why that has lost something.
    pub fn run(mut self, inbox: &Receiver<Message>, outbox: &Sender<Reply>) -> Option<StoreError> {
        loop {
            let first = match self.failure {
                None if !self.database.is_checked => inbox.recv_timeout(FIRST_WAIT),
                // No wait mends these.
                None | Some(StoreError::NewerVersion | StoreError::NoHome) => {
                    Ok(inbox.recv().ok()?)
                }
                Some(_) => inbox.recv_timeout(self.wait),
            };
            match first {
                Err(RecvTimeoutError::Disconnected) => return None,
                Err(RecvTimeoutError::Timeout) => self.database.check(),
                Ok(_) => {}
            }
            let messages: Vec<_> = first.into_iter().chain(inbox.try_iter()).collect();
            let (count, must_close) =
                (messages.len(), matches!(messages.last(), Some(Message::Close)));
            let events = self.handle(messages);
            if must_close {
                return self
                    .database
                    .close()
                    .err()
                    .filter(|_| self.database.would_lose_something());
            }
            let has_events = !events.is_empty();
            outbox.send(Reply { messages: count, events }).ok();
            if has_events {
                (self.wake)();
            }
        }
    }

    /// Whatever has piled up during the last save goes into one transaction.
    pub fn handle(&mut self, messages: Vec<Message>) -> Vec<StoreEvent> {
        let (mut edits, mut rows, mut must_flush, mut must_reload) =
            (Vec::new(), None, false, false);
        for message in messages {
            match message {
                Message::Request(StoreRequest::Save(more)) => edits.extend(more),
                Message::Request(StoreRequest::ListGames(wanted)) => rows = Some(wanted),
                Message::Request(StoreRequest::Flush) => must_flush = true,
                Message::ReloadAgain => must_reload = true,
                Message::WakeWith(wake) => self.wake = wake,
                Message::Close => {}
            }
        }
        let failure = self.database.save(edits).err();
        let mut events = Vec::new();
        if failure.is_none() && (must_reload || self.database.has_news()) {
            events.extend(self.database.load().map(|saved| StoreEvent::Reloaded(saved.into())));
        }
        events
            .extend(rows.map(|it| StoreEvent::Games(self.database.games(it).unwrap_or_default())));
        if failure != self.failure {
            events.push(failure.clone().map_or(StoreEvent::SavingAgain, StoreEvent::NotSaving));
        }
        self.wait =
            if self.failure.is_some() { LONGEST_WAIT.min(self.wait * 2) } else { FIRST_WAIT };
        self.failure = failure;
        events.extend(self.database.take_notices().into_iter().map(StoreEvent::Notice));
        if must_flush {
            events.push(StoreEvent::Flushed {
                would_lose_something: self.database.would_lose_something(),
            });
        }
        events
    }
}
