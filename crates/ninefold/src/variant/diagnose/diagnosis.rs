//! What a diagnosis finds, as data.

use super::{Clash, Clue, Fix};
use crate::variant::Coord;

/// Whether a puzzle has exactly one solution and, if not, why and how to mend it. Clues are listed as
/// [`Variant::clues`](crate::variant::Variant::clues) lists them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Diagnosis {
    /// There is exactly one solution.
    #[non_exhaustive]
    Unique {
        /// The number of given digits.
        givens: usize,
        /// The first of them that could be cleared with the solution staying unique.
        /// [`Solver::unneeded_clues`](crate::Solver::unneeded_clues) finds them all, and the rules too.
        redundant: Option<Coord>,
    },
    /// There are several solutions.
    #[non_exhaustive]
    Multiple {
        /// How many, up to the limit.
        solutions: u64,
        /// Whether counting stopped at the limit, so that there may be more.
        limit_reached: bool,
        /// The cells that are not the same in all the solutions, counted or not.
        undecided: Vec<Coord>,
        /// Every single added given that leaves exactly one solution.
        fixes: Vec<Fix>,
    },
    /// No givens clash, and yet there is no solution.
    #[non_exhaustive]
    Unsolvable {
        /// Every clue whose removal makes the puzzle solvable. If just one is wrong, it is among these.
        suspects: Vec<Clue>,
        /// Every change to one clue that leaves exactly one solution. Of a sum that could have over a
        /// thousand totals, some may be missed.
        fixes: Vec<Fix>,
        /// When there are no suspects, a minimal set of clues that cannot hold together. If that is
        /// empty too, the regions alone have no solution.
        incompatible: Vec<Clue>,
    },
    /// A digit is given twice where it may not repeat.
    #[non_exhaustive]
    Conflict {
        /// Every clash, as [`Variant::clashes`](crate::variant::Variant::clashes) lists them.
        clashes: Vec<Clash>,
        /// Every clue whose removal makes the puzzle solvable.
        suspects: Vec<Clue>,
        /// Every change to one clue that leaves exactly one solution.
        fixes: Vec<Fix>,
    },
}

impl Diagnosis {
    /// The changes to one clue that make the puzzle unique. A unique puzzle needs none.
    pub fn fixes(&self) -> &[Fix] {
        match self {
            Self::Unique { .. } => &[],
            Self::Multiple { fixes, .. }
            | Self::Unsolvable { fixes, .. }
            | Self::Conflict { fixes, .. } => fixes,
        }
    }
}
