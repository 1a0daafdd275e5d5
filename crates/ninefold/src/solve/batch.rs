//! Many puzzles at once: through the lanes, in chunks, over threads.

use std::sync::Mutex;

use fearless_simd::Level;

use super::{
    Stats,
    lanes::{self, Agenda},
    node::Node,
    puzzle::PuzzleSlice,
    search::{PATIENCE, Search},
    tally::{Goal, Tally},
};
use crate::for_each_on_threads;

/// Puzzles in a chunk: enough that idle lanes at its end cost little, and few enough to fit the
/// cache.
const CHUNK: usize = 4096;
/// Fewer puzzles than this leave too many lanes idle, and are quicker solved one by one.
const FEWEST_FOR_LANES: usize = 12;

pub fn tally_one(level: Level, puzzle: Node, goal: Goal, stats: &mut Stats) -> Tally {
    let (mut search, mut tally) = (Search::new(level, puzzle), Tally::default());
    search.count(&mut tally, goal, u64::MAX);
    *stats += search.stats();
    tally
}

fn tally_chunk(
    level: Level,
    puzzles: PuzzleSlice<'_>,
    goal: Goal,
    stats: &mut Stats,
) -> Vec<Tally> {
    let mut tallies = vec![Tally::default(); puzzles.len()];
    let one_by_one = if puzzles.len() < FEWEST_FOR_LANES || goal.limit == 0 {
        (0..puzzles.len()).collect()
    } else {
        let mut agenda = Agenda::batch(puzzles, &mut tallies, goal, PATIENCE);
        lanes::run(level, &mut agenda);
        stats.guesses += agenda.guesses;
        agenda.stalled
    };
    for index in one_by_one {
        tallies[index] = tally_one(level, puzzles.node(index), goal, stats);
    }
    tallies
}

/// Tallies each puzzle, and writes what `answer` makes of its index and its tally.
pub fn answer_all<T: Send>(
    level: Level,
    threads: usize,
    puzzles: PuzzleSlice<'_>,
    goal: Goal,
    answers: &mut [T],
    answer: impl Fn(usize, &Tally, &mut Stats) -> T + Sync,
) -> Stats {
    // Several chunks for each thread, so that none is left alone with the hard ones.
    let chunks_wanted = if threads == 1 { 1 } else { threads.saturating_mul(8) };
    let size = puzzles.len().div_ceil(chunks_wanted).clamp(1, CHUNK);
    let total = Mutex::new(Stats::default());
    for_each_on_threads(threads, answers.chunks_mut(size).enumerate(), |(number, answers)| {
        let (first, mut stats) = (number * size, Stats::default());
        let chunk = puzzles.slice(first..first + answers.len());
        let tallies = tally_chunk(level, chunk, goal, &mut stats);
        for (index, (slot, tally)) in answers.iter_mut().zip(&tallies).enumerate() {
            *slot = answer(first + index, tally, &mut stats);
        }
        *total.lock().expect("no thread panics with the lock") += stats;
    });
    total.into_inner().expect("no thread panics with the lock")
}
