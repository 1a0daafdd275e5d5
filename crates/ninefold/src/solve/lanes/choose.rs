//! Where each lane would guess.

use fearless_simd::prelude::*;

use super::{Lanes, Nodes, sweep::cell_index};
use crate::solve::rules::rank;

pub(super) struct Choice<S: Simd> {
    /// The index of each lane's best cell.
    pub cells: Lanes<S>,
    /// The lanes in which some cell has no candidate.
    pub with_empty_cell: u64,
    /// The lanes in which no cell has two.
    pub all_closed: u64,
}

impl<S: Simd> Nodes<S> {
    #[inline(always)]
    pub(super) fn choose(&self) -> Choice<S> {
        let none = Lanes::<S>::splat(self.simd, 0);
        let (mut rows, mut columns, mut boxes) = ([[none; 3]; 3], [[none; 3]; 3], [[none; 3]; 3]);
        for band in 0..3 {
            for stack in 0..3 {
                for i in 0..3 {
                    let row = self.row_triads[band][stack][i].count_ones();
                    let column = self.column_triads[band][stack][i].count_ones();
                    rows[band][i] += row;
                    columns[stack][i] += column;
                    boxes[band][stack] += row + column;
                }
            }
        }

        let (mut best, mut least) = (!none, !none);
        for band in 0..3 {
            for stack in 0..3 {
                let mut best_in_box = !none;
                for (i, cell) in self.load_box(band, stack).into_iter().enumerate() {
                    let openness = ((rows[band][i / 3] + (boxes[band][stack] >> 1))
                        << rank::OPENNESS_SHIFT)
                        + (columns[stack][i % 3] << rank::OPENNESS_SHIFT);
                    let rank = rank::of(self.simd, cell, openness) | cell_index(0, 0, i) as u16;
                    best_in_box = best_in_box.min(rank);
                    least = least.min(cell);
                }
                best = best.min(best_in_box + cell_index(band, stack, 0) as u16);
            }
        }
        Choice {
            cells: best & rank::CELL,
            with_empty_cell: least.simd_eq(0).to_bitmask(),
            all_closed: best.simd_ge(rank::CLOSED).to_bitmask(),
        }
    }
}
