//! The two kinds of puzzle, and how the engine takes them in.

use fearless_simd::{prelude::*, u8x16, u16x16};

use super::{
    node::Node,
    vector::{NodeCells, candidates_of},
};
use crate::{Candidates, Grid};

/// Something to solve: a [`Grid`] of givens, or [`Candidates`] that limit each cell.
///
/// This trait is sealed.
pub trait Puzzle: Sealed + Copy + Send + Sync {
    /// The digits that the puzzle allows in each cell, before any deduction.
    fn to_candidates(&self) -> Candidates;
}

pub trait Sealed: Sized {
    fn batch(puzzles: &[Self]) -> PuzzleSlice<'_>;

    /// Whether a full grid keeps every clue.
    fn allows(&self, grid: &Grid) -> bool;
}

/// A slice of either kind of puzzle. An enum, so that the engine is compiled once, in this crate.
#[derive(Clone, Copy)]
pub enum PuzzleSlice<'a> {
    Grids(&'a [Grid]),
    Marks(&'a [Candidates]),
}

impl PuzzleSlice<'_> {
    pub(super) fn len(self) -> usize {
        match self {
            Self::Grids(grids) => grids.len(),
            Self::Marks(marks) => marks.len(),
        }
    }

    pub(super) fn node(self, index: usize) -> Node {
        match self {
            Self::Grids(grids) => Node::from_grid(&grids[index]),
            Self::Marks(marks) => Node::from_candidates(&marks[index]),
        }
    }

    #[inline(always)]
    pub(super) fn write_cells<S: Simd>(self, simd: S, index: usize, cells: &mut NodeCells) {
        match self {
            Self::Grids(grids) => {
                // A table for each byte of the candidates converts 16 cells at a time.
                let low = u8x16::from_fn(simd, |value| candidates_of(value as u8) as u8);
                let high = u8x16::from_fn(simd, |value| (candidates_of(value as u8) >> 8) as u8);
                let values = &grids[index].0;
                for (cells, values) in cells.chunks_exact_mut(16).zip(values.chunks_exact(16)) {
                    let values = u8x16::from_slice(simd, values);
                    let (a, b) = low.swizzle_dyn(values).interleave(high.swizzle_dyn(values));
                    u16x16::from_bytes(a.combine(b)).store_slice(cells);
                }
                cells[80] = candidates_of(values[80]);
            }
            Self::Marks(marks) => {
                for (cell, digits) in cells.iter_mut().zip(&marks[index].0) {
                    *cell = digits.bits();
                }
            }
        }
    }

    pub(super) fn slice(self, range: std::ops::Range<usize>) -> Self {
        match self {
            Self::Grids(grids) => Self::Grids(&grids[range]),
            Self::Marks(marks) => Self::Marks(&marks[range]),
        }
    }
}

pub(super) fn root<P: Puzzle>(puzzle: &P) -> Node {
    P::batch(std::slice::from_ref(puzzle)).node(0)
}

impl Puzzle for Grid {
    fn to_candidates(&self) -> Candidates {
        self.into()
    }
}

impl Sealed for Grid {
    fn batch(puzzles: &[Self]) -> PuzzleSlice<'_> {
        PuzzleSlice::Grids(puzzles)
    }

    #[inline]
    fn allows(&self, grid: &Grid) -> bool {
        let pairs = self.0.iter().zip(&grid.0);
        pairs.fold(true, |all, (&given, &value)| all & ((given == 0) | (given == value)))
    }
}

impl Puzzle for Candidates {
    fn to_candidates(&self) -> Candidates {
        *self
    }
}

impl Sealed for Candidates {
    fn batch(puzzles: &[Self]) -> PuzzleSlice<'_> {
        PuzzleSlice::Marks(puzzles)
    }

    fn allows(&self, grid: &Grid) -> bool {
        grid.digits().all(|(cell, digit)| self[cell].contains(digit))
    }
}
