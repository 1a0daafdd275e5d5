//! One search node, with a box in each lane: the quickest way through an easy puzzle.
//!
//! Nine vectors of 16 lanes hold the node, one for each place in a box. A lane is a box, laid out
//! four to a band so that both kinds of neighbour are one shuffle away. Spare lanes stay empty.
//!
//! ```text
//!   lane   0  1  2  ·  4  5  6  ·  8  9 10  ·  ·  ·  ·  ·
//!   box    0  1  2     3  4  5     6  7  8
//! ```

use fearless_simd::{prelude::*, u8x32, u16x16};

use super::{
    deduce::{allowed, column_triads, deduce, row_triads},
    guess::{self, elsewhere},
    vector::{ALL_DIGITS, BOX, NodeCells, candidates_of, corner, value_of},
};
use crate::{Candidates, Cell, DigitSet, Grid};

/// The first cell of each lane's box.
const CORNERS: [u16; 16] = [0, 3, 6, 0, 27, 30, 33, 0, 54, 57, 60, 0, 0, 0, 0, 0];
/// All nine digits in the spare lanes, so that a test of every box can pass there.
const SPARE: [u16; 16] = {
    const X: u16 = ALL_DIGITS;
    [0, 0, 0, X, 0, 0, 0, X, 0, 0, 0, X, X, X, X, X]
};

/// For each lane, the lane of a box in line with it. Spare lanes take any spare lane.
type Neighbours = [u8; 16];
const IN_BAND: [Neighbours; 2] = [
    [1, 2, 0, 7, 5, 6, 4, 3, 9, 10, 8, 11, 12, 13, 14, 15],
    [2, 0, 1, 7, 6, 4, 5, 3, 10, 8, 9, 11, 12, 13, 14, 15],
];
const IN_STACK: [Neighbours; 2] = [
    [4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15],
    [8, 9, 10, 11, 0, 1, 2, 3, 4, 5, 6, 7, 12, 13, 14, 15],
];

/// The candidates of every cell, at some point of a search.
#[derive(Clone, Copy)]
pub struct Node([[u16; 16]; 9]);

/// Where deduction leaves a node.
pub enum Settled {
    Dead,
    Solved,
    /// It needs a guess, best made in this cell.
    Open(Cell),
}

/// Visits each cell's index in reading order, its vector and its lane.
#[inline(always)]
fn for_each_cell(mut visit: impl FnMut(usize, usize, usize)) {
    for band in 0..3 {
        for stack in 0..3 {
            for (vector, offset) in BOX.into_iter().enumerate() {
                visit(corner(band, stack) + offset, vector, 4 * band + stack);
            }
        }
    }
}

/// A cell's vector and lane.
#[inline(always)]
const fn place(cell: Cell) -> (usize, usize) {
    let (row, column) = (cell.row(), cell.column());
    (row % 3 * 3 + column % 3, row / 3 * 4 + column / 3)
}

impl Node {
    /// The node with these candidates at each index in reading order.
    #[inline(always)]
    fn from_fn(candidates: impl Fn(usize) -> u16) -> Self {
        let mut node = Self([[0; 16]; 9]);
        for_each_cell(|index, vector, lane| node.0[vector][lane] = candidates(index));
        node
    }

    pub fn from_grid(grid: &Grid) -> Self {
        // A table is quicker than the arithmetic here, as the scattered stores do not vectorise.
        let table: [u16; 16] = std::array::from_fn(|value| candidates_of(value as u8));
        Self::from_fn(|index| table[usize::from(grid.0[index] & 15)])
    }

    pub fn from_candidates(marks: &Candidates) -> Self {
        Self::from_fn(|index| marks.0[index].bits())
    }

    pub fn from_cells(cells: NodeCells) -> Self {
        Self::from_fn(|index| cells[index])
    }

    pub fn cells(&self) -> NodeCells {
        let mut cells = [0; 81];
        for_each_cell(|index, vector, lane| cells[index] = self.0[vector][lane]);
        cells
    }

    pub fn candidates(&self) -> Candidates {
        Candidates(self.cells().map(DigitSet::from_bits))
    }

    /// The digits of a solved node.
    #[inline(always)]
    pub fn solution(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for_each_cell(|index, vector, lane| grid.0[index] = value_of(self.0[vector][lane]));
        grid
    }

    #[inline(always)]
    pub fn get(&self, cell: Cell) -> u16 {
        let (vector, lane) = place(cell);
        self.0[vector][lane]
    }

    #[inline(always)]
    pub fn set(&mut self, cell: Cell, candidates: u16) {
        let (vector, lane) = place(cell);
        self.0[vector][lane] = candidates;
    }

    /// Takes the lowest candidate out of a cell, and returns the node in which the cell has only that.
    #[inline(always)]
    pub fn split<S: Simd>(&mut self, simd: S, cell: Cell) -> Self {
        // Whole vectors are stored, as the next load would have to wait for the store of one lane.
        let offsets = u16x16::splat(simd, cell.index() as u16) - u16x16::from_slice(simd, &CORNERS);
        let mut guess = Self([[0; 16]; 9]);
        for (vector, offset) in BOX.into_iter().enumerate() {
            let cells = u16x16::from_slice(simd, &self.0[vector]);
            let (lowest, rest) = guess::split_lanes(cells, guess::if_equal(offsets, offset as u16));
            lowest.store_slice(&mut guess.0[vector]);
            rest.store_slice(&mut self.0[vector]);
        }
        guess
    }

    /// Each cell's candidates in either node.
    pub fn union(mut self, other: &Self) -> Self {
        let lanes = self.0.as_flattened_mut().iter_mut();
        lanes.zip(other.0.as_flattened()).for_each(|(own, other)| *own |= other);
        self
    }

    /// Whether the node allows every digit of a full grid.
    pub fn allows(&self, solution: &Grid) -> bool {
        self.union(&Self::from_grid(solution)).0 == self.0
    }

    /// Deduces all that the rules allow.
    #[inline(always)]
    pub fn settle<S: Simd>(&mut self, simd: S) -> Settled {
        let spare = u16x16::from_slice(simd, &SPARE);
        let mut cells = [spare; 9];
        for (vector, lanes) in cells.iter_mut().zip(&self.0) {
            *vector = u16x16::from_slice(simd, lanes);
        }
        let (mut rows, mut columns) = (row_triads(&cells), column_triads(&cells));
        let mut sum = checksum(rows, columns);
        let twice = loop {
            let seen = deduce(
                &mut cells,
                allowed(from(rows, &IN_BAND[0]), from(rows, &IN_BAND[1])),
                allowed(from(columns, &IN_STACK[0]), from(columns, &IN_STACK[1])),
            )
            .seen;
            if !(seen.once | spare).simd_eq(ALL_DIGITS).all_true() {
                return Settled::Dead;
            }
            (rows, columns) = (row_triads(&cells), column_triads(&cells));
            let before = std::mem::replace(&mut sum, checksum(rows, columns));
            if sum.simd_eq(before).all_true() {
                break seen.twice;
            }
        };
        let mut least = cells[0];
        for (&vector, lanes) in cells.iter().zip(&mut self.0) {
            least = least.min(vector);
            vector.store_slice(lanes);
        }
        if (least | spare).simd_eq(0).any_true() {
            Settled::Dead
        } else if twice.simd_eq(0).all_true() {
            Settled::Solved
        } else {
            Settled::Open(choose(simd, &cells, rows, columns))
        }
    }
}

/// Triads only lose digits, so this sum stays the same only while they all do.
#[inline(always)]
fn checksum<S: Simd>(rows: [u16x16<S>; 3], columns: [u16x16<S>; 3]) -> u16x16<S> {
    rows[0] + rows[1] + rows[2] + columns[0] + columns[1] + columns[2]
}

#[inline(always)]
fn choose<S: Simd>(
    simd: S,
    cells: &[u16x16<S>; 9],
    rows: [u16x16<S>; 3],
    columns: [u16x16<S>; 3],
) -> Cell {
    let rows = elsewhere(from(rows, &IN_BAND[0]), from(rows, &IN_BAND[1]));
    let columns = elsewhere(from(columns, &IN_STACK[0]), from(columns, &IN_STACK[1]));
    let ranks = guess::best_in_box(cells, rows, columns) + u16x16::from_slice(simd, &CORNERS);
    Cell::from_index(usize::from(ranks.reduce_max() & guess::CELL))
}

/// Gives each lane the three sets of another box.
#[inline(always)]
fn from<S: Simd>([a, b, c]: [u16x16<S>; 3], boxes: &Neighbours) -> [u16x16<S>; 3] {
    let bytes = u8x32::from_fn(
        a.simd,
        #[inline(always)]
        |i| boxes[i / 2] * 2 + i as u8 % 2,
    );
    [a.swizzle_dyn(bytes), b.swizzle_dyn(bytes), c.swizzle_dyn(bytes)]
}
