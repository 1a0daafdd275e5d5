//! How solving can end.

use crate::Grid;

/// What a puzzle turned out to be. None of these is an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// It has no solution. Givens that clash count as this.
    Unsolvable,
    /// It has exactly this solution.
    Unique(Grid),
    /// It has several. This is the least in reading order, which plain backtracking finds first.
    Multiple(Grid),
}

impl Outcome {
    /// The solution, or the least of several.
    pub const fn solution(&self) -> Option<Grid> {
        match *self {
            Self::Unsolvable => None,
            Self::Unique(solution) | Self::Multiple(solution) => Some(solution),
        }
    }

    /// The solution, if there is exactly one.
    pub const fn unique(&self) -> Option<Grid> {
        match *self {
            Self::Unique(solution) => Some(solution),
            Self::Unsolvable | Self::Multiple(_) => None,
        }
    }
}
