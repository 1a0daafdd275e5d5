//! Rows, columns and boxes, and which cells share them.

use derive_more::Display;

use super::{Cell, CellSet};

/// The three shapes of house. Displays as `row`, `column` or `box`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[display("{}", ["row", "column", "box"][*self as usize])]
pub enum HouseKind {
    /// Nine cells across.
    Row,
    /// Nine cells down.
    Column,
    /// Three cells by three.
    Box,
}

/// Nine cells that hold each digit once: a row, a column or a box. It displays as `row 4`,
/// counting from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Debug, Display)]
#[display("{} {}", self.kind(), self.index_in_kind() + 1)]
#[debug("{self}")]
pub struct House(u8);

static CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 81 * 3 {
        let house = Cell::from_index(index / 3).houses()[index % 3].index();
        cells[house] = CellSet::from_bits(cells[house].bits() | 1 << (index / 3));
        index += 1;
    }
    cells
};

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [a, b, c] = Cell::from_index(index).houses();
        let seen = a.cells().bits() | b.cells().bits() | c.cells().bits();
        peers[index] = CellSet::from_bits(seen & !(1 << index));
        index += 1;
    }
    peers
};

impl House {
    /// The house with this place among those of its kind, if that is 0 to 8.
    #[inline]
    pub const fn new(kind: HouseKind, index_in_kind: usize) -> Option<Self> {
        if index_in_kind < 9 {
            Some(Self::from_index(kind as usize * 9 + index_in_kind))
        } else {
            None
        }
    }

    /// The 27 houses: rows, then columns, then boxes.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..27).map(Self)
    }

    /// Whether this is a row, a column or a box.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.0 {
            0..9 => HouseKind::Row,
            9..18 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    /// The place among the houses of its kind, 0 to 8.
    #[inline]
    pub const fn index_in_kind(self) -> usize {
        self.index() % 9
    }

    /// The place in [`House::all`], for indexing an array of 27.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The nine cells.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 27);
        Self(index as u8)
    }
}

impl Cell {
    /// The house of this kind that holds the cell.
    #[inline]
    pub const fn house(self, kind: HouseKind) -> House {
        let number = match kind {
            HouseKind::Row => self.row(),
            HouseKind::Column => self.column(),
            HouseKind::Box => self.box_index(),
        };
        House::from_index(kind as usize * 9 + number)
    }

    /// The cell's row, column and box.
    #[inline]
    pub const fn houses(self) -> [House; 3] {
        [self.house(HouseKind::Row), self.house(HouseKind::Column), self.house(HouseKind::Box)]
    }

    /// The 20 other cells that share a house with this one.
    #[inline]
    pub const fn peers(self) -> CellSet {
        PEERS[self.index()]
    }
}
