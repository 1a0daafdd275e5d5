//! Gathers a table's rows: joins the lines of a quoted field, and finds where the table ends.

use std::mem;

use super::header::{self, Start};
use super::row::Row;
use super::{layout::Layout, places};
use crate::InputFormat;
use crate::read::grid::row::{self as grid_row, Kind};
use crate::read::line::{find, list};
use crate::read::{
    Cause, Fields, Form, Invalid, LINE_LIMIT, Ledger, Line, Meaning, Role, Shape, Taken, cell,
    choose, is_digits, names, puzzle,
};

/// The most lines that one row's quoted text may run over.
const MOST_LINES: usize = 200;
/// The most rows that wait for one that shows which column has the puzzles.
const MOST_WAITING: usize = 100;

pub struct Table {
    delimiter: u8,
    header: Option<Row>,
    width: usize,
    layout: Option<Layout>,
    waiting: Vec<Row>,
    /// The lines of a row whose quotes are still open.
    open: Vec<Line>,
    /// The number of the last empty line.
    gap: Option<u64>,
    scratch: Fields,
}

impl Table {
    /// The table whose first row this line is, if it is one.
    pub fn open(line: &Line, shape: &Shape, ledger: &mut Ledger) -> Option<Self> {
        let (headings, wanted) = (&ledger.headings, ledger.options.column.as_deref());
        let has_fields = line.is_cells || line.text.contains([',', ';', '\t']);
        let can_be_row = match shape {
            Shape::Puzzles(_) => has_fields || !headings.is_empty(),
            // Under a header, an array that does not start the line is a field.
            Shape::Brackets => !headings.is_empty() && !line.text.trim().starts_with(['[', '{']),
            Shape::Row(Kind::Cells | Kind::Number) => {
                !headings.is_empty()
                    && grid_row::plain(&line.text).is_none()
                    && !grid_row::is_whole(&line.text)
            }
            Shape::Words if has_fields || line.text.contains(['|', '"']) => {
                !header::names_puzzles(&Row::new(line, header::widest_split(line)), wanted)
                    && !names::is_cell_header(&line.text)
            }
            _ => false,
        };
        if !can_be_row || !matches!(ledger.options.format, None | Some(InputFormat::Csv)) {
            return None;
        }
        let Start { delimiter, header, earlier } = header::find(headings, line, wanted)?;
        let row = Row::new(line, delimiter);
        if header.is_none() && wanted.is_none() && has_several_puzzles(&row) {
            return None;
        }
        ledger.take_headings();
        let width = header.as_ref().unwrap_or(&row).width();
        let (layout, open, gap, scratch) = Default::default();
        Some(Self { delimiter, header, width, layout, waiting: earlier, open, gap, scratch })
    }

    fn has_puzzle(&self, row: &Row) -> bool {
        self.layout.as_ref().map_or_else(
            || row.has_puzzle() || row.width() == self.width && self.width > 81,
            |it| row.has_grid_in(&it.columns.puzzle),
        )
    }

    /// Whether a line is a row of its own, although a quote above it is open. A lone quote may be
    /// a ditto mark or a slip, and must not swallow the rows below.
    fn is_own_row(&self, row: &Row) -> bool {
        let is_whole = |row: &Row| self.has_puzzle(row) && row.width() == self.width;
        match row.line.text.matches('"').count() % 2 {
            0 => self.has_puzzle(row) && row.width() > 1,
            _ => is_whole(row) && is_whole(&Row::new(&self.open[0], self.delimiter)),
        }
    }

    /// Whether a line plainly is no row, as where files were joined.
    fn has_ended(&self, row: &Row) -> bool {
        let follows_gap = self.gap == Some(row.line.number - 1);
        let is_loose = self.header.is_none() || follows_gap;
        let is_puzzle = |text: &str| puzzle::read(text).is_ok();
        let is_header =
            || header::names_puzzles(row, None) && !row.texts.iter().any(|it| is_digits(it.trim()));
        match &row.texts[..] {
            // A header of one word may have been the title of a list.
            [text] if self.width == 1 => !is_puzzle(text) && row.line.text != "\"\"",
            _ if self.width == 1 => true,
            [text] => {
                is_loose || is_puzzle(text) || text.trim().len() == 9 && cell::count(text) == 9
            }
            _ if self.header.is_none()
                && (self.width > 81 && row.width() != self.width || has_several_puzzles(row)) =>
            {
                true
            }
            _ if self.has_puzzle(row) => false,
            _ => row.width() != self.width && is_loose || is_header(),
        }
    }

    /// An empty row, a comment, a code fence, a row of totals or the header again.
    fn is_filler(&self, row: &Row) -> bool {
        let (first, is_other_width) = (row.text(0), row.width() != self.width);
        let is_total = ["total", "totals", "sum"].iter().any(|word| names::same(first, word));
        let repeats = |header: &Row| {
            !is_other_width && header.texts.iter().zip(&row.texts).all(|(a, b)| names::same(a, b))
        };
        row.texts.iter().all(|text| text.trim().is_empty()) && row.line.text != "\"\""
            || first.starts_with("# ")
            || is_other_width && ["#", "//", "```"].iter().any(|mark| first.starts_with(mark))
            || is_total
            || self.header.as_ref().is_some_and(repeats)
    }

    fn put(&mut self, row: Row, ledger: &mut Ledger) -> Result<(), Invalid> {
        if let Some(layout) = &mut self.layout {
            layout.put(row, ledger);
            return Ok(());
        }
        self.waiting.push(row);
        let places = places::find(self.header.as_ref(), &self.waiting);
        let is_told = places::is_telling(&places, &self.waiting[self.waiting.len() - 1]);
        match is_told
            || self.waiting.len() == MOST_WAITING
            || self.waiting[self.waiting.len() - 1].line.text.len() > 10_000
        {
            true => self.choose_columns(ledger),
            false => Ok(()),
        }
    }

    fn choose_columns(&mut self, ledger: &mut Ledger) -> Result<(), Invalid> {
        let rows = mem::take(&mut self.waiting);
        let Some(first) = rows.first() else { return Ok(()) };
        match Layout::new(self.header.as_ref(), &rows, ledger.options.column.as_deref()) {
            Ok(layout) => {
                let layout = self.layout.insert(layout);
                rows.into_iter().for_each(|row| layout.put(row, ledger));
            }
            Err(Cause::NoPuzzleColumn) if self.header.is_none() => {
                rows.iter().for_each(|row| ledger.put(find::damage(&row.line)));
            }
            Err(cause) => return Err(self.header.as_ref().unwrap_or(first).line.invalid(cause)),
        }
        Ok(())
    }

    /// Gives up on an open quote: each line since is a row.
    fn drop_quote(&mut self, ledger: &mut Ledger) -> Result<(), Invalid> {
        for line in mem::take(&mut self.open).iter().filter(|line| !line.text.trim().is_empty()) {
            self.put(Row::new(line, self.delimiter), ledger)?;
        }
        Ok(())
    }
}

impl Form for Table {
    fn take(&mut self, line: &Line, ledger: &mut Ledger) -> Taken {
        let row = Row::new(line, self.delimiter);
        if !self.open.is_empty() {
            let size: usize = self.open.iter().map(|line| line.text.len()).sum();
            if self.is_own_row(&row) || self.open.len() > MOST_LINES || size > LINE_LIMIT {
                self.drop_quote(ledger)?;
            } else {
                self.open.push(line.clone());
                let lines: Vec<&[u8]> = self.open.iter().map(Line::bytes).collect();
                let joined =
                    Row::new(&Line::new(self.open[0].number, &lines.join(&b'\n')), self.delimiter);
                if !joined.fields.is_open {
                    self.open.clear();
                    self.put(joined, ledger)?;
                }
                return Ok(true);
            }
        }
        let follows_gap = self.gap == Some(line.number - 1);
        if row.fields.is_open && !(follows_gap && line.text.starts_with('[')) {
            self.open.push(row.line);
        } else if !self.has_puzzle(&row) && self.is_filler(&row) {
            self.gap = (follows_gap || line.text.trim().is_empty()).then_some(line.number);
        } else if !self.has_ended(&row) {
            self.put(row, ledger)?;
        } else {
            // A table without a header, or of one column, is also a list.
            self.choose_columns(ledger)?;
            let is_list = (self.header.is_none() || self.width == 1) && !follows_gap;
            return Ok(is_list && list::take_other(line, &Shape::of(line, &ledger.options), ledger));
        }
        Ok(true)
    }

    #[inline]
    fn take_plain(&mut self, number: u64, bytes: &[u8], ledger: &mut Ledger) -> bool {
        let Some(layout) = &self.layout else { return false };
        let is_plain = self.open.is_empty()
            && ledger.is_plain()
            && self.scratch.split_simple(bytes, self.delimiter)
            && (self.scratch.len() > 1 || self.header.is_some());
        let Some(grid) = is_plain.then(|| layout.plain_puzzle(&self.scratch)).flatten() else {
            return false;
        };
        ledger.batch.keep_row(&self.scratch, &layout.columns);
        ledger.batch.push_grid(number, grid);
        true
    }

    fn pause(&mut self, ledger: &mut Ledger) -> Result<(), Invalid> {
        // The rows so far have no open puzzle. They are enough if the header names just one column
        // as the puzzles', or if no field of theirs is left to have lost one.
        let is_whole = |row: &Row| row.texts.iter().all(|text| text.len() >= 81 || is_digits(text));
        let names = self.header.iter().flat_map(|header| &header.texts);
        let is_named = names.filter(|name| Meaning::of(name).is_puzzle()).count() == 1;
        match is_named
            || self.width <= 81 && self.waiting.iter().all(|row| is_whole(row) && row.has_puzzle())
        {
            true => self.choose_columns(ledger),
            false => Ok(()),
        }
    }

    fn finish(&mut self, ledger: &mut Ledger) -> Result<(), Invalid> {
        self.drop_quote(ledger)?;
        self.choose_columns(ledger)
    }
}

/// Whether a row without a header has puzzles of equal standing, and so is a list of them.
fn has_several_puzzles(row: &Row) -> bool {
    let (_, grids) = places::grids(&places::find(None, std::slice::from_ref(row)), row);
    let roles = choose::roles(&grids, choose::likeliest(&grids));
    roles.iter().filter(|&&role| role == Role::Puzzle).count() > 1
}
