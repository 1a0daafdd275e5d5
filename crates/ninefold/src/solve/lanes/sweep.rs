//! Deduction in every lane, box by box.

use fearless_simd::prelude::*;

use super::layout::{Lanes, OWNERS, Rows};
use crate::solve::{
    deduce::{Deduced, allowed, column_triads, deduce, row_triads},
    vector::{ALL_DIGITS, BOX, corner, gather},
};

/// Sweeps in a step. Two are no faster, and four are slower.
const SWEEPS: usize = 3;

/// The triads of each box, by band and then stack.
pub struct Triads<S: Simd> {
    pub rows: [[[Lanes<S>; 3]; 3]; 3],
    pub columns: [[[Lanes<S>; 3]; 3]; 3],
}

/// Sets of lanes, after a step's sweeps.
pub struct Swept {
    /// No contradiction has shown.
    pub alive: u64,
    /// The last sweep placed no digit. So a live node is full or has an open cell.
    pub settled: u64,
    /// No box has two places for a digit. A live node is then solved: the last box swept in each
    /// band and stack was checked against the other two as they are now.
    pub full: u64,
}

/// What one sweep has seen in the boxes so far.
#[derive(Clone, Copy)]
struct Summary<S: Simd> {
    in_every_box: Lanes<S>,
    twice_in_some_box: Lanes<S>,
    /// The sum of the boxes' placed digits, which grows with each new one.
    taken: Lanes<S>,
}

impl<S: Simd> Triads<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let triads = [[[Lanes::<S>::splat(simd, 0); 3]; 3]; 3];
        Self { rows: triads, columns: triads }
    }

    #[inline(always)]
    pub fn sweep(&mut self, nodes: &mut Rows<S>) -> Swept {
        self.set_all(nodes);
        let none = Lanes::<S>::splat(nodes[0].token(), 0);
        let blank = Summary::<S> { in_every_box: !none, twice_in_some_box: none, taken: none };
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
            settled: last.taken.simd_eq(before.taken).to_bitmask(),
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
        let mut cells = gather(nodes, corner(band, stack));
        let Deduced { seen, taken } = deduce(&mut cells, rows, columns);
        for (offset, cell) in BOX.into_iter().zip(cells) {
            nodes[corner(band, stack) + offset] = cell;
        }
        self.set(band, stack, &cells);
        summary.in_every_box &= seen.once;
        summary.twice_in_some_box |= seen.twice;
        summary.taken += taken;
    }

    #[inline(always)]
    pub fn set_all(&mut self, cells: &[Lanes<S>]) {
        for band in 0..3 {
            for stack in 0..3 {
                self.set(band, stack, &gather(cells, corner(band, stack)));
            }
        }
    }

    #[inline(always)]
    fn set(&mut self, band: usize, stack: usize, cells: &[Lanes<S>; 9]) {
        self.rows[band][stack] = row_triads(cells);
        self.columns[band][stack] = column_triads(cells);
    }
}
