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

use super::rules::{self, ALL_DIGITS, rank};
use crate::{Candidates, Cell, DigitSet, Grid};

/// The lanes that hold a box.
const BOXES: u64 = 0x777;
const NEXT_IN_BAND: [u8; 16] = [1, 2, 0, 3, 5, 6, 4, 7, 9, 10, 8, 11, 13, 14, 12, 15];
const LAST_IN_BAND: [u8; 16] = [2, 0, 1, 3, 6, 4, 5, 7, 10, 8, 9, 11, 14, 12, 13, 15];
const NEXT_IN_STACK: [u8; 16] = [4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15];
const LAST_IN_STACK: [u8; 16] = [8, 9, 10, 11, 0, 1, 2, 3, 4, 5, 6, 7, 12, 13, 14, 15];

/// The candidates of every cell, at some point of a search.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Node([[u16; 16]; 9]);

/// Where deduction leaves a node.
pub enum Settled {
    Dead,
    Solved,
    /// It needs a guess, best made in this cell.
    Open(Cell),
}

/// A cell's vector and lane.
#[inline(always)]
const fn slot(cell: Cell) -> (usize, usize) {
    const SLOTS: [(u8, u8); 81] = {
        let (mut slots, mut cell) = ([(0, 0); 81], 0);
        while cell < 81 {
            let (row, column) = (cell / 9, cell % 9);
            slots[cell as usize] = (row % 3 * 3 + column % 3, row / 3 * 4 + column / 3);
            cell += 1;
        }
        slots
    };
    let (vector, lane) = SLOTS[cell.index()];
    (vector as usize, lane as usize)
}

impl Node {
    #[inline(always)]
    pub fn from_fn(mut candidates: impl FnMut(Cell) -> u16) -> Self {
        let mut node = Self([[0; 16]; 9]);
        for cell in Cell::all() {
            node.set(cell, candidates(cell));
        }
        node
    }

    pub fn new(puzzle: &Candidates) -> Self {
        Self::from_fn(|cell| puzzle[cell].bits())
    }

    #[inline(always)]
    pub fn get(&self, cell: Cell) -> u16 {
        let (vector, lane) = slot(cell);
        self.0[vector][lane]
    }

    #[inline(always)]
    pub fn set(&mut self, cell: Cell, candidates: u16) {
        let (vector, lane) = slot(cell);
        self.0[vector][lane] = candidates;
    }

    pub fn candidates(&self) -> Candidates {
        Candidates::from_fn(|cell| DigitSet::from_bits(self.get(cell)))
    }

    /// Whether the node allows every digit of a full grid.
    pub fn allows(&self, solution: &Grid) -> bool {
        Cell::all().all(|cell| self.get(cell) << 1 >> solution.0[cell.index()] & 1 == 1)
    }

    /// The digits of a solved node.
    #[inline(always)]
    pub fn solution(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for cell in Cell::all() {
            grid.0[cell.index()] = self.get(cell).trailing_zeros() as u8 + 1;
        }
        grid
    }

    /// Deduces all that the rules allow.
    #[inline(always)]
    pub fn settle<S: Simd>(&mut self, simd: S) -> Settled {
        let mut cells = [u16x16::splat(simd, 0); 9];
        for (vector, lanes) in cells.iter_mut().zip(&self.0) {
            *vector = u16x16::from_slice(simd, lanes);
        }
        let (mut rows, mut columns) = (rules::row_triads(&cells), rules::column_triads(&cells));
        let mut checksum = rules::checksum(rows, columns);
        loop {
            let present = rules::deduce(
                simd,
                &mut cells,
                rules::allowed(from(rows, &NEXT_IN_BAND), from(rows, &LAST_IN_BAND)),
                rules::allowed(from(columns, &NEXT_IN_STACK), from(columns, &LAST_IN_STACK)),
            );
            if present.simd_eq(ALL_DIGITS).to_bitmask() != BOXES {
                return Settled::Dead;
            }
            (rows, columns) = (rules::row_triads(&cells), rules::column_triads(&cells));
            let before = std::mem::replace(&mut checksum, rules::checksum(rows, columns));
            if checksum.simd_eq(before).all_true() {
                break;
            }
        }
        for (vector, lanes) in cells.iter().zip(&mut self.0) {
            vector.store_slice(lanes);
        }
        choose(simd, &cells, rows, columns)
    }
}

/// Gives each lane the triads of another box.
#[inline(always)]
fn from<S: Simd>(triads: [u16x16<S>; 3], boxes: &[u8; 16]) -> [u16x16<S>; 3] {
    let bytes = u8x32::from_fn(
        triads[0].simd,
        #[inline(always)]
        |i| boxes[i / 2] * 2 + i as u8 % 2,
    );
    [triads[0].swizzle_dyn(bytes), triads[1].swizzle_dyn(bytes), triads[2].swizzle_dyn(bytes)]
}

#[inline(always)]
fn choose<S: Simd>(
    simd: S,
    cells: &[u16x16<S>; 9],
    mut rows: [u16x16<S>; 3],
    mut columns: [u16x16<S>; 3],
) -> Settled {
    for i in 0..3 {
        (rows[i], columns[i]) = (rows[i].count_ones(), columns[i].count_ones());
    }
    let in_box = rules::checksum(rows, columns) >> 1;
    let along_rows = [from(rows, &NEXT_IN_BAND), from(rows, &LAST_IN_BAND)];
    let along_columns = [from(columns, &NEXT_IN_STACK), from(columns, &LAST_IN_STACK)];
    for i in 0..3 {
        rows[i] += along_rows[0][i] + along_rows[1][i] + in_box;
        columns[i] += along_columns[0][i] + along_columns[1][i];
    }

    let corners = u16x16::from_slice(simd, &[0, 3, 6, 0, 27, 30, 33, 0, 54, 57, 60, 0, 0, 0, 0, 0]);
    let (mut best, mut least) = (u16x16::splat(simd, !0), u16x16::splat(simd, !0));
    for (i, &cell) in cells.iter().enumerate() {
        let openness = (rows[i / 3] + columns[i % 3]) << rank::OPENNESS_SHIFT;
        best = best.min(rank::of(simd, cell, openness) | (i / 3 * 9 + i % 3) as u16);
        least = least.min(cell);
    }
    let best = (best + corners).reduce_min();
    if least.simd_eq(0).to_bitmask() & BOXES != 0 {
        Settled::Dead
    } else if best >= rank::CLOSED {
        Settled::Solved
    } else {
        Settled::Open(Cell::from_index(usize::from(best & rank::CELL)))
    }
}
