//! A full grid of any size.

use std::{fmt, ops::Index};

use super::{Coord, DigitSet, Shape};

/// A digit in every cell of a grid. It displays on one line, with `A` to `P` for 10 to 25.
///
/// Indexing with a cell that the grid lacks panics.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Debug)]
#[debug("{self}")]
pub struct Solution {
    side: usize,
    digits: Vec<u8>,
}

impl Solution {
    /// These digits in reading order, if they fill a grid and each is from 1 to its side. They need
    /// keep no rule: [`Variant::is_solved_by`](super::Variant::is_solved_by) tests that.
    pub fn new(digits: Vec<u8>) -> Option<Self> {
        let side = digits.len().isqrt();
        let fills_grid = side * side == digits.len() && Shape::SIDES.contains(&side);
        let are_digits = digits.iter().all(|&digit| DigitSet::up_to(side).contains(digit));
        (fills_grid && are_digits).then_some(Self { side, digits })
    }

    /// A full 9×9 grid.
    pub(super) fn of_classic(grid: &crate::Grid) -> Self {
        Self::new(grid.values().to_vec()).expect("a solution is a full grid")
    }

    /// The number of rows, and of columns.
    pub fn side(&self) -> usize {
        self.side
    }

    /// The digits in reading order.
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// The digits in these cells.
    pub(super) fn along(&self, cells: &[Coord]) -> Vec<u8> {
        cells.iter().map(|&cell| self[cell]).collect()
    }

    pub(super) fn exchange(&mut self, [a, b]: [Coord; 2]) {
        self.digits.swap(a.row * self.side + a.column, b.row * self.side + b.column);
    }

    pub(super) fn sum(&self, cells: &[Coord]) -> u32 {
        cells.iter().map(|&cell| u32::from(self[cell])).sum()
    }

    pub(super) fn all_differ(&self, cells: &[Coord]) -> bool {
        cells.iter().map(|&cell| self[cell]).collect::<DigitSet>().len() == cells.len()
    }
}

impl Index<Coord> for Solution {
    type Output = u8;

    fn index(&self, cell: Coord) -> &u8 {
        &self.digits[cell.row * self.side..][..self.side][cell.column]
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.digits.iter().filter_map(|&digit| char::from_digit(digit.into(), 36));
        f.pad(&symbols.collect::<String>().to_ascii_uppercase())
    }
}
