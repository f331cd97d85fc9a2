//! Runs one job at a time on a thread of its own.

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crate::engine::Limits;
use crate::ui::{Event, Job, SearchResult};

#[derive(Default)]
pub struct SearchThread {
    running: Option<Running>,
}

struct Running {
    job: Job,
    limits: Limits,
    answer: Receiver<SearchResult>,
    /// The answer, once `is_done` has seen it.
    arrived: Option<SearchResult>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.limits.cancel();
    }
}

impl SearchThread {
    /// Cancels the job in hand. Its answer has nowhere left to go.
    pub fn assign(&mut self, job: Option<Job>) {
        self.running = job.map(|job| {
            let (post, answer) = mpsc::channel();
            let running = Running { limits: Limits::new(job.time()), job, answer, arrived: None };
            let (job, limits) = (running.job.clone(), running.limits.clone());
            std::thread::spawn(move || job.run(&limits).map(|result| post.send(result)));
            running
        });
    }

    /// Whether an answer is waiting to be collected.
    pub fn is_done(&mut self) -> bool {
        self.running.as_mut().is_some_and(|Running { answer, arrived, .. }| {
            *arrived = arrived.take().or_else(|| answer.try_recv().ok());
            arrived.is_some()
        })
    }

    /// The answer, if it is ready. An instant job is waited for until `deadline`.
    pub fn collect(&mut self, deadline: Instant) -> Option<Event> {
        let Running { job, answer, arrived, .. } = self.running.as_mut()?;
        let wait = if job.is_instant() {
            deadline.saturating_duration_since(Instant::now())
        } else {
            Duration::ZERO
        };
        let result = arrived.take().or_else(|| answer.recv_timeout(wait).ok())?;
        Some(Event::SearchDone(job.clone(), result))
    }
}
