//! Many puzzles at once: through the lanes, in chunks, over threads.

use std::{sync::Mutex, thread};

use fearless_simd::Level;

use super::{
    Stats,
    lanes::{self, Job, Stack, Stop, Tally},
    node::Node,
    puzzle::Puzzles,
    search::{PATIENCE, Search},
};

/// Puzzles in a chunk: enough that the idle lanes at its end are no loss, few enough for the cache.
const CHUNK: usize = 4096;
const _: () = assert!(CHUNK <= lanes::MAX_PUZZLES);
/// Fewer puzzles than this leave too many lanes idle, and are quicker solved one by one.
const FEWEST_FOR_LANES: usize = 6;

/// Counts the solutions of one puzzle up to the limit.
pub fn tally_one(level: Level, puzzle: Node, limit: u64, stats: &mut Stats) -> Tally {
    let (mut search, mut tally) = (Search::new(level, puzzle), Tally::default());
    search.count(&mut tally, limit, u64::MAX);
    *stats += search.stats();
    tally
}

/// Counts the solutions of at most [`CHUNK`] puzzles up to the limit.
fn tally_chunk(level: Level, puzzles: Puzzles<'_>, limit: u64, stats: &mut Stats) -> Vec<Tally> {
    let mut tallies = vec![Tally::default(); puzzles.len()];
    let mut alone = Vec::new();
    if puzzles.len() < FEWEST_FOR_LANES || limit == 0 {
        alone.extend(0..puzzles.len());
    } else {
        let mut stack = Stack::default();
        let mut job = Job {
            puzzles,
            next: 0,
            tallies: &mut tallies,
            limit,
            patience: PATIENCE,
            max_guesses: u64::MAX,
            guesses: 0,
        };
        // A puzzle that thrashes soon has all the lanes. Set aside whatever is in them, and go on.
        while lanes::run(level, &mut job, &mut stack) != Stop::Done {
            alone.extend(stack.drain().map(|(owner, _)| owner));
            alone.sort_unstable();
            alone.dedup();
        }
        stats.guesses += job.guesses;
    }
    for index in alone {
        tallies[index] = tally_one(level, Node::new(&puzzles.candidates(index)), limit, stats);
    }
    tallies
}

/// Counts each puzzle's solutions up to the limit, and writes what `answer` makes of that. It is
/// given the puzzle's index and its tally.
pub fn answer_all<T: Send>(
    level: Level,
    threads: usize,
    puzzles: Puzzles<'_>,
    limit: u64,
    answers: &mut [T],
    answer: impl Fn(usize, &Tally, &mut Stats) -> T + Sync,
) -> Stats {
    // Several chunks for each thread, so that none is left alone with the hard ones.
    let chunks_wanted = if threads == 1 { 1 } else { threads.saturating_mul(8) };
    let size = puzzles.len().div_ceil(chunks_wanted).clamp(1, CHUNK);
    let threads = threads.min(puzzles.len().div_ceil(size));
    let chunks = Mutex::new(answers.chunks_mut(size).zip((0..).step_by(size)));
    let next_chunk = || chunks.lock().expect("no thread panics with the lock").next();
    let work = || {
        let mut stats = Stats::default();
        while let Some((answers, first)) = next_chunk() {
            let chunk = puzzles.slice(first..first + answers.len());
            let tallies = tally_chunk(level, chunk, limit, &mut stats);
            for (index, (slot, tally)) in answers.iter_mut().zip(&tallies).enumerate() {
                *slot = answer(first + index, tally, &mut stats);
            }
        }
        stats
    };
    thread::scope(|scope| {
        let others: Vec<_> = (1..threads).map(|_| scope.spawn(work)).collect();
        let mut stats = work();
        others.into_iter().for_each(|thread| stats += thread.join().expect("a search panicked"));
        stats
    })
}
