//! One game's topic, and whether the server holds what this side has to say in it.

use std::time::{Duration, Instant};

use super::seal::Keys;
use crate::session::online::{Edition, Link, PublicKey, Received};

/// ntfy may gather its writes for 1.5 seconds, and a poll meanwhile misses them.
pub const WRITE_DELAY: Duration = Duration::from_secs(3);

pub struct Channel {
    pub link: Link,
    pub keys: Keys,
    own_key: PublicKey,
    /// The newest of this side's messages that the server is known to hold.
    pub sent: Option<Edition>,
    sent_at: Option<Instant>,
    pub is_caught_up: bool,
    /// Whether there is anything in the topic to join.
    has_game: bool,
}

impl Channel {
    pub fn new(link: Link, keys: Keys) -> Self {
        let own_key = link.identity.public_key();
        Self {
            link,
            keys,
            own_key,
            sent: None,
            sent_at: None,
            is_caught_up: false,
            has_game: false,
        }
    }

    pub fn must_publish(&self) -> bool {
        let message = self.link.message();
        self.is_caught_up
            && self.sent < Some(message.edition())
            && !(message.is_knock() && self.has_game)
    }

    pub fn sealed_message(&self) -> String {
        self.keys.seal(self.link.identity, self.link.message().to_json())
    }

    pub fn published(&mut self, now: Instant) {
        (self.sent, self.sent_at) = (Some(self.link.message().edition()), Some(now));
    }

    /// Takes note of a message. An echo shows that a publish worked, even if its answer was lost.
    pub fn note(&mut self, Received { sender, message }: &Received) {
        self.has_game |= message.as_ref().is_none_or(|it| !it.is_knock());
        if *sender == self.own_key {
            self.sent = self.sent.max(message.as_ref().map(|it| it.edition()));
        }
    }

    /// Takes note of all that the server holds. What is missing from it has expired.
    pub fn note_backlog(&mut self, backlog: &[Received], now: Instant) {
        self.sent.take_if(|_| self.sent_at.is_none_or(|sent_at| now >= sent_at + WRITE_DELAY));
        self.is_caught_up = true;
        backlog.iter().for_each(|received| self.note(received));
    }

    /// Whether it shows that somebody has missed this side's last message, which may have expired.
    pub fn is_behind(&self, Received { sender, message }: &Received) -> bool {
        *sender != self.own_key && message.as_ref().is_some_and(|it| it.lacks(&self.link.message()))
    }
}
