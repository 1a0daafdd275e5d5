//! Gathers rows until it is clear where the grids among them start and end.

use super::divide::{self, Divider, Row};
use super::row::{self, Kind};
use super::{gap::Gap, ss::Games};
use crate::InputFormat;
use crate::read::{Form, Found, Invalid, Ledger, Line, Shape, Taken, prose};

/// The most rows, and bytes of rows, that wait for a clear end.
const MOST_ROWS: usize = 9 * 200;
const MOST_BYTES: usize = 8 << 20;

#[derive(Default)]
pub struct Rows {
    rows: Vec<(Line, Kind, Gap)>,
    bytes: usize,
    /// The gap since the last row, and the widest one before that.
    gap: Gap,
    widest: Gap,
    /// Whether the rows touch some that a pause has handed over.
    is_stacked: bool,
    games: Games,
}

impl Form for Rows {
    fn take(&mut self, line: &Line, ledger: &mut Ledger) -> Taken {
        let kind = match Shape::of(line, &ledger.options) {
            Shape::Row(kind) => kind,
            Shape::Blank | Shape::Comment => {
                self.gap = self.gap.and(Gap::BLANK);
                return Ok(true);
            }
            Shape::Rule | Shape::Puzzles(_) if row::is_rule(&line.text) => {
                self.gap = self.gap.and(Gap::RULE);
                if self.games.ends_grid(&line.text) && self.rows.len() == 9 {
                    self.divide(9, ledger);
                    self.games.join(&line.text);
                }
                return Ok(true);
            }
            Shape::Move if !self.rows.is_empty() || !self.games.is_empty() => {
                self.divide(self.rows.len(), ledger);
                self.games.play(line);
                return Ok(true);
            }
            // In the middle of a grid, rows that have run together are still the grid's damage.
            Shape::Puzzles(grids)
                if self.open_row().is_some()
                    && grids.iter().all(|grid| grid.found.board.is_err())
                    && !row::is_too_long(&line.text) =>
            {
                Kind::Cells
            }
            Shape::Words if self.open_row().is_some_and(|row| is_shaped_like(line, row)) => {
                Kind::Cells
            }
            _ => return Ok(false),
        };
        let gap = std::mem::take(&mut self.gap);
        if gap > self.widest && (self.solid_rows() >= 9 || self.rows.len() == 9 && gap.has_blank())
        {
            self.divide(self.rows.len(), ledger);
        } else if self.rows.len() >= MOST_ROWS || self.bytes > MOST_BYTES {
            self.divide(divide::last_start(&self.view()), ledger);
        }
        if self.rows.is_empty() {
            self.is_stacked &= gap == Gap::NONE;
        } else {
            self.widest = self.widest.max(gap);
        }
        self.games.hand_over(false, ledger);
        self.bytes += line.text.len();
        self.rows.push((line.clone(), kind, gap));
        Ok(true)
    }

    fn pause(&mut self, ledger: &mut Ledger) -> Result<(), Invalid> {
        let awaits_moves =
            self.games.is_saved_game() || ledger.options.format == Some(InputFormat::Ss);
        if !awaits_moves && divide::ends_with_grid(&self.view(), self.is_stacked) {
            self.finish(ledger)?;
            self.is_stacked = true;
        }
        Ok(())
    }

    fn finish(&mut self, ledger: &mut Ledger) -> Result<(), Invalid> {
        // Nine empty rows are the empty puzzle only if they are all that there is.
        let is_empty = |(line, kind, _): &(Line, Kind, Gap)| {
            *kind == Kind::Empty && !line.is_cells && row::width(&line.text) <= 9
        };
        if self.rows.len() == 9 && self.rows.iter().all(is_empty) && !ledger.has_records() {
            ledger.put(Found::new(self.rows[0].0.number, Ok(ninefold::Grid::EMPTY.into())));
        }
        self.divide(self.rows.len(), ledger);
        self.games.hand_over(true, ledger);
        Ok(())
    }
}

impl Rows {
    /// Reads and removes the first rows.
    fn divide(&mut self, count: usize, ledger: &mut Ledger) {
        let Divider { found, warnings, .. } =
            Divider::new(&self.view()[..count], ledger.options.format, self.is_stacked);
        warnings.into_iter().for_each(|warning| ledger.warn(warning));
        for (line, kind, _) in self.rows.drain(..count) {
            if found.is_empty() && matches!(kind, Kind::Number | Kind::Labels) {
                ledger.pass_over(&line);
            }
        }
        self.games.extend(found);
        self.bytes = self.rows.iter().map(|(line, ..)| line.text.len()).sum();
        self.widest = self.rows.iter().map(|&(.., gap)| gap).max().unwrap_or_default();
    }

    fn view(&self) -> Vec<Row<'_>> {
        self.rows.iter().map(|&(ref line, kind, gap)| Row { line, kind, gap }).collect()
    }

    fn solid_rows(&self) -> usize {
        self.rows.iter().filter(|(_, kind, _)| *kind == Kind::Cells).count()
    }

    /// The last row, if it leaves a grid unfinished.
    fn open_row(&self) -> Option<&Line> {
        let is_open = !self.rows.len().is_multiple_of(9) && !self.solid_rows().is_multiple_of(9);
        self.rows.last().filter(|(_, kind, _)| is_open && *kind == Kind::Cells).map(|row| &row.0)
    }
}

/// Whether words in the middle of a grid have the outline of the row above, and so are a row.
fn is_shaped_like(line: &Line, row: &Line) -> bool {
    let delimiters = |line: &Line| line.text.matches([',', ';', '\t', '|']).count();
    let outline = |line: &Line| line.text.split(' ').map(str::len).collect::<Vec<_>>();
    let written = row::cells(&line.text).iter().filter(|text| !row::is_empty(text)).count();
    line.number <= row.number + 2
        && !prose::is_heading(&line.text)
        && written > 1
        && delimiters(line) == delimiters(row)
        && (delimiters(row) > 0 || outline(line) == outline(row))
}
