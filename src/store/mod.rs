//! Saving, in SQLite. The window sends edits, and a thread commits them.

mod columns;
mod database;
mod error;
mod files;
mod folder;
mod import;
mod read;
mod saved;
#[cfg(test)]
pub mod tests;
mod worker;
mod write;

use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use crate::settings::Settings;
pub use database::Database;
pub use error::{DATABASE, NOT_A_FILE, Notice, StoreError};
pub use saved::{Edit, Saved};
use worker::{Message, Reply, Worker};
pub use worker::{StoreEvent, StoreRequest};

/// The window's end of the thread that saves.
pub struct Store {
    messages: Sender<Message>,
    replies: Receiver<Reply>,
    /// How many messages have no reply yet.
    unanswered: usize,
    thread: Option<JoinHandle<Option<StoreError>>>,
}

impl Store {
    /// Opens `folder`, or the platform's usual one. The settings come at once, since the window
    /// needs its size. The rest is loaded while that opens, and the closure waits for it.
    pub fn open(folder: Option<&Path>) -> (Self, Settings, impl FnOnce() -> Saved + use<>) {
        let mut database = Database::open(folder);
        let settings = database.settings().unwrap_or_default();
        let ((messages, inbox), (outbox, replies)) = (mpsc::channel(), mpsc::channel());
        let (post, loaded) = mpsc::channel();
        let thread = Some(thread::spawn(move || {
            // A save reopens a damaged database from its backup.
            let saved = database
                .load()
                .or_else(|_| database.save(Vec::new()).and_then(|()| database.load()));
            post.send(saved.unwrap_or_default()).ok();
            Worker::new(database).run(&inbox, &outbox)
        }));
        (Self { messages, replies, unanswered: 0, thread }, settings, move || {
            loaded.recv().unwrap_or_default()
        })
    }

    /// Returns at once.
    pub fn request(&mut self, request: StoreRequest) {
        self.send(Message::Request(request));
    }

    /// Has `wake` called, on another thread, whenever there are events. A failed save is tried
    /// again unasked, so they can come while the window sleeps.
    pub fn wake_with(&mut self, wake: impl Fn() + Send + 'static) {
        self.send(Message::WakeWith(Box::new(wake)));
    }

    /// Whether something that was asked for may yet bring events.
    pub fn is_busy(&self) -> bool {
        self.unanswered > 0
    }

    /// The events of the next reply. They must be handled before any further request is made.
    pub fn poll(&mut self) -> Option<Vec<StoreEvent>> {
        let Reply { messages, mut events } = self.replies.try_recv().ok()?;
        self.unanswered -= messages;
        // A reload that lacks the window's latest edits would undo them.
        if self.is_busy() && matches!(events.first(), Some(StoreEvent::Reloaded(_))) {
            events.remove(0);
            self.send(Message::ReloadAgain);
        }
        Some(events)
    }

    /// Waits for the last save and the backup. Returns why something was lost, if it was.
    pub fn close(&mut self) -> Option<StoreError> {
        let thread = self.thread.take()?;
        self.send(Message::Close);
        thread.join().ok().flatten()
    }

    fn send(&mut self, message: Message) {
        self.unanswered += usize::from(self.messages.send(message).is_ok());
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}
