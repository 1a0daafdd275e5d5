//! Spreading jobs over threads.
//!
//! Threads last for one call, so the library keeps no pool. A call for one thread starts none,
//! which is how it runs in a browser.

use std::{sync::Mutex, thread};

/// Does every job, on up to `threads` threads, the caller's among them. A thread takes the next job
/// when it is free, so jobs start in order. A job that has a result carries the place to write it.
///
/// It is public for ninefold's own bindings, and hidden as it has nothing to do with Sudoku.
#[doc(hidden)]
pub fn for_each_on_threads<Job>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) + Sync,
) {
    let threads = threads.min(jobs.size_hint().1.unwrap_or(usize::MAX));
    let jobs = Mutex::new(jobs.fuse());
    let next = || jobs.lock().expect("no thread panics with the lock").next();
    run_on_threads(threads, &|| {
        while let Some(job) = next() {
            work(job);
        }
    });
}

/// Not generic, so that the code to start a thread is compiled once.
fn run_on_threads(threads: usize, worker: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system refuses a thread, the others do its share.
            _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
}
