//! How long a search may run.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

/// A span of time that starts when it is made, or a number of nodes: positions visited.
///
/// Either kind is used up, so each search needs limits of its own or a [`share`](Self::share). What
/// a share uses is gone from the whole, and cancelling any clone or share cancels them all.
#[derive(Clone, Debug)]
pub struct Limits {
    deadline: Option<Instant>,
    /// The count in `usage` at which the nodes are spent.
    last_node: Option<u64>,
    usage: Arc<Usage>,
}

/// The size of one search, so that several can each be given the same [`Limits`].
#[derive(Clone, Debug)]
pub struct Effort {
    time: Duration,
    nodes: Option<u64>,
    usage: Arc<Usage>,
}

/// The node count and the cancel flag that limits have in common with their clones and shares.
#[derive(Debug, Default)]
struct Usage {
    nodes: AtomicU64,
    cancelled: AtomicBool,
}

impl Limits {
    /// What Expert and a hint get, unless told otherwise.
    pub const USUAL: Duration = Duration::from_secs(1);

    /// Reading the clock costs little next to this many nodes.
    const POLL: u64 = 32;

    pub fn new(time: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(time), last_node: None, usage: Arc::default() }
    }

    /// Limits that never read the clock, so that a search repeats exactly on any computer.
    pub fn nodes(nodes: u64) -> Self {
        Self { deadline: None, last_node: Some(nodes), usage: Arc::default() }
    }

    /// A fraction of what is left, starting now.
    pub fn share(&self, numerator: u32, denominator: u32) -> Self {
        let (numerator, denominator) = (numerator.min(denominator), denominator.max(1));
        let mut share = self.clone();
        if let Some(nodes) = self.nodes_left() {
            let nodes = u128::from(nodes) * u128::from(numerator) / u128::from(denominator);
            share = share.at_most(nodes as u64);
        }
        if let Some(deadline) = self.deadline {
            let end = Instant::now().checked_add(self.left() / denominator * numerator);
            share.deadline = Some(end.map_or(deadline, |end| end.min(deadline)));
        }
        share
    }

    /// The same, but ending within this many more nodes.
    pub fn at_most(&self, nodes: u64) -> Self {
        let last = self.usage.nodes.load(Relaxed).saturating_add(nodes);
        Self { last_node: Some(self.last_node.map_or(last, |own| own.min(last))), ..self.clone() }
    }

    /// As much as is left now. Cancelling these limits cancels those that it gives.
    pub fn effort(&self) -> Effort {
        Effort { time: self.left(), nodes: self.nodes_left(), usage: self.usage.clone() }
    }

    pub fn cancel(&self) {
        self.usage.cancelled.store(true, Relaxed);
    }

    /// The time that is left, which is [`Duration::MAX`] if only nodes are counted.
    pub fn left(&self) -> Duration {
        match self.deadline {
            _ if self.usage.cancelled.load(Relaxed) => Duration::ZERO,
            Some(deadline) => deadline.saturating_duration_since(Instant::now()),
            None => Duration::MAX,
        }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.nodes_left() == Some(0) || self.left().is_zero()
    }

    /// Counts one node, or gives `None` from the moment that nothing is left.
    pub(super) fn spend(&self) -> Option<()> {
        // Only the searching thread counts, so this needs no atomic addition.
        let used = self.usage.nodes.load(Relaxed);
        let is_spent = self.last_node.is_some_and(|last| used >= last)
            || (used.is_multiple_of(Self::POLL) && self.is_spent());
        (!is_spent).then(|| self.usage.nodes.store(used + 1, Relaxed))
    }

    /// Roughly how many nodes are still to come, at one a microsecond.
    pub(super) fn expected_nodes(&self) -> u64 {
        let by_time = u64::try_from(self.left().as_micros()).unwrap_or(u64::MAX);
        self.nodes_left().map_or(by_time, |nodes| nodes.min(by_time))
    }

    fn nodes_left(&self) -> Option<u64> {
        Some(self.last_node?.saturating_sub(self.usage.nodes.load(Relaxed)))
    }
}

impl Effort {
    /// This many nodes for each search, so that the answers are the same on any computer.
    pub fn nodes(nodes: u64) -> Self {
        Limits::nodes(nodes).effort()
    }

    /// Limits for one more search, starting now.
    pub fn limits(&self) -> Limits {
        let limits = Limits { usage: self.usage.clone(), ..Limits::new(self.time) };
        self.nodes.map_or_else(|| limits.clone(), |nodes| limits.at_most(nodes))
    }
}
