//! The records that one thread works on at a time.

use std::{ops::Range, sync::Arc};

use ninefold::{Candidates, Grid};
use ninefold_formats::{Batch, Board, Record};

use super::Page;

/// A run of records from one input.
#[derive(Clone)]
pub struct Share {
    name: Arc<str>,
    batch: Arc<Batch>,
    range: Range<usize>,
    /// How many records, of all inputs, came before the batch.
    offset: u64,
}

/// A record that could be read.
#[derive(Clone, Copy)]
pub struct Puzzle<'a> {
    record: Record<'a>,
    index: u64,
}

impl Share {
    pub(super) fn new(name: Arc<str>, batch: Batch, offset: u64) -> Self {
        Self { name, range: 0..batch.len(), batch: Arc::new(batch), offset }
    }

    pub(super) fn len(&self) -> usize {
        self.range.len()
    }

    /// Whether this is one record, and no other arrived with it.
    pub fn is_alone(&self) -> bool {
        self.batch.len() == 1
    }

    pub(super) fn split_off_front(&mut self, most: usize) -> Option<Self> {
        let front = self.range.start..self.range.start + most.min(self.len());
        self.range.start = front.end;
        (!front.is_empty()).then(|| Self { range: front, ..self.clone() })
    }

    /// The boards of the puzzles that [`Self::for_each`] visits.
    pub fn boards(&self) -> Vec<Board> {
        self.range.clone().filter_map(|index| self.batch.record(index).board().ok()).collect()
    }

    /// Calls `answer` for each puzzle, and writes `invalid` for each record that is not one.
    #[inline]
    pub fn for_each(&self, page: &mut Page, mut answer: impl FnMut(Puzzle, &mut Page)) {
        for index in self.range.clone() {
            let record = self.batch.record(index);
            // Asking for the board would copy it.
            match record.grid_index().is_none().then(|| record.board().err()).flatten() {
                None => answer(Puzzle { record, index: self.offset + index as u64 }, page),
                Some(invalid) => page.invalid(&self.name, record, invalid),
            }
        }
    }

    /// The same, after putting one question to all the ordinary puzzles and one to all the Sukakus,
    /// which is several times faster than asking about each.
    #[inline]
    pub fn ask<R>(
        &self,
        page: &mut Page,
        of_grids: impl FnOnce(&[Grid]) -> Vec<R>,
        of_sukakus: impl FnOnce(&[Candidates]) -> Vec<R>,
        mut answer: impl FnMut(Puzzle, &R, &mut Page),
    ) {
        let records = || self.range.clone().map(|index| self.batch.record(index));
        let first = records().find_map(|record| record.grid_index());
        let last = records().rev().find_map(|record| record.grid_index());
        let grids =
            first.zip(last).map_or(&[][..], |(first, last)| &self.batch.grids()[first..=last]);
        let mut sukakus = Vec::new();
        if grids.len() < self.len() {
            sukakus.extend(records().filter_map(|record| match record.board() {
                Ok(Board::Sukaku(candidates)) => Some(candidates),
                _ => None,
            }));
        }

        let results = [of_grids(grids), of_sukakus(&sukakus)];
        let mut next = [0, 0];
        self.for_each(page, |puzzle, page| {
            let kind = usize::from(puzzle.record.grid_index().is_none());
            answer(puzzle, &results[kind][next[kind]], page);
            next[kind] += 1;
        });
    }
}

impl<'a> Puzzle<'a> {
    /// The puzzle, with whatever a player has written on it.
    pub fn board(&self) -> Board {
        self.record.board().expect("only a readable record is made into a puzzle")
    }

    /// Its place among the records of all inputs, from 0.
    pub fn index(&self) -> u64 {
        self.index
    }

    /// Its line, its row's fields, and the solution that the input claims for it.
    pub fn record(&self) -> Record<'a> {
        self.record
    }
}
