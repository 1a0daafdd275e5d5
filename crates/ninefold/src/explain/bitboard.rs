//! Questions about all nine houses of a kind at once, answered by shifting 81 bits.
//!
//! In octal a row is three digits, one for each box that it crosses, with the first row on the right.

use crate::{CellSet, HouseKind};

const ROW: u128 = 0o777;
const COLUMN: u128 = 0o001_001_001_001_001_001_001_001_001;
const BOX: u128 = 0o007_007_007;
const BOX_CORNERS: u128 = 0o000_000_111_000_000_111_000_000_111;

/// Each bit says whether any of three bits, `by` apart and starting with itself, is set.
fn any(x: u128, by: u32) -> u128 {
    x | x >> by | x >> (2 * by)
}

/// The same for two or more of the three.
fn two(x: u128, by: u32) -> u128 {
    x & x >> by | (x | x >> by) & x >> (2 * by)
}

/// The cells of a set that are alone in their house of this kind.
///
/// A house is three runs of three cells. Shifting by the distance between cells, and then by that
/// between runs, gathers "has two or more" into its first cell. Multiplying spreads that back.
#[inline(always)]
pub fn alone(cells: CellSet, kind: HouseKind) -> CellSet {
    let (near, far, firsts, shape) = match kind {
        HouseKind::Row => (1, 3, COLUMN, ROW),
        HouseKind::Column => (9, 27, ROW, COLUMN),
        HouseKind::Box => (1, 9, BOX_CORNERS, BOX),
    };
    let x = cells.bits();
    let crowded = (any(two(x, near), far) | two(any(x, near), far)) & firsts;
    CellSet::from_bits(x & !(crowded * shape))
}

/// The cells of a set that are alone in one or more of their houses.
pub fn alone_anywhere(cells: CellSet) -> CellSet {
    alone(cells, HouseKind::Box) | alone(cells, HouseKind::Row) | alone(cells, HouseKind::Column)
}

/// The first cell of each crossing of a box and a row that holds some of these cells.
pub fn row_crossings(cells: CellSet) -> CellSet {
    CellSet::from_bits(any(cells.bits(), 1) & (COLUMN * 0o111))
}

/// The same for the crossings of a box and a column.
pub fn column_crossings(cells: CellSet) -> CellSet {
    CellSet::from_bits(any(cells.bits(), 9) & (BOX_CORNERS * 0o007))
}

/// Whether a set has two or more cells.
pub fn several(cells: CellSet) -> bool {
    cells.bits() & cells.bits().wrapping_sub(1) != 0
}
