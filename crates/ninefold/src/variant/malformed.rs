//! Why a shape, a clue or a rule cannot be part of a puzzle.

use super::Coord;

/// A part of a puzzle makes no sense. A rule that merely cannot be met is no error: the puzzle is
/// then unsolvable.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Malformed {
    /// The side of the grid is not 4 to 25.
    #[error("the grid is {0}×{0}; sizes go from 4×4 to 25×25")]
    Side(usize),
    /// A map of regions is not for a square grid.
    #[error("the regions cover {0} cells, which is no square grid")]
    NotSquare(usize),
    /// A region does not have a cell for each digit.
    #[error("the region at {first} has {cells} cells; expected {side}")]
    #[non_exhaustive]
    Region {
        /// Its first cell.
        first: Coord,
        /// How many cells it has.
        cells: usize,
        /// How many it needs.
        side: usize,
    },
    /// A clue or a rule names a cell that the grid lacks.
    #[error("the {what} has {cell}, which is off the {side}×{side} grid")]
    #[non_exhaustive]
    OffGrid {
        /// The rule's name, or `clue`.
        what: &'static str,
        /// The cell.
        cell: Coord,
        /// The side of the grid.
        side: usize,
    },
    /// Something else is wrong with a clue or a rule.
    #[error("the {what}{} {fault}", at.map(|cell| format!(" at {cell}")).unwrap_or_default())]
    #[non_exhaustive]
    Rule {
        /// The rule's name, or `clue`.
        what: &'static str,
        /// Its first cell, if it has any.
        at: Option<Coord>,
        /// What is wrong, as the end of a sentence.
        fault: &'static str,
    },
    /// Between them, the rules would cover more than this many cells.
    #[error("the puzzle has too many rules: between them they cover more than {0} cells")]
    TooManyRules(usize),
}
