//! What a search is asked for, and what it has found.

use super::Outcome;
use crate::Grid;

/// How much is wanted of each puzzle.
#[derive(Clone, Copy, PartialEq)]
pub struct Goal {
    /// A puzzle is done once it has this many solutions.
    pub limit: u64,
    /// Whether the first solution is to be written out.
    pub wants_solution: bool,
    /// Whether it must be the least in reading order.
    pub in_order: bool,
}

impl Goal {
    pub const ANY_SOLUTION: Self = Self { wants_solution: true, ..Self::count(1) };
    pub const LEAST_SOLUTION: Self = Self { in_order: true, ..Self::ANY_SOLUTION };
    pub const OUTCOME: Self = Self { wants_solution: true, ..Self::count(2) };

    pub const fn count(limit: u64) -> Self {
        Self { limit, wants_solution: false, in_order: false }
    }
}

/// What is known of one puzzle's solutions.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// How many were found, at most the limit.
    pub count: u64,
    /// The first one found, if there is one and it was wanted.
    pub first: Grid,
}

impl Tally {
    #[inline(always)]
    pub fn add(&mut self, solutions: u64, goal: Goal) {
        self.count = self.count.saturating_add(solutions).min(goal.limit);
    }

    #[inline]
    pub fn outcome(&self) -> Outcome {
        match self.count {
            0 => Outcome::Unsolvable,
            1 => Outcome::Unique(self.first),
            _ => Outcome::Multiple(self.first),
        }
    }

    pub fn solution(&self) -> Option<Grid> {
        (self.count > 0).then_some(self.first)
    }
}
