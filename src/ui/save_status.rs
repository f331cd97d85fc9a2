//! What the player is told about saving, and for how long.

use std::time::Duration;

use crate::i18n::{Words, saving};
use crate::store::{Notice, StoreError};

/// Play clears a message only once there has been time to read it.
const READING_TIME: Duration = Duration::from_secs(6);

#[derive(Default)]
pub struct SaveStatus {
    /// Why nothing is being saved, for as long as that is so.
    failure: Option<StoreError>,
    notices: Vec<Notice>,
    /// When either of those was first shown under the board, for as long as it stays there.
    shown_since: Option<Duration>,
}

impl SaveStatus {
    pub fn is_failing(&self) -> bool {
        self.failure.is_some()
    }

    /// `None` when saving works again.
    pub fn set_failure(&mut self, failure: Option<StoreError>, now: Duration) {
        self.shown_since = failure.is_some().then_some(now);
        self.failure = failure;
    }

    pub fn add_notice(&mut self, notice: Notice, now: Duration) {
        if self.shown_since.replace(now).is_none() {
            self.notices.clear();
        }
        self.notices.push(notice);
    }

    pub fn message(&self, words: Words) -> Option<String> {
        let failure = self.failure.as_ref().map(|why| saving::not_saving(words, why));
        let notices = self.notices.iter().map(|notice| saving::notice(words, notice));
        failure.or_else(|| notices.reduce(|all, next| format!("{all}\n{next}")))
    }

    /// The same, until it has been read.
    pub fn new_message(&self, words: Words) -> Option<String> {
        self.shown_since.and_then(|_| self.message(words))
    }

    pub fn clear_if_read(&mut self, now: Duration) {
        self.shown_since.take_if(|since| now >= *since + READING_TIME);
    }
}
