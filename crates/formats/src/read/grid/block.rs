//! Turns nine rows into a puzzle, or into several that stand side by side. The style is decided
//! from all nine together, so that a damaged row is judged by its neighbours.

use ninefold::{Cell, Grid};

use super::row::{self, Cells, majority};
use super::{aligned, marks, period};
use crate::read::{Cause, Invalid, Line, cell, cell::is_empty};
use crate::{Board, InputFormat, marks::to_board};

const LABELS: [&str; 5] = ["123456789", "012345678", "987654321", "ABCDEFGHI", "ABCDEFGHJ"];

pub type Boards = Vec<Result<Board, Invalid>>;

/// The puzzles in nine rows, from left to right. There is at least one.
pub fn read(rows: [&Line; 9], format: Option<InputFormat>) -> Boards {
    match plain(rows) {
        Some(grid) => vec![Ok(grid.into())],
        None => boards(rows, format).unwrap_or_else(|invalid| vec![Err(invalid)]),
    }
}

fn boards(rows: [&Line; 9], format: Option<InputFormat>) -> Result<Boards, Invalid> {
    let texts = rows.map(|line| row::content(&line.text));
    let mut cells = if let Some(Some(delimiter)) = majority(texts.into_iter().map(row::delimiter)) {
        row::fields(&texts, delimiter)
    } else {
        let mut words: Cells<'_> = texts.map(row::words).into();
        drop_labels(&mut words);
        if are_as_wide(&words, 9) && marks::are_marks(words.iter().flatten().copied()) {
            let written = candidates(rows, &words, marks::parse)?;
            return Ok(vec![Ok(to_board(&written, format == Some(InputFormat::Sdx)))]);
        }
        let cells = texts.map(row::loose_cells).into();
        if aligned::has_spaces_for_blanks(&cells) { aligned::cells(&rows)? } else { cells }
    };
    drop_labels(&mut cells);
    drop_trailing_delimiters(&mut cells);
    let fault = |stray: (Cell, _)| rows[stray.0.row()].invalid_at(cell::stray(stray));
    let blocks = columns(rows, &mut cells)?;
    Ok(blocks.iter().map(|columns| grid(&cells, columns).map(Board::from).map_err(fault)).collect())
}

/// Whether a board has exactly one solution.
pub fn is_proper(board: &Board) -> bool {
    match board {
        Board::Position(position) => ninefold::count(&position.givens, 2) == 1,
        Board::Sukaku(candidates) => ninefold::count(candidates, 2) == 1,
    }
}

/// An error unless every row has this many cells, where nine are the grid's.
fn check_width(rows: [&Line; 9], cells: &Cells<'_>, width: usize) -> Result<(), Invalid> {
    let Some(row) = cells.iter().position(|row| row.len() != width) else { return Ok(()) };
    let found = (cells[row].len() + 9).saturating_sub(width);
    Err(rows[row].invalid(Cause::RowLength { row, found }))
}

/// The grid, if every row is [plain](row::plain).
pub fn plain(rows: [&Line; 9]) -> Option<Grid> {
    let mut values = [0; 81];
    for (values, line) in values.chunks_exact_mut(9).zip(rows) {
        values.copy_from_slice(&row::plain(line.text.as_bytes())?);
    }
    Grid::from_values(values).ok()
}

/// What each of 81 cells of candidates says.
pub fn candidates<T>(
    rows: [&Line; 9],
    cells: &Cells<'_>,
    read: fn(&str) -> Option<T>,
) -> Result<[T; 81], Invalid> {
    check_width(rows, cells, 9)?;
    let read = |(cell, text): (Cell, &&str)| {
        read(text).ok_or_else(|| rows[cell.row()].invalid_at(cell::stray_marks(cell, text)))
    };
    let all: Vec<T> =
        Cell::all().zip(cells.iter().flatten()).map(read).collect::<Result<_, _>>()?;
    Ok(all.try_into().ok().expect("nine rows of nine"))
}

/// Whether most rows have at least this many cells.
fn are_as_wide(cells: &Cells<'_>, width: usize) -> bool {
    cells.iter().filter(|row| row.len() >= width).count() > 4
}

/// The grid in these columns. A row that is too short has a cell that is none.
fn grid<'a>(cells: &Cells<'a>, columns: &[usize; 9]) -> Result<Grid, (Cell, &'a str)> {
    cell::grid(cells.iter().flat_map(|row| columns.map(|at| row.get(at).map_or("?", |text| text))))
}

/// The columns of each block. Those outside may hold words, but no digits.
fn columns(rows: [&Line; 9], cells: &mut Cells<'_>) -> Result<period::Layout, Invalid> {
    if rows[0].is_cells() {
        // A sheet has no last column, and the block's own last ones may be empty.
        let width = cells.iter().map(Vec::len).max().unwrap_or_default() + 2;
        cells.iter_mut().for_each(|row| row.resize(width, ""));
    }
    let width = majority(cells.iter().map(Vec::len)).unwrap_or(9).max(9);
    check_width(rows, cells, width)?;
    if width == 9 {
        return Ok(vec![period::SOLID]);
    }
    let is_digit = |text: &str| !is_empty(text) && cell::field(text).is_some();
    let is_used: Vec<bool> = (0..width).map(|at| cells.iter().any(|it| is_digit(it[at]))).collect();
    let used = |block: &[usize]| block.iter().filter(|&&at| is_used[at]).count();
    let mut layouts = period::layouts(&is_used);
    layouts.retain(|layout| layout.len() == 1 || layout.iter().all(|block| used(block) > 6));

    let has_edges = |block: &[usize; 9]| is_used[block[0]] && is_used[block[8]];
    let is_proper = |block: &_| grid(cells, block).is_ok_and(|grid| is_proper(&grid.into()));
    let sure = match &layouts[..] {
        [only] if only.iter().all(has_edges) || only.len() > 1 || width == 10 => Some(only),
        _ => period::most_proper(&layouts, is_proper),
    };
    let first = is_used.iter().position(|&it| it).unwrap_or_default();
    let cause = match is_used.iter().rposition(|&it| it).map_or(0, |last| last + 1 - first) {
        found @ 7..9 => Cause::UnclearEdges(found, "column"),
        found => Cause::RowLength { row: 0, found },
    };
    sure.cloned().ok_or_else(|| rows[0].invalid(cause))
}

/// Drops a first or last column that counts the rows: 1 to 9, 0 to 8, or A to I.
fn drop_labels(cells: &mut Cells<'_>) {
    let counts = |cells: &Cells<'_>, place: fn(usize) -> usize| {
        let texts = cells.iter().map(|row| row.get(place(row.len().max(1))).unwrap_or(&"?"));
        let labels: String = texts.map(|text| text.trim_matches(['*', '"'])).collect();
        are_as_wide(cells, 10) && LABELS.contains(&&*labels.to_uppercase())
    };
    // A column that fits as the grid's own, with an empty one after the grid, stays.
    let ends_empty = cells.iter().all(|row| row.get(9).is_none_or(|text| is_empty(text)));
    if ends_empty && grid(cells, &period::SOLID).is_ok_and(|grid| !grid.has_clash()) {
        return;
    }
    if counts(cells, |_| 0) {
        cells.iter_mut().for_each(|row| _ = row.remove(0));
    }
    if counts(cells, |width| width - 1) {
        cells.iter_mut().for_each(|row| _ = row.pop());
    }
}

/// In a grid that writes its blanks out, an empty last field is a trailing delimiter and no cell.
fn drop_trailing_delimiters(cells: &mut Cells<'_>) {
    let written = |row: &[&str]| row.iter().rposition(|it| !is_empty(it)).map_or(1, |at| at + 1);
    let fields: Vec<&str> =
        cells.iter().flat_map(|row| row.iter().take(written(row))).copied().collect();
    if cell::are_blanks_written(&fields) {
        cells.iter_mut().for_each(|row| row.truncate(written(row)));
    }
}
