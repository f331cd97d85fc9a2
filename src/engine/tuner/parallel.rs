//! Sharing games out among the cores.

use std::thread;

/// The result of each job, in order.
pub fn map<Job: Sync, Done: Send>(jobs: &[Job], work: impl Fn(&Job) -> Done + Sync) -> Vec<Done> {
    let (cores, work) = (thread::available_parallelism().map_or(1, usize::from), &work);
    thread::scope(|scope| {
        let shares = jobs.chunks(jobs.len().div_ceil(cores));
        let spawn = |jobs| scope.spawn(move || Vec::from_iter(<[Job]>::iter(jobs).map(work)));
        let threads: Vec<_> = shares.map(spawn).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("a game failed")).collect()
    })
}
