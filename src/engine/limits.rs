//! How long a search may run.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// A span of time that starts when it is made, and that any clone can cut short.
#[derive(Clone, Debug)]
pub struct Limits {
    started: Instant,
    time: Duration,
    cancelled: Arc<AtomicBool>,
}

impl Limits {
    /// What Expert and a hint get, unless told otherwise.
    pub const USUAL: Duration = Duration::from_secs(1);

    pub fn new(time: Duration) -> Self {
        Self { started: Instant::now(), time, cancelled: Arc::default() }
    }

    /// Shorter limits that start now, end no later than these, and are cancelled with them.
    pub fn part(&self, time: Duration) -> Self {
        let cancelled = Arc::clone(&self.cancelled);
        Self { started: Instant::now(), time: time.min(self.left()), cancelled }
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn left(&self) -> Duration {
        if self.cancelled.load(Ordering::Relaxed) {
            return Duration::ZERO;
        }
        self.time.saturating_sub(self.started.elapsed())
    }

    pub fn is_spent(&self) -> bool {
        self.left().is_zero()
    }
}
