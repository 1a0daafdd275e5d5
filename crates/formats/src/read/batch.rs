//! Records in bulk. A plain puzzle costs its grid and a small slot, and everything else is aside.

use std::{borrow::Cow, sync::Arc};

use ninefold::Grid;

use super::{Columns, Invalid, fields};
use crate::Board;

/// Records that were read together, in input order.
///
/// ```
/// let batch = ninefold_formats::read_str(
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n\
///      53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..7",
/// )?;
/// assert_eq!((batch.len(), batch.grids().len()), (2, 1));
/// let invalid = batch.record(1).board().unwrap_err();
/// assert_eq!(invalid.to_string(), "the puzzle has 80 cells; expected 81");
/// # Ok::<(), ninefold_formats::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Batch {
    slots: Vec<Slot>,
    grids: Vec<Grid>,
    /// The records that are more than a grid.
    extras: Vec<Found>,
    /// The rows of data sets as they were written, end to end.
    rows: Vec<u8>,
    /// The columns of those rows, each with the index of the first record that has them.
    columns: Vec<(usize, Arc<Columns>)>,
}

#[derive(Clone, Copy, Debug)]
struct Slot {
    line: u64,
    /// Where the record's row ends. It starts where the one before ends.
    row_end: usize,
    grid: Option<u32>,
    extra: Option<u32>,
}

/// A record on its way into a batch.
#[derive(Clone, Debug)]
pub(super) struct Found {
    pub line: u64,
    pub board: Result<Board, Invalid>,
    pub solution: Option<Result<Grid, Invalid>>,
}

impl Found {
    pub fn new(line: u64, board: Result<Board, Invalid>) -> Self {
        Self { line, board, solution: None }
    }

    /// The givens, if the record is an ordinary puzzle.
    pub fn grid(&self) -> Option<Grid> {
        match self.board {
            Ok(Board::Position(position)) => Some(position.givens),
            _ => None,
        }
    }
}

impl From<Invalid> for Found {
    fn from(invalid: Invalid) -> Self {
        Self::new(invalid.line, Err(invalid))
    }
}

impl Batch {
    /// The number of records, damaged ones included.
    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// Whether there are no records.
    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    /// The givens of each [`Board::Position`], in order. Damaged records and Sukakus have none.
    pub fn grids(&self) -> &[Grid] {
        &self.grids
    }

    /// The records in order.
    pub fn records(&self) -> impl ExactSizeIterator<Item = Record<'_>> + Clone {
        (0..self.len()).map(|index| Record { batch: self, index })
    }

    /// The record at this index.
    ///
    /// # Panics
    ///
    /// If the index is not below [`len`](Self::len).
    #[inline]
    pub fn record(&self, index: usize) -> Record<'_> {
        assert!(index < self.len(), "there is no record {index} in a batch of {}", self.len());
        Record { batch: self, index }
    }

    /// The column names, if the records are rows of a data set that has them.
    pub fn header(&self) -> Option<&[String]> {
        self.columns()?.names.as_deref()
    }

    /// The columns of the first data set in the batch.
    pub(crate) fn columns(&self) -> Option<&Arc<Columns>> {
        self.columns.first().map(|(_, columns)| columns)
    }

    /// Makes room for the puzzles that this many bytes can hold, to save growing by steps.
    pub(super) fn reserve(&mut self, bytes: usize, is_data_set: bool) {
        self.slots.reserve(bytes / 82);
        self.grids.reserve(bytes / 82);
        self.rows.reserve(if is_data_set { bytes } else { 0 });
    }

    #[inline]
    pub(super) fn push_grid(&mut self, line: u64, grid: Grid) {
        let index = Some(self.grids.len() as u32);
        self.slots.push(Slot { line, row_end: self.rows.len(), grid: index, extra: None });
        self.grids.push(grid);
    }

    pub(super) fn push(&mut self, found: impl Into<Found>) {
        let found = found.into();
        let givens = found.grid();
        let is_plain = found.solution.is_none()
            && givens.is_some_and(|givens| found.board == Ok(givens.into()));
        self.slots.push(Slot {
            line: found.line,
            row_end: self.rows.len(),
            grid: givens.map(|_| self.grids.len() as u32),
            extra: (!is_plain).then_some(self.extras.len() as u32),
        });
        self.grids.extend(givens);
        self.extras.extend((!is_plain).then_some(found));
    }

    /// Keeps a data set's row for the record that is pushed next.
    #[inline]
    pub(super) fn keep_row(&mut self, row: &[u8], columns: &Arc<Columns>) {
        if !self.columns.last().is_some_and(|(_, last)| Arc::ptr_eq(last, columns)) {
            self.columns.push((self.len(), Arc::clone(columns)));
        }
        self.rows.extend_from_slice(row);
    }
}

/// Boards that were made and not read. Each counts as a line.
impl FromIterator<Board> for Batch {
    fn from_iter<I: IntoIterator<Item = Board>>(boards: I) -> Self {
        let mut batch = Self::default();
        (1..).zip(boards).for_each(|(line, board)| batch.push(Found::new(line, Ok(board))));
        batch
    }
}

/// One puzzle of the input, or the damage in its place.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    batch: &'a Batch,
    index: usize,
}

impl<'a> Record<'a> {
    /// The puzzle, or why it could not be read.
    #[inline]
    pub fn board(&self) -> Result<Board, &'a Invalid> {
        match self.extra() {
            Some(found) => found.board.as_ref().copied(),
            None => Ok(self.batch.grids[self.grid_index().unwrap_or_default()].into()),
        }
    }

    /// The place of its givens in [`Batch::grids`], if it is a [`Board::Position`].
    #[inline]
    pub fn grid_index(&self) -> Option<usize> {
        self.slot().grid.map(|index| index as usize)
    }

    /// The line on which it starts, from 1.
    #[inline]
    pub fn line(&self) -> u64 {
        self.slot().line
    }

    /// The fields of its row, if it comes from a data set.
    pub fn fields(&self) -> Option<Vec<Cow<'a, str>>> {
        let (row, columns) = self.row()?;
        Some(fields::split(row, columns.delimiter).into_iter().map(fields::Field::text).collect())
    }

    /// The solution that the input gives for it, unchecked, or why that could not be read.
    pub fn claimed_solution(&self) -> Option<Result<Grid, Invalid>> {
        match self.row() {
            Some((row, columns)) => columns.solution(self.line(), row),
            None => self.extra()?.solution.clone(),
        }
    }

    /// Its row as it was written, and the columns of its data set.
    pub(crate) fn row(&self) -> Option<(&'a [u8], &'a Arc<Columns>)> {
        let Batch { slots, rows, columns, .. } = self.batch;
        let start = slots[..self.index].last().map_or(0, |slot| slot.row_end);
        let row = &rows[start..self.slot().row_end];
        let started = &columns[..columns.partition_point(|&(first, _)| first <= self.index)];
        started.last().filter(|_| !row.is_empty()).map(|(_, columns)| (row, columns))
    }

    #[inline]
    fn slot(&self) -> &'a Slot {
        &self.batch.slots[self.index]
    }

    #[inline]
    fn extra(&self) -> Option<&'a Found> {
        self.slot().extra.map(|index| &self.batch.extras[index as usize])
    }
}

impl std::fmt::Debug for Record<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Record").field("line", &self.line()).field("board", &self.board()).finish()
    }
}
