//! The records that one thread works on at a time.

use std::{ops::Range, sync::Arc};

use ninefold::{Candidates, Grid};
use ninefold_formats::{
    Batch, Board, Record, jobs::Boards, picture::Picture, variant::VariantBoard,
};

use super::Writer;

/// A run of records from one input.
#[derive(Clone)]
pub struct Chunk {
    pub(super) name: Arc<str>,
    batch: Arc<Batch>,
    range: Range<usize>,
    /// How many records, of all inputs, came before the batch.
    offset: u64,
}

/// A record that could be read.
#[derive(Clone, Copy)]
pub struct InputPuzzle<'a> {
    /// Its line, its row's fields, and the solution that the input claims for it.
    pub record: Record<'a>,
    /// Its place among the records of all inputs, from 1.
    pub number: u64,
}

impl Chunk {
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

    /// A puzzle that is not classic is a chunk by itself, since it may take long.
    pub(super) fn split_off_front(&mut self, most: usize) -> Option<Self> {
        let mut front = self.range.start..self.range.start + most.min(self.len());
        let is_variant = |index| self.batch.record(index).variant().is_some();
        if self.batch.grids().len() < self.batch.len()
            && let Some(before) = front.clone().position(is_variant)
        {
            front.end = front.start + before.max(1);
        }
        self.range.start = front.end;
        (!front.is_empty()).then(|| Self { range: front, ..self.clone() })
    }

    /// The [number](InputPuzzle::number) of its first record.
    pub fn first_number(&self) -> u64 {
        self.offset + self.range.start as u64 + 1
    }

    /// Its records, damaged ones included.
    pub fn records(&self) -> impl ExactSizeIterator<Item = Record<'_>> {
        self.range.clone().map(|index| self.batch.record(index))
    }

    /// A chunk for each record.
    pub fn singles(&self) -> impl Iterator<Item = Self> {
        self.range.clone().map(|index| Self { range: index..index + 1, ..self.clone() })
    }

    /// Its one puzzle, if that is not classic. [`Self::for_each`] would refuse it.
    pub fn variant(&self) -> Option<(InputPuzzle<'_>, &VariantBoard)> {
        let record = self.batch.record(self.range.start);
        Some((InputPuzzle { record, number: self.first_number() }, record.variant()?))
    }

    /// The boards of the puzzles that [`Self::for_each`] visits.
    pub fn boards(&self) -> Vec<Board> {
        self.range.clone().filter_map(|index| self.batch.record(index).board().ok()).collect()
    }

    /// The same, sorted for the engine's batch calls.
    #[inline]
    pub fn sorted(&self) -> Boards<'_> {
        Boards::from_records(&self.batch, self.range.clone())
    }

    /// Calls `answer` for each classic puzzle, and writes `invalid` for each other record.
    #[inline]
    pub fn for_each(&self, writer: &mut Writer, mut answer: impl FnMut(InputPuzzle, &mut Writer)) {
        for index in self.range.clone() {
            let record = self.batch.record(index);
            // Asking for the board would copy it.
            match record.grid_index().is_none().then(|| record.board().err()).flatten() {
                None => {
                    answer(InputPuzzle { record, number: self.offset + index as u64 + 1 }, writer)
                }
                Some(invalid) => writer.invalid(record, invalid),
            }
        }
    }

    /// The same, with each puzzle's result from [`Boards::ask`].
    #[inline]
    pub fn ask<R>(
        &self,
        writer: &mut Writer,
        of_grids: impl FnOnce(&[Grid]) -> Vec<R>,
        of_sukakus: impl FnOnce(&[Candidates]) -> Vec<R>,
        mut answer: impl FnMut(InputPuzzle, &R, &mut Writer),
    ) {
        let results = self.sorted().ask(of_grids, of_sukakus);
        let mut results = results.iter();
        self.for_each(writer, |puzzle, writer| {
            answer(puzzle, results.next().expect("each puzzle has a result"), writer);
        });
    }
}

impl InputPuzzle<'_> {
    /// The puzzle as it was set, of whichever kind.
    pub fn picture(&self) -> Picture {
        self.record.variant().map_or_else(|| Picture::from(&self.board().givens()), Picture::from)
    }

    /// The classic puzzle, with whatever a player has written on it.
    pub fn board(&self) -> Board {
        self.record.board().expect("only a readable record is made into a puzzle")
    }
}
