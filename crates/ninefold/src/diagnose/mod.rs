//! What is right or wrong with a puzzle, and with a player's work on it.
//!
//! Each finding comes from asking the engine about boards that differ from the puzzle in one cell,
//! many boards to a batch:
//!
//! | Finding | The cell is | The question |
//! |---|---|---|
//! | redundant clue | forbidden its digit | is there no solution? |
//! | undecided cell | forbidden its digit in one known solution | is there a solution? |
//! | suspect clue | cleared | is there a solution? |
//! | fix | given another digit | is there exactly one? |
//!
//! The answers are facts about the puzzle, so they do not depend on how the engine searches.
//! Only the order of `slips` is a guess.

mod clash;
mod diagnosis;
mod edits;
mod mistakes;
mod multiple;
mod partial_marks;
mod slips;
mod unique;
mod unsolvable;

use crate::{Puzzle, Solver};
pub use clash::Clash;
pub use diagnosis::{Diagnosis, Fix};
pub use mistakes::Mistakes;
pub use slips::{Slip, SlipKind};

/// How many puzzles share a batch of questions: enough to fill the lanes, in little memory.
const BATCH: usize = 256;

impl Solver {
    /// Says what is right or wrong with a puzzle, counting solutions up to `limit` (at least 2).
    pub fn diagnose(&self, puzzle: &impl Puzzle, limit: u64) -> Diagnosis {
        self.diagnose_many(std::slice::from_ref(puzzle), limit).remove(0)
    }

    /// [`diagnose`](Self::diagnose) for each puzzle, in order, and faster than a call for each.
    pub fn diagnose_many<P: Puzzle>(&self, puzzles: &[P], limit: u64) -> Vec<Diagnosis> {
        let limit = limit.max(2);
        let mut diagnoses = Vec::with_capacity(puzzles.len());
        for batch in puzzles.chunks(BATCH) {
            let counts = self.count_many(batch, limit);
            let counted = || batch.iter().map(P::to_candidates).zip(counts.iter().copied());
            let puzzles = counted().filter(|&(_, count)| count == 1).map(|(puzzle, _)| puzzle);
            let mut unique = unique::diagnose(self, puzzles).into_iter();
            diagnoses.extend(counted().filter_map(|(puzzle, count)| match count {
                0 => Some(unsolvable::diagnose(self, &puzzle)),
                1 => unique.next(),
                _ => Some(multiple::diagnose(self, &puzzle, count, limit)),
            }));
        }
        diagnoses
    }
}
