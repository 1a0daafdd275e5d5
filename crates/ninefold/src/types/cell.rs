//! The 81 cells.

use derive_more::Display;

/// One of the 81 cells. It displays as `r4c7`, counting from 1.
///
/// ```
/// let cell = ninefold::Cell::at(3, 6).unwrap();
/// assert_eq!(cell.to_string(), "r4c7");
/// assert_eq!(cell.peers().len(), 20);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Debug, Display)]
#[display("r{}c{}", self.row() + 1, self.column() + 1)]
#[debug("{self}")]
pub struct Cell(u8);

impl Cell {
    /// The cell with this index in reading order, if it is 0 to 80.
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < 81 { Some(Self::from_index(index)) } else { None }
    }

    /// The cell in this row and column, if both are 0 to 8.
    #[inline]
    pub const fn at(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 { Some(Self::from_index(row * 9 + column)) } else { None }
    }

    /// The 81 cells in reading order.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..81).map(Self)
    }

    /// The index in reading order, 0 to 80.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, 0 to 8 from the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// The column, 0 to 8 from the left.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The box, 0 to 8 in reading order.
    #[inline]
    pub const fn box_index(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }
}
