//! What a diagnosis finds, as data.

use super::Clash;
use crate::{Cell, CellSet, Digit};

/// Whether a puzzle has exactly one solution and, if not, why and how to mend it.
///
/// In a pencil-mark puzzle, each cell that lacks some candidate counts as one clue, and to clear
/// it is to allow it all nine.
///
/// The crate's guide has [an example](crate#finding-a-mistyped-clue).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Diagnosis {
    /// There is exactly one solution.
    #[non_exhaustive]
    Unique {
        /// The number of clues.
        clues: usize,
        /// The first clue that could be cleared with the solution staying unique. The puzzle is
        /// *minimal* if there is none.
        redundant: Option<Cell>,
    },
    /// There are several solutions.
    #[non_exhaustive]
    Multiple {
        /// How many, up to the limit.
        solutions: u64,
        /// Whether counting stopped at the limit, so that there may be more.
        limit_reached: bool,
        /// The cells that are not the same in all the solutions, counted or not.
        undecided: CellSet,
        /// Every single added clue that leaves exactly one solution.
        fixes: Vec<Fix>,
    },
    /// No clues clash, and yet there is no solution.
    #[non_exhaustive]
    Unsolvable {
        /// Every clue whose removal makes the board solvable. If just one clue is wrong, it is
        /// among these.
        suspects: CellSet,
        /// Every change to one cell that leaves exactly one solution.
        fixes: Vec<Fix>,
        /// When there are no suspects, a minimal set of clues that cannot hold together: alone on
        /// a board they have no solution, and without any one of them the rest do. Otherwise empty.
        incompatible: CellSet,
    },
    /// Some house holds a digit twice.
    #[non_exhaustive]
    Conflict {
        /// Every clash, as [`Grid::clashes`](crate::Grid::clashes) lists them.
        clashes: Vec<Clash>,
        /// Every clue whose removal makes the board solvable.
        suspects: CellSet,
        /// Every change to one cell that leaves exactly one solution.
        fixes: Vec<Fix>,
    },
}

/// A change to one cell that gives a puzzle exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Fix {
    /// The cell to change.
    pub cell: Cell,
    /// The digit to write there, or `None` to clear it.
    pub digit: Option<Digit>,
}

impl Diagnosis {
    /// The changes to one cell that make the puzzle unique, by cell and then by digit. A unique
    /// puzzle needs none.
    pub fn fixes(&self) -> &[Fix] {
        match self {
            Self::Unique { .. } => &[],
            Self::Multiple { fixes, .. }
            | Self::Unsolvable { fixes, .. }
            | Self::Conflict { fixes, .. } => fixes,
        }
    }
}
