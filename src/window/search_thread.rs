//! Runs one job at a time, off the draw thread.
//!
//! The jobs share a thread. With one each, glibc would give each thread a heap of its own, and keep
//! several megabytes of freed search tables in every one.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crate::engine::{Effort, Limits};
use crate::ui::{Event, Job, SearchResult};

type Task = (Job, Effort, Sender<SearchResult>);

#[derive(Default)]
pub struct SearchThread {
    /// To the thread, which starts with the first job.
    tasks: Option<Sender<Task>>,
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
        self.running = None;
        let Some(job) = job else { return };
        let ((post, answer), limits) = (mpsc::channel(), Limits::new(job.time()));
        let tasks = self.tasks.get_or_insert_with(spawn);
        // The thread is gone only if a job has panicked.
        if let Err(unsent) = tasks.send((job.clone(), limits.effort(), post)) {
            self.tasks.insert(spawn()).send(unsent.0).ok();
        }
        self.running = Some(Running { job, limits, answer, arrived: None });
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
        Some(Event::SearchDone(self.running.take()?.job.clone(), result))
    }
}

fn spawn() -> Sender<Task> {
    let (tasks, inbox) = mpsc::channel::<Task>();
    std::thread::spawn(move || {
        for task in &inbox {
            // An exercise's search cannot be cancelled, so jobs may have queued up behind one. Only the
            // latest is still wanted, and its time starts now.
            let (job, effort, post) = inbox.try_iter().last().unwrap_or(task);
            job.run(&effort.limits()).map(|result| post.send(result));
        }
    });
    tasks
}
