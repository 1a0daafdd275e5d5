//! Deduction in every lane, box by box.

use fearless_simd::prelude::*;

use super::{Lanes, Nodes};
use crate::solve::rules::{self, ALL_DIGITS};

/// The index in reading order of cell `i` of a box.
#[inline(always)]
pub(super) fn cell_index(band: usize, stack: usize, i: usize) -> usize {
    band * 27 + stack * 3 + i / 3 * 9 + i % 3
}

impl<S: Simd> Nodes<S> {
    /// Sweeps the boxes several times. Returns the lanes in which the last sweep changed no triad,
    /// and those in which every box still has a place for every digit.
    #[inline(always)]
    pub(super) fn sweep(&mut self, times: usize) -> (u64, u64) {
        let none = Lanes::<S>::splat(self.simd, 0);
        let (mut before, mut checksum, mut present) = (none, none, none | ALL_DIGITS);
        for _ in 0..times {
            (before, checksum) = (checksum, none);
            // Along the diagonals: a box then never waits for the one just before it.
            for diagonal in 0..3 {
                for band in 0..3 {
                    let stack = (band + diagonal) % 3;
                    present &= self.sweep_box(band, stack);
                    checksum += rules::checksum(
                        self.row_triads[band][stack],
                        self.column_triads[band][stack],
                    );
                }
            }
        }
        (checksum.simd_eq(before).to_bitmask(), present.simd_eq(ALL_DIGITS).to_bitmask())
    }

    #[inline(always)]
    fn sweep_box(&mut self, band: usize, stack: usize) -> Lanes<S> {
        let (rows, columns) = (&self.row_triads, &self.column_triads);
        let rows = rules::allowed(rows[band][(stack + 1) % 3], rows[band][(stack + 2) % 3]);
        let columns =
            rules::allowed(columns[(band + 1) % 3][stack], columns[(band + 2) % 3][stack]);
        let mut cells = self.load_box(band, stack);
        let present = rules::deduce(self.simd, &mut cells, rows, columns);
        self.store_box(band, stack, &cells);
        present
    }

    #[inline(always)]
    pub(super) fn load_box(&self, band: usize, stack: usize) -> [Lanes<S>; 9] {
        let mut cells = [self.owners; 9];
        for (i, cell) in cells.iter_mut().enumerate() {
            *cell = self.cells[cell_index(band, stack, i)];
        }
        cells
    }

    #[inline(always)]
    pub(super) fn store_box(&mut self, band: usize, stack: usize, cells: &[Lanes<S>; 9]) {
        for (i, &cell) in cells.iter().enumerate() {
            self.cells[cell_index(band, stack, i)] = cell;
        }
        self.row_triads[band][stack] = rules::row_triads(cells);
        self.column_triads[band][stack] = rules::column_triads(cells);
    }
}
