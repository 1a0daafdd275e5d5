//! Gathers a table's rows: joins the lines of a quoted field, and finds where the table ends.

use std::mem::take;

use super::header::{self, Start};
use super::layout::{self, Evidence, Layout};
use super::row::{Row, split_simple};
use crate::InputFormat;
use crate::read::{Cause, Form, LINE_LIMIT, Ledger, Line, Meaning, RowKind, Shape};
use crate::read::{
    cell, grid::row::is_whole, is_digits, line::find, line::list, names, puzzle, shape,
};

/// The most lines that one row's quoted text may run over.
const MOST_LINES: usize = 200;
/// The same where there are answers to verify, which may be a model's whole reply.
const MOST_ANSWER_LINES: usize = 10_000;
/// The most rows that wait for one that shows which column has the puzzles.
const MOST_WAITING: usize = 100;

#[derive(Default)]
pub struct Table {
    delimiter: u8,
    header: Option<Row>,
    width: usize,
    layout: Option<Layout>,
    waiting: Vec<Row>,
    /// The lines of a row whose quotes are still open.
    open: Vec<Line>,
    /// The bytes in all but the first of them.
    open_bytes: usize,
    /// The number of the last empty line.
    gap: Option<u64>,
    scratch: Vec<std::ops::Range<usize>>,
}

impl Table {
    /// The table whose first row this line is, if it is one.
    pub fn open(line: &Line, shape: &Shape, ledger: &mut Ledger) -> Option<Self> {
        let (above, wanted) = (&ledger.headings, ledger.options.column.as_deref());
        // Under a header, an array that does not start the line is a field.
        let is_field = || !line.goes_on && !line.text.trim().starts_with(['[', '{']);
        let can_be_row = match shape {
            _ if !matches!(ledger.options.format, None | Some(InputFormat::Csv)) => false,
            #[cfg(feature = "variants")]
            _ if !above.is_empty() && is_field() && ledger.scanner.has_bare_field(&line.text) => {
                true
            }
            Shape::Puzzles(_) => !above.is_empty() || line.has_fields(),
            Shape::Brackets => !above.is_empty() && is_field(),
            Shape::Row(RowKind::Cells | RowKind::Number) => {
                !above.is_empty() && !is_whole(&line.text)
            }
            Shape::Words if line.has_fields() || line.text.contains(['|', '"']) => {
                !header::names_puzzles(&Row::new(line, header::widest_split(line)), wanted)
                    && !names::is_cell_header(&line.text)
            }
            _ => false,
        };
        let answers = ledger.options.answer_column.as_deref();
        let start = answers.and_then(|name| header::find_answers(above, line, name));
        let Start { delimiter, header, lost } =
            start.or_else(|| can_be_row.then(|| header::find(above, line, wanted))?)?;
        let (row, is_code) = (Row::new(line, delimiter), matches!(shape, Shape::Brackets));
        if header.is_none() && (is_code || wanted.is_none() && layout::is_list(&row)) {
            return None;
        }
        ledger.drop_headings();
        let width = header.as_ref().unwrap_or(&row).width();
        Some(Self { delimiter, header, width, waiting: lost, ..Self::default() })
    }

    fn has_puzzle(&self, row: &Row) -> bool {
        match &self.layout {
            Some(layout) => row.has_grid_in(&layout.columns.puzzle),
            None => row.has(puzzle::is_meant) || row.width() == self.width && self.width > 81,
        }
    }

    /// Adds a line to a row whose quotes are open, unless it is a row of its own. A lone quote may
    /// be a ditto mark or a slip, and must not swallow the rows below.
    fn continues_quote(&mut self, row: &Row, ledger: &mut Ledger) -> bool {
        let Some(first) = self.open.first() else { return false };
        let is_complete = |row: &Row| self.has_puzzle(row) && row.width() == self.width;
        let has_answers = ledger.options.answer_column.is_some();
        let is_own_row = match row.line.text.matches('"').count() % 2 {
            // An answer may quote grids, so a row of its own has one just where the open row has.
            _ if has_answers => {
                let has_grid = |row: &Row, at| puzzle::is_meant(row.text(at));
                let is_shared =
                    |at| has_grid(row, at) && has_grid(&Row::new(first, self.delimiter), at);
                row.width() == self.width && (0..self.width).any(is_shared)
            }
            0 => self.has_puzzle(row) && row.width() > 1,
            _ => is_complete(row) && is_complete(&Row::new(first, self.delimiter)),
        };
        let (number, most) =
            (first.number, if has_answers { MOST_ANSWER_LINES } else { MOST_LINES });
        self.open_bytes += row.line.text.len() + 1;
        if is_own_row || self.open.len() > most || first.text.len() + self.open_bytes > LINE_LIMIT {
            self.drop_quote(ledger);
            return false;
        }
        self.open.push(row.line.clone());
        // Only a quote that is not doubled can end the field.
        if !row.line.written().replace("\"\"", "").contains('"') {
            return true;
        }
        let lines: Vec<&[u8]> = self.open.iter().map(Line::bytes).collect();
        let joined = Row::new(&Line::new(number, &lines.join(&b'\n')), self.delimiter);
        if !joined.is_open {
            self.open.clear();
            self.put(joined, ledger);
        }
        true
    }

    /// Gives up on an open quote: each line since is a row.
    fn drop_quote(&mut self, ledger: &mut Ledger) {
        for line in take(&mut self.open).iter().filter(|line| !line.text.trim().is_empty()) {
            self.put(Row::new(line, self.delimiter), ledger);
        }
    }

    /// Whether a line plainly is no row, as where files were joined.
    fn has_ended(&self, row: &Row, follows_gap: bool) -> bool {
        let (is_bare, is_other_width) = (self.header.is_none(), row.width() != self.width);
        let is_puzzle = |text: &str| puzzle::read(text).is_ok();
        match &row.texts[..] {
            // A header of one word may have been the title of a list.
            [text] if self.width == 1 => !is_puzzle(text) && row.line.text != "\"\"",
            _ if self.width == 1 => true,
            [_] if is_bare || follows_gap => true,
            [text] => is_puzzle(text) || text.len() == 9 && cell::count(text) == 9,
            _ if is_bare && (self.width > 81 && is_other_width || layout::is_list(row)) => true,
            _ if self.has_puzzle(row) => false,
            _ if is_other_width && (is_bare || follows_gap) => true,
            _ => header::names_puzzles(row, None) && !row.has(is_digits),
        }
    }

    /// An empty row, a comment, a code fence, a row of totals or the header again.
    fn is_filler(&self, row: &Row) -> bool {
        let (first, is_other_width) = (row.text(0), row.width() != self.width);
        let repeats = |it: &Row| it.texts.iter().zip(&row.texts).all(|(a, b)| names::same(a, b));
        !row.has(|text| !text.is_empty()) && row.line.text != "\"\""
            || first.starts_with("# ")
            || is_other_width && ["#", "//", "```"].iter().any(|mark| first.starts_with(mark))
            || ["total", "totals", "sum"].iter().any(|word| names::same(first, word))
            || !is_other_width && self.header.as_ref().is_some_and(repeats)
    }

    fn put(&mut self, row: Row, ledger: &mut Ledger) {
        if let Some(layout) = &mut self.layout {
            return layout.put(row, ledger);
        }
        let is_full = self.waiting.len() == MOST_WAITING || row.line.text.len() > 10_000;
        self.waiting.push(row);
        if is_full || layout::last_evidence(self.header.as_ref(), &self.waiting) == Evidence::Clear
        {
            self.choose_columns(ledger);
        }
    }

    fn choose_columns(&mut self, ledger: &mut Ledger) {
        let (rows, header) = (take(&mut self.waiting), self.header.as_ref());
        let Some(first) = rows.first() else { return };
        match Layout::new(header, &rows, &ledger.options) {
            Ok(layout) => self.layout = Some(layout),
            Err(Cause::NoPuzzleColumn) if header.is_none() => {
                return rows.iter().for_each(|row| ledger.put(find::damage(&row.line)));
            }
            Err(cause) => return ledger.stop(header.unwrap_or(first).line.invalid(cause)),
        }
        rows.into_iter().for_each(|row| self.put(row, ledger));
    }
}

impl Form for Table {
    #[cfg(feature = "variants")]
    fn encloses(&self, _: &Line) -> bool {
        !self.open.is_empty()
    }

    #[cfg(feature = "variants")]
    fn has_columns(&self) -> bool {
        self.width > 1
    }

    fn take(&mut self, line: &Line, ledger: &mut Ledger) -> bool {
        let row = Row::new(line, self.delimiter);
        let follows_gap = self.gap == Some(line.number - 1);
        if line.goes_on {
            return false;
        } else if self.continues_quote(&row, ledger) {
            return true;
        } else if row.is_open && !(follows_gap && line.text.starts_with('[')) {
            (self.open, self.open_bytes) = (vec![row.line], 0);
        } else if !self.has_puzzle(&row) && self.is_filler(&row) {
            self.gap = (follows_gap || line.text.trim().is_empty()).then_some(line.number);
        } else if !self.has_ended(&row, follows_gap) {
            self.put(row, ledger);
        } else {
            // A table without a header, or of one column, is also a list.
            self.choose_columns(ledger);
            let is_list = (self.header.is_none() || self.width == 1) && !follows_gap;
            // The columns may have been chosen only now.
            return self.take_plain(line.number, line.bytes(), ledger)
                || is_list && list::take_other(line, &shape::of(line, &ledger.options), ledger);
        }
        true
    }

    #[inline]
    fn take_plain(&mut self, number: u64, bytes: &[u8], ledger: &mut Ledger) -> bool {
        let Some(layout) = &self.layout else { return false };
        let is_plain = self.open.is_empty()
            && ledger.is_plain()
            && split_simple(bytes, self.delimiter, &mut self.scratch)
            && (self.scratch.len() > 1 || self.header.is_some());
        let fields = self.scratch.iter().map(|place| &bytes[place.clone()]);
        let grid = is_plain.then(|| layout.plain_puzzle(fields.clone())).flatten();
        if grid.is_some() {
            ledger.batch.push_row(number, grid, fields, &layout.columns);
        }
        grid.is_some()
    }

    fn pause(&mut self, ledger: &mut Ledger) {
        // The rows so far leave a doubt. They will do if the last has a puzzle, or the header names one.
        let names = self.header.iter().flat_map(|header| &header.texts);
        if names.filter(|name| Meaning::of(name).is_puzzle()).count() == 1
            || layout::last_evidence(self.header.as_ref(), &self.waiting) == Evidence::Puzzle
        {
            self.choose_columns(ledger);
        }
    }

    fn finish(&mut self, ledger: &mut Ledger) {
        self.drop_quote(ledger);
        self.choose_columns(ledger);
    }
}
