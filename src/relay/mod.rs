//! Carries online games' messages through ntfy servers, off the calling thread. It decides nothing
//! about a game.

mod channel;
mod event;
mod ntfy;
mod retry;
mod seal;
#[cfg(test)]
mod tests;
mod worker;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crate::session::online::{Link, Server};
use event::Report;
pub use event::{Delivery, NetworkError, RelayEvent, Status};
use worker::{Input, Worker};

/// How long closing waits for a last message to go out.
const LAST_WAIT: Duration = Duration::from_secs(3);

/// It opens no socket, and starts no thread, until it is given a link to follow.
pub struct Relay {
    workers: BTreeMap<Server, Handle>,
    /// Those that have been told to stop, and may be sending their last message.
    stopping: Vec<Receiver<()>>,
    report: Report,
}

struct Handle {
    inputs: Sender<Input>,
    /// It is disconnected when the worker has ended.
    ended: Receiver<()>,
}

impl Relay {
    /// `report` is called on other threads.
    pub fn new(report: impl Fn(RelayEvent) + Send + Sync + 'static) -> Self {
        Self { workers: BTreeMap::new(), stopping: Vec::new(), report: Arc::new(report) }
    }

    /// From now on it listens for these games and no others, and keeps what each has to say published.
    pub fn follow(&mut self, links: Vec<Link>) {
        let mut wanted = BTreeMap::<_, Vec<_>>::new();
        for link in links {
            wanted.entry(link.address.server.clone()).or_default().push(link);
        }
        let mut unwanted = std::mem::take(&mut self.workers);
        for (server, links) in wanted {
            let handle = unwanted.remove(&server).unwrap_or_else(|| self.start(server.clone()));
            handle.inputs.send(Input::Follow(links)).ok();
            self.workers.insert(server, handle);
        }
        self.stopping.retain(|ended| ended.try_recv() == Err(mpsc::TryRecvError::Empty));
        for handle in unwanted.into_values() {
            handle.inputs.send(Input::Stop).ok();
            self.stopping.push(handle.ended);
        }
    }

    /// Waits a moment for whatever is being sent.
    pub fn close(&mut self) {
        self.follow(Vec::new());
        let deadline = Instant::now() + LAST_WAIT;
        for ended in self.stopping.drain(..) {
            ended.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
        }
    }

    fn start(&self, server: Server) -> Handle {
        let ((inputs, inbox), (alive, ended)) = (mpsc::channel(), mpsc::channel::<()>());
        let (own_inputs, report) = (inputs.clone(), self.report.clone());
        std::thread::spawn(move || {
            Worker::new(server, own_inputs, report).run(&inbox);
            drop(alive);
        });
        Handle { inputs, ended }
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.close();
    }
}
