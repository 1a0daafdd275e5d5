//! Sharing a batch among threads.

use std::{
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use super::dig::SIDE_BY_SIDE;
use crate::Solver;

/// What `work` makes of each run of items, joined in order. It is given a solver of one thread, and
/// at most [`SIDE_BY_SIDE`] items.
pub(super) fn spread<T: Sync, R: Send>(
    solver: &Solver,
    items: &[T],
    work: impl Fn(&Solver, &[T]) -> Vec<R> + Sync,
) -> Vec<R> {
    let (threads, solver) = (solver.threads(), solver.with_threads(1));
    // Several runs for each thread, so that they finish at about the same time.
    let runs_wanted = if threads == 1 { 1 } else { threads.saturating_mul(2) };
    let runs: Vec<_> =
        items.chunks(items.len().div_ceil(runs_wanted).clamp(1, SIDE_BY_SIDE)).collect();
    let (next, done) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let take_runs = || {
        loop {
            let place = next.fetch_add(1, Relaxed);
            let Some(run) = runs.get(place) else { return };
            let results = work(&solver, run);
            done.lock().expect("no thread panics with the lock").push((place, results));
        }
    };
    thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        (1..threads.min(runs.len()))
            .for_each(|_| _ = thread::Builder::new().spawn_scoped(scope, take_runs));
        take_runs();
    });
    let mut done = done.into_inner().expect("no thread panics with the lock");
    done.sort_unstable_by_key(|&(place, _)| place);
    done.into_iter().flat_map(|(_, results)| results).collect()
}
