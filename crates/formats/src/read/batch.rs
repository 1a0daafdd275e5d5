//! Records in bulk. A plain puzzle costs its grid and a small slot, and everything else is aside.

use std::{borrow::Cow, sync::Arc};

use csv::ByteRecord;
use ninefold::Grid;

use super::{Invalid, cell};
#[cfg(feature = "photos")]
use crate::PhotoReport;
#[cfg(feature = "variants")]
use crate::variant::VariantBoard;
use crate::{Board, columns::Columns};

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
    /// What else the records came with, end to end: a row's fields, or an object's other members.
    kept: Vec<u8>,
    /// Where each of those fields ends.
    ends: Vec<usize>,
    /// The columns of those rows.
    tables: Vec<Arc<Columns>>,
    /// Whether the input began with a byte-order mark.
    pub(crate) has_bom: bool,
}

#[derive(Clone, Debug)]
struct Slot {
    line: u64,
    /// Where its part of `ends` ends. It starts where the slot before ends its own.
    kept_end: usize,
    table: Option<u32>,
    grid: Option<u32>,
    /// The record, if it is more than a grid.
    found: Option<Box<Found>>,
}

/// A record on its way into a batch.
#[derive(Clone, Debug)]
pub(crate) struct Found {
    pub line: u64,
    pub board: Result<Board, Invalid>,
    pub solution: Option<Result<Grid, Invalid>>,
    pub kept: Option<Kept>,
    /// The puzzle as a strict notation gave it, classic or not.
    #[cfg(feature = "variants")]
    pub variant: Option<Arc<VariantBoard>>,
    #[cfg(feature = "photos")]
    pub photo: Option<Arc<PhotoReport>>,
}

/// What a record came with besides its grids.
#[derive(Clone, Debug)]
pub(crate) enum Kept {
    Row(ByteRecord, Arc<Columns>),
    /// A JSON object.
    Members(String),
}

impl Found {
    pub fn new(line: u64, board: Result<Board, Invalid>) -> Self {
        Self {
            line,
            board,
            solution: None,
            kept: None,
            #[cfg(feature = "variants")]
            variant: None,
            #[cfg(feature = "photos")]
            photo: None,
        }
    }

    /// The givens, if the record is an ordinary puzzle.
    pub fn grid(&self) -> Option<Grid> {
        if let Ok(Board::Position(position)) = &self.board { Some(position.givens) } else { None }
    }

    /// Whether no cell is blank, as in a solution.
    pub fn is_full(&self) -> bool {
        self.grid().is_some_and(|grid| cell::is_full(&grid))
    }

    /// Whether it is a sound puzzle with cells left to fill.
    pub fn is_open(&self) -> bool {
        self.board.is_ok() && !self.is_full()
    }

    pub fn as_solution(&self) -> Result<Grid, Invalid> {
        self.board.as_ref().map(Board::givens).map_err(Invalid::clone)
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
        self.columns()?.header.as_deref()
    }

    /// The columns of the first data set in the batch.
    pub(crate) fn columns(&self) -> Option<&Arc<Columns>> {
        self.tables.first()
    }

    /// An empty batch with as much room as this one uses, to save growing by steps.
    pub(super) fn next(&self) -> Self {
        Self {
            slots: Vec::with_capacity(self.slots.len() + 1),
            grids: Vec::with_capacity(self.grids.len() + 1),
            kept: Vec::with_capacity(self.kept.len() + self.kept.len() / 64),
            ends: Vec::with_capacity(self.ends.len() + self.ends.len() / 64),
            has_bom: self.has_bom,
            ..Self::default()
        }
    }

    pub(super) fn push(&mut self, mut found: Found) {
        let (index, line, givens) = (self.len(), found.line, found.grid());
        if let Some(Kept::Members(members)) = &found.kept {
            self.keep(members.as_bytes());
        }
        match found.kept.take() {
            Some(Kept::Row(fields, columns)) => {
                self.push_row(line, givens, fields.iter(), &columns)
            }
            _ => self.push_givens(line, givens),
        }
        let is_plain =
            found.solution.is_none() && givens.is_some_and(|it| found.board == Ok(it.into()));
        #[cfg(feature = "variants")]
        let is_plain = is_plain && found.variant.is_none();
        #[cfg(feature = "photos")]
        let is_plain = is_plain && found.photo.is_none();
        if !is_plain {
            self.slots[index].found = Some(found.into());
        }
    }

    #[inline]
    pub(super) fn push_givens(&mut self, line: u64, givens: Option<Grid>) {
        let (kept_end, grid) = (self.ends.len(), givens.map(|_| self.grids.len() as u32));
        self.slots.push(Slot { line, kept_end, table: None, grid, found: None });
        self.grids.extend(givens);
    }

    #[inline]
    pub(super) fn push_row<'a>(
        &mut self,
        line: u64,
        givens: Option<Grid>,
        row: impl Iterator<Item = &'a [u8]>,
        table: &Arc<Columns>,
    ) {
        if !self.tables.last().is_some_and(|last| Arc::ptr_eq(last, table)) {
            self.tables.push(Arc::clone(table));
        }
        let index = self.len();
        row.for_each(|field| self.keep(field));
        self.push_givens(line, givens);
        self.slots[index].table = Some(self.tables.len() as u32 - 1);
    }

    #[inline]
    fn keep(&mut self, field: &[u8]) {
        self.kept.extend_from_slice(field);
        self.ends.push(self.kept.len());
    }

    /// Gives a record a solution that came after it.
    pub(super) fn set_solution(&mut self, index: usize, solution: Result<Grid, Invalid>) {
        let record = self.record(index);
        let found = Found::new(record.line(), record.board().map_err(Invalid::clone));
        let found = record.slot().found.as_deref().cloned().unwrap_or(found);
        self.slots[index].found = Some(Found { solution: Some(solution), ..found }.into());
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
    /// The classic puzzle, or why it could not be read. One of another size or with more rules gives
    /// an error that says so, and is in `Record::variant`.
    #[inline]
    pub fn board(&self) -> Result<Board, &'a Invalid> {
        match &self.slot().found {
            Some(found) => found.board.as_ref().copied(),
            None => Ok(self.batch.grids[self.grid_index().unwrap_or_default()].into()),
        }
    }

    /// The puzzle, if it could be read and is not classic: it has another size, other regions or more rules.
    #[cfg(feature = "variants")]
    pub fn variant(&self) -> Option<&'a VariantBoard> {
        self.slot().found.as_ref().filter(|found| found.board.is_err())?.variant.as_deref()
    }

    /// The puzzle, classic or not, with any title, author and prose; or why it could not be read.
    #[cfg(feature = "variants")]
    pub fn to_variant(&self) -> Result<VariantBoard, &'a Invalid> {
        let read = self.slot().found.as_ref().and_then(|found| found.variant.as_deref());
        read.cloned().map_or_else(|| self.board().map(Into::into), Ok)
    }

    /// How it was read, if it comes from a photo or a screenshot.
    #[cfg(feature = "photos")]
    pub fn photo(&self) -> Option<&'a PhotoReport> {
        self.slot().found.as_ref()?.photo.as_deref()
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
        Some(self.row()?.0.map(String::from_utf8_lossy).collect())
    }

    /// What else it came with, as the text of a JSON object: the other members of its object, or
    /// the other fields of its row. It is text so that every number stays as it was written.
    pub fn other_members(&self) -> Option<Cow<'a, str>> {
        let Some((fields, columns)) = self.row() else {
            return self.kept().next().map(String::from_utf8_lossy);
        };
        let string = |bytes| serde_json::Value::from(String::from_utf8_lossy(bytes));
        let others = columns.names.iter().zip(fields).enumerate();
        let members: Vec<String> = (others.filter(|(at, _)| !columns.puzzle.contains(at)))
            .map(|(_, (name, field))| format!("{}:{}", string(name.trim_ascii()), string(field)))
            .collect();
        (!members.is_empty()).then(|| format!("{{{}}}", members.join(",")).into())
    }

    /// The solution that the input gives for it, unchecked, or why that could not be read.
    pub fn claimed_solution(&self) -> Option<Result<Grid, Invalid>> {
        // A plain row leaves its solution in its field, since few commands ask for it.
        self.slot().found.as_ref().and_then(|found| found.solution.clone()).or_else(|| {
            let (mut fields, columns) = self.row()?;
            cell::plain(fields.nth(columns.solution?)?).map(Ok)
        })
    }

    /// The fields of its row as they were saved, and the columns of its data set.
    #[inline]
    pub(crate) fn row(self) -> Option<(impl ExactSizeIterator<Item = &'a [u8]>, &'a Arc<Columns>)> {
        Some((self.kept(), &self.batch.tables[self.slot().table? as usize]))
    }

    #[inline]
    fn kept(self) -> impl ExactSizeIterator<Item = &'a [u8]> {
        let Batch { slots, kept, ends, .. } = self.batch;
        let first = slots[..self.index].last().map_or(0, |slot| slot.kept_end);
        (first..self.slot().kept_end).map(|at| &kept[*ends[..at].last().unwrap_or(&0)..ends[at]])
    }

    #[inline]
    fn slot(&self) -> &'a Slot {
        &self.batch.slots[self.index]
    }
}

impl std::fmt::Debug for Record<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Record").field("line", &self.line()).field("board", &self.board()).finish()
    }
}
