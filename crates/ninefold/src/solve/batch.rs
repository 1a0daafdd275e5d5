//! Many puzzles at once: through the lanes, in chunks, over threads.

use std::sync::Mutex;

use fearless_simd::Level;

use super::{
    Stats,
    lanes::{self, Agenda},
    least::least,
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
/// Guessing in reading order is blind, so a puzzle that needs more guesses than this goes to `least`.
const PATIENCE_IN_ORDER: u64 = 128;

pub fn tally_one(level: Level, puzzle: Node, goal: Goal, stats: &mut Stats) -> Tally {
    let (mut search, mut tally) = (Search::new(level, puzzle), Tally::default());
    search.count(&mut tally, goal, u64::MAX);
    *stats += search.stats();
    tally
}

/// Tallies the puzzles at these indexes in the lanes, and returns those that it leaves unfinished.
fn tally_in_lanes(
    level: Level,
    puzzles: PuzzleSlice<'_>,
    queue: &[usize],
    tallies: &mut [Tally],
    goal: Goal,
    stats: &mut Stats,
) -> Vec<usize> {
    if queue.len() < FEWEST_FOR_LANES || goal.limit == 0 {
        return queue.to_vec();
    }
    let patience = if goal.in_order { PATIENCE_IN_ORDER } else { PATIENCE };
    let mut agenda = Agenda::batch(puzzles, queue, tallies, goal, patience);
    lanes::run(level, &mut agenda);
    stats.guesses += agenda.guesses;
    agenda.stalled
}

fn tally_chunk(
    level: Level,
    puzzles: PuzzleSlice<'_>,
    goal: Goal,
    stats: &mut Stats,
) -> Vec<Tally> {
    let mut tallies = vec![Tally::default(); puzzles.len()];
    let all: Vec<_> = (0..puzzles.len()).collect();
    for index in tally_in_lanes(level, puzzles, &all, &mut tallies, goal, stats) {
        tallies[index] = tally_one(level, puzzles.node(index), goal, stats);
    }
    if goal == Goal::OUTCOME {
        keep_least(level, puzzles, &mut tallies, stats);
    }
    tallies
}

/// Gives each puzzle that has several solutions its least, by a second search in reading order.
fn keep_least(level: Level, puzzles: PuzzleSlice<'_>, tallies: &mut [Tally], stats: &mut Stats) {
    let several: Vec<_> = (0..tallies.len()).filter(|&index| tallies[index].count > 1).collect();
    // The lanes count from 0. A puzzle that they leave keeps its old solution, for `least` to lower.
    several.iter().for_each(|&index| tallies[index].count = 0);
    for index in tally_in_lanes(level, puzzles, &several, tallies, Goal::LEAST_SOLUTION, stats) {
        tallies[index].first = least(level, puzzles.node(index), tallies[index].first, stats);
    }
    several.iter().for_each(|&index| tallies[index].count = 2);
}

/// Tallies each puzzle, and writes what `answer` makes of its tally.
pub fn answer_all<T: Send>(
    level: Level,
    threads: usize,
    puzzles: PuzzleSlice<'_>,
    goal: Goal,
    answers: &mut [T],
    answer: impl Fn(&Tally) -> T + Sync,
) -> Stats {
    // Several chunks for each thread, so that none is left alone with the hard ones.
    let chunks_wanted = if threads == 1 { 1 } else { threads.saturating_mul(8) };
    let size = puzzles.len().div_ceil(chunks_wanted).clamp(1, CHUNK);
    let total = Mutex::new(Stats::default());
    for_each_on_threads(threads, answers.chunks_mut(size).enumerate(), |(number, answers)| {
        let (first, mut stats) = (number * size, Stats::default());
        let chunk = puzzles.slice(first..first + answers.len());
        let tallies = tally_chunk(level, chunk, goal, &mut stats);
        for (slot, tally) in answers.iter_mut().zip(&tallies) {
            *slot = answer(tally);
        }
        *total.lock().expect("no thread panics with the lock") += stats;
    });
    total.into_inner().expect("no thread panics with the lock")
}
