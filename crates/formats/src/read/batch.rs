use std::borrow::Cow;

use ninefold::Grid;

use super::Invalid;
use crate::Board;

/// Records that were read together, in input order.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    pub(super) grids: Vec<Grid>,
    pub(super) records: Vec<(u64, Result<Board, Invalid>)>,
}

impl Batch {
    /// The number of records, damaged ones included.
    pub fn len(&self) -> usize {
        self.records.len()
    }

    /// Whether there are no records.
    pub fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    /// The givens of each [`Board::Position`], in order. Damaged records and Sukakus have none.
    pub fn grids(&self) -> &[Grid] {
        &self.grids
    }

    /// The records in order.
    pub fn records(&self) -> impl ExactSizeIterator<Item = Record<'_>> + Clone {
        (0..self.len()).map(|index| self.record(index))
    }

    /// The record at this index. Panics if there is none.
    pub fn record(&self, index: usize) -> Record<'_> {
        Record(&self.records[index], self.records[..index].iter().filter(|r| r.1.is_ok()).count())
    }

    /// The column names, if the records are rows of a data set that has them.
    pub fn header(&self) -> Option<&[String]> {
        None
    }
}

/// One puzzle of the input, or the damage in its place.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a>(&'a (u64, Result<Board, Invalid>), usize);

impl<'a> Record<'a> {
    /// The puzzle, or why it could not be read.
    pub fn board(&self) -> Result<Board, &'a Invalid> {
        self.0.1.as_ref().copied()
    }

    /// The place of its givens in [`Batch::grids`], if it is a [`Board::Position`].
    pub fn grid_index(&self) -> Option<usize> {
        self.0.1.is_ok().then_some(self.1)
    }

    /// The line on which it starts, from 1.
    pub fn line(&self) -> u64 {
        self.0.0
    }

    /// The fields of its row, if it comes from a data set.
    pub fn fields(&self) -> Option<Vec<Cow<'a, str>>> {
        None
    }

    /// The solution that the input gives for it, unchecked, or why that could not be read.
    pub fn claimed_solution(&self) -> Option<Result<Grid, Invalid>> {
        None
    }
}
