//! Sets of the cells of a grid of any size.

use std::{array, ops};

/// Enough for 25×25.
const WORDS: usize = 10;

/// A bit for each cell, in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    pub fn of(cells: &[usize]) -> Self {
        let mut set = Self::default();
        cells.iter().for_each(|&cell| set.insert(cell));
        set
    }

    #[inline]
    pub fn contains(&self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 != 0
    }

    #[inline]
    pub fn insert(&mut self, cell: usize) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    #[inline]
    pub fn remove(&mut self, cell: usize) {
        self.0[cell / 64] &= !(1 << (cell % 64));
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Visits the cells in order, until a visit fails.
    #[inline]
    pub fn try_for_each<E>(self, mut visit: impl FnMut(usize) -> Result<(), E>) -> Result<(), E> {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(index * 64 + word.trailing_zeros() as usize)?;
                word &= word - 1;
            }
        }
        Ok(())
    }

    /// Visits the cells in order.
    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        let Ok(()) = self.try_for_each(|cell| {
            visit(cell);
            Ok::<_, std::convert::Infallible>(())
        });
    }
}

impl ops::BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl ops::BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] | other.0[index]))
    }
}
