//! One large count, in rounds. Between rounds it reports progress and evens out the threads' work.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{
    Stats,
    search::{SLICE, Search},
    tally::{Goal, Tally},
};
use crate::{Cancelled, for_each_on_threads, progress::Progress};

/// The first round is one slice on the calling thread alone, and most counts end within it. A later
/// round has this many for each thread. They share them, so a slow thread holds up no other.
const SLICES_A_ROUND: u64 = 16;

pub fn count_in_rounds(
    search: Search,
    limit: u64,
    threads: usize,
    progress: Progress<'_>,
    stats: &mut Stats,
) -> Result<u64, Cancelled> {
    let (mut searches, mut found, mut slices) = (vec![search], 0u64, 1);
    let result = loop {
        found = found.saturating_add(round(&mut searches, limit - found, slices)).min(limit);
        for done in searches.extract_if(.., |search| search.is_done()) {
            *stats += done.stats();
        }
        if found == limit || searches.is_empty() {
            break Ok(found);
        }
        if progress(found).is_break() {
            break Err(Cancelled);
        }
        while searches.len() < threads {
            match searches.iter_mut().max_by_key(|search| search.open_nodes()) {
                Some(fullest) if fullest.open_nodes() > 1 => {
                    let half = fullest.split();
                    searches.push(half);
                }
                _ => break,
            }
        }
        slices = SLICES_A_ROUND * searches.len() as u64;
    };
    searches.iter().for_each(|search| *stats += search.stats());
    result
}

/// Runs each search on a thread of its own until the slices are spent. Returns the solutions found.
fn round(searches: &mut [Search], limit: u64, slices: u64) -> u64 {
    let (found, spent) = (AtomicU64::new(0), AtomicU64::new(0));
    for_each_on_threads(searches.len(), searches.iter_mut(), |search| {
        while !search.is_done() && spent.fetch_add(1, Relaxed) < slices {
            let mut tally = Tally::default();
            search.count(&mut tally, Goal::count(limit.saturating_sub(found.load(Relaxed))), SLICE);
            found.fetch_add(tally.count, Relaxed);
        }
    });
    found.into_inner()
}
