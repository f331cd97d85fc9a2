//! Wakes the sleeping window when a clock's face is due to change.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

/// Its thread is started only once a game has a clock.
#[derive(Default)]
pub struct Alarm(Option<Sender<Option<Duration>>>);

impl Alarm {
    /// Replaces any earlier setting. `None` turns it off.
    pub fn set<Wake: Fn() + Send + 'static>(
        &mut self,
        wait: Option<Duration>,
        waker: impl FnOnce() -> Wake,
    ) {
        if self.0.is_none() && wait.is_some() {
            let ((post, settings), wake) = (mpsc::channel(), waker());
            self.0 = Some(post);
            std::thread::spawn(move || {
                let mut wait = None;
                loop {
                    wait = match settings.recv_timeout(wait.unwrap_or(Duration::MAX)) {
                        Ok(wait) => wait,
                        Err(RecvTimeoutError::Disconnected) => return,
                        Err(RecvTimeoutError::Timeout) => {
                            wake();
                            None
                        }
                    };
                }
            });
        }
        self.0.iter().for_each(|post| _ = post.send(wait));
    }
}
