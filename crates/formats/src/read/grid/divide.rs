//! Divides rows into grids, so that a grid with a row too few or too many spoils no neighbour.
//!
//! The layout decides first: rows part at their widest gaps. Where that leaves rows that do not
//! come in nines, the content decides, for nine rows taken from two grids all but never have exactly
//! one solution. What neither vouches for is reported as damaged.

use ninefold::Grid;

use super::{
    most,
    stack::{Gap, Row},
};
use crate::{
    Board, InputFormat,
    read::{Cause, Found, Invalid, Line, line},
};

pub(super) fn grids(rows: &[Row<'_>], format: Option<InputFormat>) -> Vec<Found> {
    let mut divider = Divider { format, found: Vec::new() };
    divider.by_layout(rows);
    divider.found
}

/// A place near the end at which a grid starts, for cutting a stack that has grown too tall.
pub(super) fn last_start(rows: &[Row<'_>]) -> usize {
    let mut starts = (9..rows.len().saturating_sub(8)).rev().take(90);
    let widest = widest(rows);
    let is_start = |&start: &usize| {
        let grid = &rows[start..start + 9];
        grid[0].gap == widest && (widest > self::widest(grid) || is_proper_grid(grid))
    };
    starts.find(is_start).unwrap_or(if rows.len() < 9 { rows.len() } else { rows.len() / 9 * 9 })
}

/// The widest gap between these rows.
pub(super) fn widest(rows: &[Row<'_>]) -> Gap {
    rows.iter().skip(1).map(|row| row.gap).max().unwrap_or_default()
}

/// Whether nine rows are spaced as one grid is: evenly, or in three bands. Rules may be anywhere
/// that a band or a Markdown header ends.
pub(super) fn is_regular(grid: &[Row<'_>]) -> bool {
    let gap = |row: usize| grid[row].gap;
    [4, 5, 7, 8].iter().all(|&row| gap(row) == gap(2))
        && (gap(1) == gap(2) || !gap(1).is_blank())
        && (gap(3) == gap(6) || gap(3).max(gap(6)) == Gap::RULE)
}

pub(super) fn is_proper(grid: Grid) -> bool {
    ninefold::count(&grid, 2) == 1
}

pub(super) fn is_proper_grid(grid: &[Row<'_>]) -> bool {
    match read(grid, None) {
        Ok(Board::Position(position)) => is_proper(position.givens),
        Ok(Board::Sukaku(candidates)) => ninefold::count(&candidates, 2) == 1,
        Err(_) => false,
    }
}

pub(super) fn has_clash(grid: &[Row<'_>]) -> bool {
    read(grid, None).is_ok_and(|board| board.givens().has_clash())
}

fn read(grid: &[Row<'_>], format: Option<InputFormat>) -> Result<Board, Invalid> {
    super::read(&grid.iter().map(|row| row.line).collect::<Vec<&Line>>(), format)
}

/// Whether the rows come in nines, with no gap inside a grid wider than the one before it. Grids
/// with bands may also touch.
fn are_grids(rows: &[Row<'_>]) -> bool {
    let starts_well =
        |grid: &[Row<'_>]| grid[0].gap >= widest(&grid[1..]) || grid[0].gap == Gap::NONE;
    rows.len().is_multiple_of(9)
        && rows.chunks(9).all(is_regular)
        && rows.chunks(9).skip(1).all(starts_well)
}

fn pieces<'a, 'b>(rows: &'a [Row<'b>]) -> impl Iterator<Item = &'a [Row<'b>]> + Clone {
    let widest = widest(rows);
    rows.chunk_by(move |_, next| next.gap < widest || widest == Gap::NONE)
}

struct Divider {
    format: Option<InputFormat>,
    found: Vec<Found>,
}

impl Divider {
    fn by_layout(&mut self, rows: &[Row<'_>]) {
        if are_grids(rows) {
            let grids: Vec<Found> = rows.chunks(9).map(|grid| self.read(grid)).collect();
            // Clashes may mean that a short grid and a long one make up for each other.
            let is_sound = |found: &Found| found.grid().is_some_and(|grid| !grid.has_clash());
            if rows.len() == 9 || grids.iter().all(is_sound) {
                return self.found.extend(grids);
            }
        }
        if widest(rows) == Gap::NONE || pieces(rows).all(|piece| piece.len() < 9) {
            return self.by_content(rows);
        }
        // Short pieces may be bands, so those in a row stay together.
        let (mut start, mut end) = (0, 0);
        for piece in pieces(rows) {
            if piece.len() >= 9 {
                self.by_layout(&rows[start..end]);
                self.by_layout(piece);
                start = end + piece.len();
            }
            end += piece.len();
        }
        self.by_layout(&rows[start..]);
    }

    fn by_content(&mut self, rows: &[Row<'_>]) {
        // One grid with a stray gap in it.
        if rows.len() == 9 {
            let found = self.read(rows);
            if !widest(rows).is_blank() || found.grid().is_none_or(|grid| !grid.has_clash()) {
                return self.found.push(found);
            }
        }
        let widest = widest(rows);
        let is_edge = |at: usize| at == 0 || rows.get(at).is_none_or(|row| row.gap == widest);
        let is_start = |at: usize| {
            rows.get(at..at + 9).is_some_and(|grid| {
                (is_regular(grid) || is_edge(at) && is_edge(at + 9)) && is_proper_grid(grid)
            })
        };
        let mut at = 0;
        while at < rows.len() {
            // A grid with one row to spare has ten, and there is no telling which is wrong.
            // A row that the next grid repeats is that grid's.
            let has_spare_row = || {
                at + 10 == rows.len()
                    || !is_start(at + 9)
                        && is_start(at + 10)
                        && rows[at + 9].line.text != rows[at + 10].line.text
            };
            if is_start(at) && !has_spare_row() {
                self.found.push(self.read(&rows[at..at + 9]));
                at += 9;
                continue;
            }
            // The nearer to whole grids, the likelier a length is.
            let lengths = (9..rows.len() - at + 5).step_by(9).flat_map(|whole| {
                [0, -1, 1, -2, 2, -3, 3, -4, 4].map(|off| whole.saturating_add_signed(off))
            });
            let mut ends = lengths
                .clone()
                .take(9)
                .chain(2..5)
                .chain(lengths.skip(9))
                .map(|length| at + length);
            let end = ends.find(|&end| is_start(end)).unwrap_or(rows.len());
            self.leftover(&rows[at..end]);
            at = end;
        }
    }

    /// Rows that nothing vouches for: as many records as they seem to have been meant as.
    fn leftover(&mut self, rows: &[Row<'_>]) {
        let Some(last) = rows.last() else { return };
        let width = most(rows.iter().map(|row| Some(row.width())));
        if let Some(side) =
            width.filter(|&side| Cause::is_other_size(side) && rows.len().is_multiple_of(side))
        {
            let grids = rows.chunks(side).map(|grid| grid[0].line.invalid(Cause::Size(side)));
            self.found.extend(grids.map(Found::from));
        } else if are_grids(rows) {
            rows.chunks(9).for_each(|grid| self.found.push(self.read(grid)));
        } else if pieces(rows).count() > 1 && pieces(rows).all(|piece| piece.len() >= 4) {
            pieces(rows).for_each(|piece| self.leftover(piece));
        } else if rows.iter().all(Row::is_short_line) {
            self.found.extend(rows.iter().map(|row| Found::from(line::line_damage(row.line))));
        } else {
            let count = ((rows.len() + 4) / 9).max(1);
            let cause = match rows.len() {
                9 => Cause::Expected("nine rows without an empty line among them"),
                found if count == 1 => Cause::RowCount(found),
                found => Cause::RunTogether(found),
            };
            let invalid = last.line.invalid(cause);
            let starts = rows.iter().step_by(9).take(count);
            self.found.extend(starts.map(|row| Found::new(row.line.number, Err(invalid.clone()))));
        }
    }

    fn read(&self, grid: &[Row<'_>]) -> Found {
        Found::new(grid[0].line.number, read(grid, self.format))
    }
}
