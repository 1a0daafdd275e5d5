//! Deduction in every lane, box by box.

use fearless_simd::prelude::*;

use super::layout::{Lanes, OWNERS, Rows};
use crate::solve::{
    deduce::{allowed, checksum, column_triads, deduce, row_triads},
    vector::{ALL_DIGITS, BOX, corner, gather},
};

/// Sweeps in a step. With two or four the engine is a little slower.
const SWEEPS: usize = 3;

/// The triads of each box, by band and then stack.
pub struct Sweeper<S: Simd> {
    rows: [[[Lanes<S>; 3]; 3]; 3],
    columns: [[[Lanes<S>; 3]; 3]; 3],
}

/// Sets of lanes, after a step's sweeps.
pub struct Swept {
    /// No contradiction has shown.
    pub alive: u64,
    /// The last sweep changed no triad.
    pub settled: u64,
    /// No box has two places for a digit.
    pub full: u64,
}

/// What one sweep has seen in the boxes so far.
#[derive(Clone, Copy)]
struct Summary<S: Simd> {
    in_every_box: Lanes<S>,
    twice_in_some_box: Lanes<S>,
    checksum: Lanes<S>,
}

impl<S: Simd> Sweeper<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let triads = [[[Lanes::<S>::splat(simd, 0); 3]; 3]; 3];
        Self { rows: triads, columns: triads }
    }

    #[inline(always)]
    pub fn sweep(&mut self, nodes: &mut Rows<S>) -> Swept {
        for band in 0..3 {
            for stack in 0..3 {
                self.set_triads(band, stack, &gather(nodes, corner(band, stack), &BOX));
            }
        }
        let none = Lanes::<S>::splat(nodes[0].token(), 0);
        let blank = Summary::<S> { in_every_box: !none, twice_in_some_box: none, checksum: none };
        let (mut before, mut last) = (blank, blank);
        for _ in 0..SWEEPS {
            (before, last) = (last, blank);
            // Along the diagonals, so that a box seldom waits for the one just before it.
            for a in 0..3 {
                let (b, c) = ((a + 1) % 3, (a + 2) % 3);
                self.sweep_box(nodes, [0, 1, 2], [a, b, c], &mut last);
                self.sweep_box(nodes, [1, 2, 0], [b, c, a], &mut last);
                self.sweep_box(nodes, [2, 0, 1], [c, a, b], &mut last);
            }
        }
        let mut least = !none;
        for &cell in &nodes[..OWNERS] {
            least = least.min(cell);
        }
        Swept {
            alive: (last.in_every_box.simd_eq(ALL_DIGITS) & least.simd_ne(0)).to_bitmask(),
            settled: last.checksum.simd_eq(before.checksum).to_bitmask(),
            full: last.twice_in_some_box.simd_eq(0).to_bitmask(),
        }
    }

    /// Sweeps the box in the first band and the first stack. The others are those in line with it.
    #[inline(always)]
    fn sweep_box(
        &mut self,
        nodes: &mut Rows<S>,
        bands: [usize; 3],
        stacks: [usize; 3],
        summary: &mut Summary<S>,
    ) {
        let (band, stack) = (bands[0], stacks[0]);
        let rows = allowed(self.rows[band][stacks[1]], self.rows[band][stacks[2]]);
        let columns = allowed(self.columns[bands[1]][stack], self.columns[bands[2]][stack]);
        let mut cells = gather(nodes, corner(band, stack), &BOX);
        let seen = deduce(&mut cells, rows, columns);
        for (offset, cell) in BOX.into_iter().zip(cells) {
            nodes[corner(band, stack) + offset] = cell;
        }
        self.set_triads(band, stack, &cells);
        summary.in_every_box &= seen.once;
        summary.twice_in_some_box |= seen.twice;
        summary.checksum += checksum(self.rows[band][stack], self.columns[band][stack]);
    }

    #[inline(always)]
    fn set_triads(&mut self, band: usize, stack: usize, cells: &[Lanes<S>; 9]) {
        self.rows[band][stack] = row_triads(cells);
        self.columns[band][stack] = column_triads(cells);
    }
}
