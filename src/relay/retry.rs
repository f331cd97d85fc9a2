//! When to try again. ntfy bans an address that keeps on failing.

use std::time::{Duration, Instant};

use super::event::NetworkError;

/// The wait doubles from the one to the other.
const FIRST_WAIT: Duration = Duration::from_millis(500);
const LONGEST_WAIT: Duration = Duration::from_secs(60);
/// ntfy allows one request in this time, once its burst is used up.
pub const REQUEST_INTERVAL: Duration = Duration::from_secs(5);
const DAILY_LIMIT_WAIT: Duration = Duration::from_secs(15 * 60);

#[derive(Default)]
pub struct Retry {
    /// Why the last try failed.
    pub error: Option<NetworkError>,
    /// After an error, `None` means not until the player does something.
    pub due: Option<Instant>,
    failures: u32,
}

impl Retry {
    pub fn allows(&self, now: Instant) -> bool {
        self.error.is_none() || self.due.is_some_and(|due| now >= due)
    }

    pub fn fail(&mut self, error: NetworkError, now: Instant) {
        let backoff = LONGEST_WAIT.min(FIRST_WAIT * (1 << self.failures.min(8)));
        let wait = match error {
            NetworkError::Refused(_) => None,
            NetworkError::DailyLimit => Some(DAILY_LIMIT_WAIT),
            NetworkError::Busy => Some(backoff.max(REQUEST_INTERVAL)),
            _ => Some(backoff),
        };
        // Two players behind one router must not keep trying at the same moment.
        let jitter = 1.0 + fastrand::f32() / 2.0;
        let due = wait.map(|wait| now + wait.mul_f32(jitter));
        *self = Self { error: Some(error), due, failures: self.failures.saturating_add(1) };
    }

    /// The waits stay long, since what has just worked may fail again at once.
    pub fn succeed(&mut self) {
        (self.error, self.due) = (None, None);
    }

    /// The player has done something, which earns a try at once unless the server has asked for rest.
    pub fn hurry(&mut self, now: Instant) {
        if self.error.is_some_and(|error| error != NetworkError::Busy) {
            self.due = Some(now);
        }
    }
}
