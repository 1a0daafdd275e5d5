//! Gathers rows until it is clear where the grids among them start and end.

use super::gap::{Gap, Row};
use super::{divide::Divider, row, ss};
use crate::read::{Form, Found, Ledger, Line, Named, RowKind, Shape, cell, prose, shape};
use crate::{InputFormat, format::SS_BORDER};

/// The most rows, and bytes of rows, that wait for a clear end.
const MOST_ROWS: usize = 9 * 200;
const MOST_BYTES: usize = 8 << 20;

#[derive(Default)]
pub struct Rows {
    rows: Vec<Row>,
    bytes: usize,
    /// The gap since the last row, and the widest one before that.
    gap: Gap,
    widest: Gap,
    /// Whether the rows touch some that a pause has handed over.
    is_stacked: bool,
    /// The last grids. After Simple Sudoku's border, what follows may still add to them.
    found: Vec<Found>,
    has_border: bool,
}

impl Form for Rows {
    fn take(&mut self, line: &Line, ledger: &mut Ledger) -> bool {
        let is_damaged = |grid: &Named| grid.found().board.is_err();
        let is_remains =
            |grids: &[Named]| grids.iter().all(is_damaged) && !row::is_too_long(&line.text);
        match shape::of(line, &ledger.options) {
            Shape::Row(kind) => self.push(line.clone(), kind, ledger),
            Shape::Blank | Shape::Comment => self.gap += Gap::BLANK,
            Shape::Rule | Shape::Puzzles(_) if row::is_rule(&line.text) => {
                let rule = line.text.trim();
                self.gap += Gap::RULE;
                self.has_border |= rule == SS_BORDER;
                if self.has_border && rule.starts_with("*-") && self.rows.len() == 9 {
                    self.divide(9, ledger);
                    self.has_border = rule == SS_BORDER || !ss::join(&mut self.found);
                }
            }
            Shape::Move if !self.rows.is_empty() || !self.found.is_empty() => {
                self.divide(self.rows.len(), ledger);
                self.found.last_mut().into_iter().for_each(|game| ss::play(game, line));
            }
            // In the middle of a grid, rows that have run together are still the grid's damage.
            Shape::Puzzles(grids) if self.open_row().is_some() && is_remains(&grids) => {
                self.push(line.clone(), RowKind::Cells, ledger);
            }
            Shape::Words if self.open_row().is_some_and(|row| is_shaped_like(line, row)) => {
                self.push(line.clone(), RowKind::Cells, ledger);
            }
            _ => return false,
        }
        true
    }

    fn take_plain(&mut self, number: u64, bytes: &[u8], ledger: &mut Ledger) -> bool {
        let is_plain = row::plain(bytes).is_some();
        if is_plain {
            self.push(Line::new(number, bytes), RowKind::Cells, ledger);
        }
        is_plain
    }

    fn pause(&mut self, ledger: &mut Ledger) {
        let awaits_moves = self.has_border || ledger.options.format == Some(InputFormat::Ss);
        if !awaits_moves && self.divider(ledger).ends_with_grid(&self.rows) {
            self.finish(ledger);
            self.is_stacked = true;
        }
    }

    fn finish(&mut self, ledger: &mut Ledger) {
        // Nine empty rows are the empty puzzle only if they are all that there is.
        let is_empty = |it: &Row| {
            it.kind == RowKind::Empty && !it.line.is_cells() && row::width(&it.line.text) <= 9
        };
        if self.rows.len() == 9 && self.rows.iter().all(is_empty) && !ledger.has_records {
            ledger.put(Found::new(self.rows[0].line.number, Ok(ninefold::Grid::EMPTY.into())));
        }
        self.divide(self.rows.len(), ledger);
        self.found.drain(..).for_each(|found| ledger.put(found));
    }
}

impl Rows {
    fn push(&mut self, line: Line, kind: RowKind, ledger: &mut Ledger) {
        let gap = std::mem::take(&mut self.gap);
        if gap > self.widest && (self.solid_rows() >= 9 || self.rows.len() == 9 && gap.blanks > 0) {
            self.divide(self.rows.len(), ledger);
        } else if self.rows.len() >= MOST_ROWS || self.bytes > MOST_BYTES {
            self.divide(self.divider(ledger).last_start(&self.rows), ledger);
        }
        match self.rows.is_empty() {
            true => self.is_stacked &= gap == Gap::NONE,
            false => self.widest = self.widest.max(gap),
        }
        let done = self.found.len().saturating_sub(if self.has_border { 2 } else { 0 });
        self.found.drain(..done).for_each(|found| ledger.put(found));
        self.bytes += line.text.len();
        self.rows.push(Row { line, kind, gap });
    }

    /// Reads and removes the first rows.
    fn divide(&mut self, count: usize, ledger: &mut Ledger) {
        let mut divider = self.divider(ledger);
        divider.divide(&self.rows[..count]);
        divider.warnings.into_iter().for_each(|warning| ledger.warn(warning));
        let headings =
            self.rows.drain(..count).filter(|it| divider.found.is_empty() && it.is_caption());
        headings.for_each(|row| ledger.pass_over(&row.line));
        self.found.extend(divider.found);
        self.bytes = self.rows.iter().map(|row| row.line.text.len()).sum();
        self.widest = self.rows.iter().map(|row| row.gap).max().unwrap_or_default();
    }

    fn divider(&self, ledger: &Ledger) -> Divider {
        Divider { format: ledger.options.format, is_stacked: self.is_stacked, ..Divider::default() }
    }

    fn solid_rows(&self) -> usize {
        self.rows.iter().filter(|row| row.kind == RowKind::Cells).count()
    }

    /// The last row, if it leaves a grid unfinished.
    fn open_row(&self) -> Option<&Line> {
        let is_open = !self.rows.len().is_multiple_of(9) && !self.solid_rows().is_multiple_of(9);
        self.rows.last().filter(|row| is_open && row.kind == RowKind::Cells).map(|row| &row.line)
    }
}

/// Whether words in the middle of a grid have the outline of the row above, and so are a row.
fn is_shaped_like(line: &Line, row: &Line) -> bool {
    let delimiters = |line: &Line| line.text.matches([',', ';', '\t', '|']).count();
    let outline = |line: &Line| line.text.split(' ').map(str::len).collect::<Vec<_>>();
    let written = row::cells(&line.text).iter().filter(|text| !cell::is_empty(text)).count();
    line.number <= row.number + 2
        && written > 1
        && !prose::is_heading(&line.text)
        && delimiters(line) == delimiters(row)
        && (delimiters(row) > 0 || outline(line) == outline(row))
}
