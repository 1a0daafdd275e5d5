//! A grid divided into cages, and the sets of digits that make each sum.

use super::cells::{List, PerCell};
use crate::variant::mask::{Mask, bits, smallest};

pub const MOST_IN_CAGE: usize = 5;

/// Every cell is in one cage, which is labelled by one of its cells.
#[derive(Clone, Default)]
pub struct Cages {
    labels: PerCell<u8>,
    /// By label. The others are empty.
    cages: PerCell<Cage>,
}

#[derive(Clone, Copy, Default)]
struct Cage {
    cells: List<MOST_IN_CAGE>,
    digits: u16,
    sum: u8,
}

impl Cages {
    #[inline]
    pub fn label(&self, cell: u8) -> u8 {
        self.labels[cell]
    }

    #[inline]
    pub fn cells(&self, label: u8) -> &[u8] {
        &self.cages[label].cells
    }

    #[inline]
    pub fn sum(&self, label: u8) -> i64 {
        self.cages[label].sum.into()
    }

    /// The number of cells in a cell's cage.
    #[inline]
    pub fn size_at(&self, cell: u8) -> usize {
        self.cells(self.label(cell)).len()
    }

    /// Makes a cell with this digit a cage by itself. The same must be done for all its old cage.
    #[inline]
    pub fn isolate(&mut self, cell: u8, digit: Mask) {
        self.labels[cell] = cell;
        let cells = List::from_iter([cell]);
        self.cages[cell] = Cage { cells, digits: digit as u16, sum: smallest(digit) as u8 };
    }

    /// The size and the sum of the cages of two cells together, unless a digit is in both.
    #[inline]
    pub fn together(&self, a: u8, b: u8) -> Option<(usize, i64)> {
        let [a, b] = [a, b].map(|cell| &self.cages[self.label(cell)]);
        (a.digits & b.digits == 0).then(|| (a.cells.len() + b.cells.len(), (a.sum + b.sum).into()))
    }

    /// Makes the cages of two cells one.
    #[inline]
    pub fn merge(&mut self, a: u8, b: u8) {
        let (label, gone) = (self.label(a), std::mem::take(&mut self.cages[self.labels[b]]));
        let cage = &mut self.cages[label];
        for &cell in gone.cells.iter() {
            cage.cells.push(cell);
            self.labels[cell] = label;
        }
        cage.digits |= gone.digits;
        cage.sum += gone.sum;
    }
}

/// The sets of different digits that a cage can hold, by size and sum.
pub struct Combinations([Vec<Vec<Mask>>; MOST_IN_CAGE + 1]);

impl Combinations {
    pub fn new(side: usize) -> Self {
        let mut sets = std::array::from_fn(|size| vec![Vec::new(); size * side + 1]);
        for set in (0..1 << side).filter(|set: &Mask| set.count_ones() as usize <= MOST_IN_CAGE) {
            sets[set.count_ones() as usize][bits(set).map(|bit| bit + 1).sum::<usize>()].push(set);
        }
        Self(sets)
    }

    #[inline]
    pub fn of(&self, size: usize, sum: i64) -> &[Mask] {
        self.0.get(size).and_then(|sets| sets.get(sum as usize)).map_or(&[], Vec::as_slice)
    }
}
