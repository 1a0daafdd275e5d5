//! A board of pencil marks.

use std::{
    fmt,
    ops::{Index, IndexMut},
};

use super::{Cell, DigitSet, Grid};

/// Pencil marks: the digits that each cell may still hold. Index it by [`Cell`].
///
/// ```
/// use ninefold::{Candidates, Cell, Grid};
///
/// let grid: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let marks = Candidates::allowed_by(&grid);
/// assert_eq!(format!("{:?}", marks[Cell::at(0, 2).unwrap()]), "{1, 2, 4}");
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Candidates(pub(crate) [DigitSet; 81]);

impl Candidates {
    /// Every digit in every cell.
    pub const ALL: Self = Self([DigitSet::ALL; 81]);
    /// No digit in any cell.
    pub const EMPTY: Self = Self([DigitSet::EMPTY; 81]);

    /// The marks that a player would write: a filled cell has its own digit, and a blank has every
    /// digit that none of its peers holds.
    pub fn allowed_by(grid: &Grid) -> Self {
        let mut used = [DigitSet::EMPTY; 27];
        for (cell, digit) in grid.digits() {
            cell.houses().iter().for_each(|house| used[house.index()].insert(digit));
        }
        Self::from_fn(|cell| match grid.get(cell) {
            Some(digit) => digit.into(),
            None => {
                cell.houses().iter().fold(DigitSet::ALL, |free, house| free - used[house.index()])
            }
        })
    }

    /// The marks that `marks` gives for each cell.
    #[inline]
    pub fn from_fn(mut marks: impl FnMut(Cell) -> DigitSet) -> Self {
        Self(std::array::from_fn(|index| marks(Cell::from_index(index))))
    }

    /// The grid of the cells that have exactly one candidate.
    pub fn singles(&self) -> Grid {
        Grid(self.0.map(|marks| marks.single().map_or(0, |digit| digit.get())))
    }
}

impl From<&Grid> for Candidates {
    /// A filled cell has its own digit, and a blank has all nine.
    #[inline]
    fn from(grid: &Grid) -> Self {
        Self::from_fn(|cell| grid.get(cell).map_or(DigitSet::ALL, DigitSet::from))
    }
}

impl Index<Cell> for Candidates {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Candidates {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.index()]
    }
}

impl fmt::Debug for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(Cell::all().map(|cell| (cell, self[cell]))).finish()
    }
}
