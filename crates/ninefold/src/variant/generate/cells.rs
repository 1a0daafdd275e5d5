//! Lists and sets of cells that need no allocation. A grid has at most 256, so a cell is a byte.

use std::{array, iter, ops};

pub const MOST_SIDE: usize = 16;
pub const MOST_CELLS: usize = MOST_SIDE * MOST_SIDE;

/// A value for each cell, in reading order.
#[derive(Clone, Copy)]
pub struct PerCell<T>(pub [T; MOST_CELLS]);

impl<T: Copy + Default> Default for PerCell<T> {
    fn default() -> Self {
        Self([T::default(); MOST_CELLS])
    }
}

impl<T> ops::Index<u8> for PerCell<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: u8) -> &T {
        &self.0[usize::from(cell)]
    }
}

impl<T> ops::IndexMut<u8> for PerCell<T> {
    #[inline]
    fn index_mut(&mut self, cell: u8) -> &mut T {
        &mut self.0[usize::from(cell)]
    }
}

/// Up to `N` cells, in order.
#[derive(Clone, Copy)]
pub struct List<const N: usize> {
    cells: [u8; N],
    len: u8,
}

impl<const N: usize> List<N> {
    #[inline]
    pub fn push(&mut self, cell: u8) {
        self.push_if(true, cell);
    }

    /// This costs no branch, but needs room for the cell either way.
    #[inline]
    pub fn push_if(&mut self, condition: bool, cell: u8) {
        self.cells[usize::from(self.len)] = cell;
        self.len += u8::from(condition);
    }
}

impl<const N: usize> Default for List<N> {
    fn default() -> Self {
        Self { cells: [0; N], len: 0 }
    }
}

impl<const N: usize> FromIterator<u8> for List<N> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u8>>(cells: I) -> Self {
        let mut list = Self::default();
        cells.into_iter().for_each(|cell| list.push(cell));
        list
    }
}

impl<const N: usize> ops::Deref for List<N> {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.cells[..usize::from(self.len)]
    }
}

impl<const N: usize> ops::DerefMut for List<N> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.cells[..usize::from(self.len)]
    }
}

/// Any cells, as bits.
#[derive(Clone, Copy, Default)]
pub struct Set([u64; MOST_CELLS / 64]);

impl Set {
    /// The first `count` cells.
    pub fn up_to(count: usize) -> Self {
        Self(array::from_fn(|word| ((1u128 << count.saturating_sub(64 * word).min(64)) - 1) as u64))
    }

    /// The cells whose values pass a test.
    #[inline]
    pub fn of<T: Copy>(values: &[T], test: impl Fn(T) -> bool) -> Self {
        let mut set = Self::default();
        for (word, values) in set.0.iter_mut().zip(values.chunks(64)) {
            *word = values.iter().rfold(0, |word, &value| word << 1 | u64::from(test(value)));
        }
        set
    }

    #[inline]
    pub fn contains(&self, cell: u8) -> bool {
        self.0[usize::from(cell / 64)] >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, cell: u8) {
        self.insert_if(true, cell);
    }

    #[inline]
    pub fn insert_if(&mut self, condition: bool, cell: u8) {
        self.0[usize::from(cell / 64)] |= u64::from(condition) << (cell % 64);
    }

    /// Takes out the first cell.
    #[inline]
    pub fn pop(&mut self) -> Option<u8> {
        let (number, word) = (0..).zip(&mut self.0).find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros() as u8;
        *word &= *word - 1;
        Some(64 * number + bit)
    }

    #[inline]
    pub fn remove(&mut self, cell: u8) {
        self.0[usize::from(cell / 64)] &= !(1 << (cell % 64));
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = u8> {
        iter::from_fn(move || self.pop())
    }
}

impl FromIterator<u8> for Set {
    fn from_iter<I: IntoIterator<Item = u8>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl ops::BitAnd for Set {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}
