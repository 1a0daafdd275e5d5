//! Places on a grid of any size, and beside it.

use derive_more::Display;

/// A cell of a grid of any size. It displays as `r4c12`, counting from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Debug, Display)]
#[display("r{}c{}", row.saturating_add(1), column.saturating_add(1))]
#[debug("{self}")]
pub struct Coord {
    /// From 0 at the top.
    pub row: usize,
    /// From 0 at the left.
    pub column: usize,
}

impl Coord {
    /// The cell in this row and column.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }
}

impl From<crate::Cell> for Coord {
    fn from(cell: crate::Cell) -> Self {
        Self::new(cell.row(), cell.column())
    }
}

/// Whether a cell comes twice.
pub(super) fn has_repeat(cells: &[Coord]) -> bool {
    (1..cells.len()).any(|at| cells[..at].contains(&cells[at]))
}

/// Where a clue stands outside the grid: at one end of a row or a column, numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edge {
    /// Left of this row.
    Left(usize),
    /// Right of this row.
    Right(usize),
    /// Above this column.
    Top(usize),
    /// Below this column.
    Bottom(usize),
}

impl Edge {
    /// The cells of its row or column on a grid of this side, the nearest first.
    pub fn line(self, side: usize) -> Vec<Coord> {
        let cell = |near: usize| match self {
            Self::Left(row) => Coord::new(row, near),
            Self::Right(row) => Coord::new(row, side - 1 - near),
            Self::Top(column) => Coord::new(near, column),
            Self::Bottom(column) => Coord::new(side - 1 - near, column),
        };
        (0..side).map(cell).collect()
    }
}
