//! Counts of the work done.

use std::ops::AddAssign;

/// The work that the engine did, from [`Solver::measure`](super::Solver::measure).
///
/// Unlike answers, these figures vary with the instruction set, the batch and the release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// How often deduction ran out and the search split in two.
    pub guesses: u64,
    /// How often guessing stalled and the clause-learning solver was asked.
    pub fallbacks: u64,
    /// The dead ends from which the clause-learning solver learned a clause.
    pub conflicts: u64,
}

impl AddAssign for Stats {
    fn add_assign(&mut self, other: Self) {
        self.guesses += other.guesses;
        self.fallbacks += other.fallbacks;
        self.conflicts += other.conflicts;
    }
}
