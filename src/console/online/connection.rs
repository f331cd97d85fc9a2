//! How things stand with the server, and whether it is time to go on without it.

use std::time::{Duration, Instant};

use crate::relay::{Delivery, NetworkError, Status};
use crate::session::online::Link;

/// A failure that is over sooner is no reason to turn to copy and paste.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Connection {
    status: Status,
    /// When the failure in hand counts as lasting.
    cut_off_at: Option<Instant>,
}

impl Connection {
    pub fn update(&mut self, status: Status) {
        self.cut_off_at = status.error.map(|error| match error {
            NetworkError::DailyLimit | NetworkError::Refused(_) => Instant::now(),
            _ => self.cut_off_at.unwrap_or_else(|| Instant::now() + PATIENCE),
        });
        self.status = status;
    }

    pub fn delivery(&self, link: &Link) -> Delivery {
        self.status.delivery(link)
    }

    /// Whether the server has taken all that this side has to say.
    pub fn has_sent(&self, link: &Link) -> bool {
        self.status.sent >= Some(link.message().edition())
    }

    pub fn is_caught_up(&self) -> bool {
        self.status.is_caught_up
    }

    /// The relay does not try again after this.
    pub fn is_refused(&self) -> bool {
        matches!(self.status.error, Some(NetworkError::Refused(_)))
    }

    pub fn cut_off_at(&self) -> Option<Instant> {
        self.cut_off_at
    }

    pub fn is_cut_off(&self, now: Instant) -> bool {
        self.cut_off_at.is_some_and(|it| it <= now)
    }
}
