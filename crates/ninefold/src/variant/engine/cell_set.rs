//! Sets of cells, as rows of bits.

use std::iter;

/// A bit for each of 128 cells in reading order. Up to 11×11, a set is just one word.
pub type Word = u128;
const CELLS_A_WORD: usize = Word::BITS as usize;

/// Some sets of cells, numbered from 0.
#[derive(Clone)]
pub struct CellSets {
    /// How many words each set has.
    pub width: usize,
    pub words: Vec<Word>,
}

impl CellSets {
    /// This many empty sets, for a grid with this many cells.
    pub fn new(sets: usize, cells: usize) -> Self {
        let width = cells.div_ceil(CELLS_A_WORD);
        Self { width, words: vec![0; sets * width] }
    }

    #[inline]
    pub fn word(&self, set: usize, index: usize) -> Word {
        self.words[set * self.width + index]
    }

    #[inline]
    pub fn contains(&self, set: usize, cell: usize) -> bool {
        self.word(set, cell / CELLS_A_WORD) >> (cell % CELLS_A_WORD) & 1 != 0
    }

    #[inline]
    pub fn insert(&mut self, set: usize, cell: usize) {
        self.words[set * self.width + cell / CELLS_A_WORD] |= 1 << (cell % CELLS_A_WORD);
    }

    #[inline]
    pub fn remove(&mut self, set: usize, cell: usize) {
        self.words[set * self.width + cell / CELLS_A_WORD] &= !(1 << (cell % CELLS_A_WORD));
    }

    pub fn cells(&self, set: usize) -> impl Iterator<Item = usize> {
        (0..self.width).flat_map(move |index| cells_of(self.word(set, index), index))
    }
}

/// The cells in a set's word with this index.
#[inline]
pub fn cells_of(mut word: Word, index: usize) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(index * CELLS_A_WORD + bit)
    })
}
