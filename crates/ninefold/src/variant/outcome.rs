//! How solving can end.

use super::Solution;

/// What a puzzle turned out to be. None of these is an error.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// It has no solution.
    Unsolvable,
    /// It has exactly this solution.
    Unique(Solution),
    /// It has several. This one is the same on every run and machine, and for a classic puzzle it is
    /// the least in reading order.
    Multiple(Solution),
}

impl Outcome {
    /// The solution, or one of several.
    pub const fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Unsolvable => None,
            Self::Unique(solution) | Self::Multiple(solution) => Some(solution),
        }
    }

    /// The solution, if there is exactly one.
    pub const fn unique(&self) -> Option<&Solution> {
        match self {
            Self::Unique(solution) => Some(solution),
            Self::Unsolvable | Self::Multiple(_) => None,
        }
    }
}
