//! Between boards, which lie cell by cell in memory, and lanes, which hold one cell of many boards.

use fearless_simd::prelude::*;

use super::{Lanes, MAX_LANES, Nodes, Stack, Tally, members, stack::OWNERS};
use crate::{
    Grid,
    solve::{puzzle::Puzzles, rules},
};

/// A square of as many vectors as a vector has lanes; the rest is unused.
type Square<S> = [Lanes<S>; MAX_LANES];

/// Up to this many solutions are quicker read out cell by cell than transposed.
const FEW: u32 = 3;

/// Where the runs of `width` cells that cover a board start. The last overlaps the one before.
#[inline(always)]
fn runs(width: usize) -> impl Iterator<Item = usize> {
    (0..81).step_by(width).map(move |start| start.min(81 - width))
}

#[inline(always)]
fn transpose<S: Simd>(rows: &mut Square<S>) {
    let half = Lanes::<S>::LEN / 2;
    for _ in 0..Lanes::<S>::LEN.ilog2() {
        let old = *rows;
        for i in 0..half {
            (rows[2 * i], rows[2 * i + 1]) = old[i].interleave(old[i + half]);
        }
    }
}

/// The candidates of a vector's worth of cells of a grid.
#[inline(always)]
fn candidates<S: Simd>(simd: S, grid: &Grid, start: usize) -> Lanes<S> {
    const LOW: [u8; 16] = [0xFF, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
    const HIGH: [u8; 16] = [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0];
    let values = &grid.0[start..][..Lanes::<S>::LEN];
    let values = Lanes::<S>::from_fn(
        simd,
        #[inline(always)]
        |i| values[i].into(),
    );
    rules::look_up(simd, &LOW, values) & 0xFF | rules::look_up(simd, &HIGH, values) << 8
}

/// Pushes up to a vector's worth of puzzles, from `first` on. Returns how many.
#[inline(always)]
pub(super) fn push_puzzles<S: Simd>(
    simd: S,
    puzzles: Puzzles<'_>,
    first: usize,
    stack: &mut Stack,
) -> usize {
    let (width, top) = (Lanes::<S>::LEN, stack.len());
    let taken = width.min(puzzles.len() - first);
    let mut square = [Lanes::<S>::splat(simd, 0); MAX_LANES];
    for start in runs(width) {
        for (row, puzzle) in square.iter_mut().zip(first..first + taken) {
            *row = match puzzles {
                Puzzles::Grids(grids) => candidates(simd, &grids[puzzle], start),
                Puzzles::Marks(marks) => {
                    let cells = &marks[puzzle].0[start..][..width];
                    Lanes::<S>::from_fn(
                        simd,
                        #[inline(always)]
                        |i| cells[i].bits(),
                    )
                }
            };
        }
        transpose::<S>(&mut square);
        for (i, cell) in square[..width].iter().enumerate() {
            cell.store_slice(stack.slots::<S>(start + i, top));
        }
    }
    let owners = Lanes::<S>::from_fn(simd, |lane| lane as u16) + first as u16;
    owners.store_slice(stack.slots::<S>(OWNERS, top));
    stack.set_len(top + taken);
    taken
}

impl<S: Simd> Nodes<S> {
    /// Writes the digits of some solved lanes to their owners' tallies.
    #[inline(always)]
    pub(super) fn write_solutions(&self, lanes: u64, tallies: &mut [Tally]) {
        if lanes.count_ones() <= FEW {
            for lane in members(lanes) {
                let solution = &mut tallies[usize::from(self.owners[lane])].first;
                for (value, cell) in solution.0.iter_mut().zip(&self.cells) {
                    *value = u32::from(cell[lane]).trailing_zeros() as u8 + 1;
                }
            }
            return;
        }
        // Digits are bytes, so a lane carries two cells at a time.
        let width = Lanes::<S>::LEN;
        let mut square = [self.owners; MAX_LANES];
        for start in runs(2 * width) {
            for (row, pair) in square.iter_mut().zip(self.cells[start..][..2 * width].chunks(2)) {
                *row = ((pair[0] - 1).count_ones() | (pair[1] - 1).count_ones() << 8) + 0x0101;
            }
            transpose::<S>(&mut square);
            for lane in members(lanes) {
                let solution = &mut tallies[usize::from(self.owners[lane])].first;
                square[lane].to_bytes().store_slice(&mut solution.0[start..][..2 * width]);
            }
        }
    }
}
