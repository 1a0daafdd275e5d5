//! One large count, in rounds. Between rounds it reports progress and evens out the threads' work.

use std::{ops::ControlFlow, thread};

use super::{
    Cancelled, Stats,
    search::Search,
    tally::{Goal, Tally},
};

/// Guesses in the first round, on the calling thread alone: most counts end within it.
const FIRST_ROUND: u64 = 1 << 12;
/// Guesses for each thread in a later round: some milliseconds, far more than starting it costs.
const ROUND: u64 = 1 << 16;

pub fn count_in_rounds(
    search: Search,
    limit: u64,
    threads: usize,
    progress: &mut dyn FnMut(u64) -> ControlFlow<()>,
    stats: &mut Stats,
) -> Result<u64, Cancelled> {
    let (mut searches, mut found, mut guesses) = (vec![search], 0u64, FIRST_ROUND);
    let result = loop {
        found = found.saturating_add(round(&mut searches, limit - found, guesses)).min(limit);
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
        guesses = ROUND;
    };
    searches.iter().for_each(|search| *stats += search.stats());
    result
}

/// Runs each search on a thread of its own for some guesses. Returns the solutions found.
fn round(searches: &mut [Search], limit: u64, guesses: u64) -> u64 {
    let advance = move |search: &mut Search| {
        let mut tally = Tally::default();
        search.count(&mut tally, Goal::count(limit), guesses);
        tally.count
    };
    let Some((own, others)) = searches.split_first_mut() else { return 0 };
    thread::scope(|scope| {
        let others: Vec<_> =
            others.iter_mut().map(|search| scope.spawn(move || advance(search))).collect();
        let own = advance(own);
        own + others
            .into_iter()
            .map(|thread| thread.join().expect("a search panicked"))
            .sum::<u64>()
    })
}
