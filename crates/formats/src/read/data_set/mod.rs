//! Data sets: CSV and TSV with a puzzle in each row.

mod columns;
pub(crate) mod fields;

use std::sync::Arc;

pub(crate) use columns::Columns;
pub(super) use columns::names_puzzles;

use super::{Batch, Cause, Found, LINE_LIMIT, Line, cell, line, names};

/// The most lines that one row's quoted text may run over.
const MOST_LINES: u64 = 200;

pub(super) struct DataSet {
    columns: Arc<Columns>,
    /// A row whose quotes are still open, and the line on which it starts.
    open: Option<(u64, Vec<u8>)>,
    /// The number of the last empty line.
    gap: Option<u64>,
}

impl DataSet {
    pub fn new(columns: Columns) -> Self {
        Self { columns: Arc::new(columns), open: None, gap: None }
    }

    /// Takes a line, unless the data set has ended and the line is something else.
    #[inline]
    pub fn take(&mut self, number: u64, row: &[u8], out: &mut Batch) -> bool {
        // A full grid may be a solution that a lost field has moved into the puzzle's place.
        match self.plain_puzzle(row).filter(|grid| self.open.is_none() && !cell::is_full(grid)) {
            Some(grid) if row.len() > 81 || self.columns.header.is_some() => {
                out.keep_row(row, &self.columns);
                out.push_grid(number, grid);
                true
            }
            _ => self.take_slowly(number, row, out),
        }
    }

    /// Whether an empty line is above this one.
    pub fn follows_gap(&self, number: u64) -> bool {
        self.gap == Some(number - 1)
    }

    pub fn finish(&mut self, out: &mut Batch) {
        if let Some((number, row)) = self.open.take() {
            self.push(number, &row, out);
        }
    }

    #[inline]
    fn plain_puzzle(&self, row: &[u8]) -> Option<ninefold::Grid> {
        let field = fields::simple_field(row, self.columns.delimiter, self.columns.puzzle)?;
        cell::plain(field.trim_ascii())
    }

    fn take_slowly(&mut self, number: u64, row: &[u8], out: &mut Batch) -> bool {
        if self.continues_open_row(number, row, out) {
            return true;
        }
        let Columns { delimiter, width, puzzle, .. } = *self.columns;
        let follows_gap = self.follows_gap(number);
        if fields::is_open(row, delimiter) && !(follows_gap && row.starts_with(b"[")) {
            self.open = Some((number, row.to_vec()));
            return true;
        }
        let texts = columns::texts(row, delimiter);
        let puzzle = texts.get(puzzle).map_or("", |text| text.trim());
        let is_other_width = texts.len() != width;
        let has_puzzle = line::is_meant_as_puzzle(puzzle);
        // pandas writes a missing value so where it is the whole row.
        if width == 1 && row == b"\"\"" {
            self.push(number, row, out);
            return true;
        }
        if !has_puzzle && (is_filler(&texts, puzzle, is_other_width) || self.is_header(&texts)) {
            self.gap = (follows_gap || row.trim_ascii().is_empty()).then_some(number);
            return true;
        }
        // Files get joined, so what plainly is not a row ends the data set.
        let has_header = self.columns.header.is_some();
        let has_ended = match &texts[..] {
            // A header of one word may have been the title of a list.
            _ if width == 1 => is_other_width || line::field(puzzle).is_none(),
            [text] if is_other_width => !has_header || follows_gap || is_puzzle_of_its_own(text),
            _ if has_puzzle => self.columns.is_belied_by(&texts),
            _ => is_other_width && (!has_header || follows_gap) || is_other_header(row, &texts),
        };
        if !has_ended {
            self.push(number, row, out);
        }
        !has_ended
    }

    /// Adds a line to the open row, if there is one and the line is not a row itself: a quote that
    /// is never closed must not swallow the rows below.
    fn continues_open_row(&mut self, number: u64, row: &[u8], out: &mut Batch) -> bool {
        let is_row = self.open.is_some() && self.plain_puzzle(row).is_some();
        let Some((first, open)) = &mut self.open else { return false };
        let quotes = memchr::memchr_iter(b'"', row).count();
        if is_row && quotes.is_multiple_of(2)
            || number - *first > MOST_LINES
            || open.len() > LINE_LIMIT
        {
            self.finish(out);
            return false;
        }
        open.push(b'\n');
        open.extend_from_slice(row);
        if quotes > 0 && !fields::is_open(open, self.columns.delimiter) {
            self.finish(out);
        }
        true
    }

    /// Whether these fields are the header again.
    fn is_header(&self, texts: &[String]) -> bool {
        self.columns.names.as_ref().is_some_and(|names| {
            names.len() == texts.len() && names.iter().zip(texts).all(|(a, b)| names::same(a, b))
        })
    }

    fn push(&self, number: u64, row: &[u8], out: &mut Batch) {
        let Columns { delimiter, width, puzzle, .. } = *self.columns;
        let (line, fields) = (Line::new(number, row), fields::split(row, delimiter));
        let miscounted =
            || line.invalid(Cause::FieldCount { found: fields.len(), expected: width });
        let board = match fields.get(puzzle).map(|field| columns::read_field(&line, row, field)) {
            Some(Ok(board)) if !line::is_solution(&board) || !self.has_moved(&fields) => Ok(board),
            Some(Err(invalid))
                if fields.len() == width || puzzle == 0 || invalid.cause != Cause::NotAPuzzle =>
            {
                Err(invalid)
            }
            _ => Err(miscounted()),
        };
        out.keep_row(row, &self.columns);
        out.push(Found::new(number, board));
    }

    /// Whether the row has lost or gained a field, beyond a trailing delimiter.
    fn has_moved(&self, fields: &[fields::Field<'_>]) -> bool {
        let extra = fields.get(self.columns.width..);
        extra.is_none_or(|extra| extra.iter().any(|field| !field.bytes.trim_ascii().is_empty()))
    }
}

/// An empty row, a comment, a code fence or a row of totals.
fn is_filler(texts: &[String], puzzle: &str, is_other_width: bool) -> bool {
    let first = texts[0].trim();
    let is_total = ["total", "totals", "sum"].iter().any(|word| names::same(first, word));
    texts.iter().all(|text| text.trim().is_empty())
        || first.starts_with("# ")
        || is_other_width && ["#", "//", "```"].iter().any(|mark| first.starts_with(mark))
        || is_total && (puzzle.is_empty() || puzzle == first)
}

fn is_other_header(row: &[u8], texts: &[String]) -> bool {
    names_puzzles(row, None) && !texts.iter().any(|text| super::text::is_digits(text.trim()))
}

/// Whether a line with no delimiter is a puzzle or starts one, as where files were joined.
fn is_puzzle_of_its_own(text: &str) -> bool {
    line::field(text).is_some() || text.trim().len() == 9 && cell::count(text) == 9
}
