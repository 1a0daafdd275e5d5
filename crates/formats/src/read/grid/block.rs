//! Turns nine rows into a puzzle, or into several that stand side by side. The style is decided
//! from all nine together, so that a damaged row is judged by its neighbours.

use ninefold::{Cell, Grid};

use super::row::{self, Cells, is_empty, most};
use super::{aligned, marks, period};
use crate::marks::{Written, to_board};
use crate::read::{Cause, Invalid, Line, cell};
use crate::{Board, InputFormat};

/// The puzzles in nine rows, from left to right. There is at least one.
pub fn read(rows: [&Line; 9], format: Option<InputFormat>) -> Vec<Result<Board, Invalid>> {
    if let Some(grid) = plain(rows) {
        return vec![Ok(grid.into())];
    }
    let texts = rows.map(|line| row::content(&line.text));
    let mut cells = if let Some(delimiter) = most(texts.iter().map(|text| row::delimiter(text))) {
        Ok(row::fields(&texts, delimiter))
    } else {
        let mut words: Cells<'_> = texts.map(row::words).into();
        if most(words.iter().map(|row| (row.len() >= 9).then_some(()))).is_some() {
            drop_labels(&mut words);
            if marks::are_marks(words.iter().flatten().copied()) {
                return vec![candidates(rows, &words, format == Some(InputFormat::Sdx))];
            }
        }
        let cells = texts.map(row::loose_cells).into();
        if aligned::has_spaces_for_blanks(&cells) { aligned::cells(&rows) } else { Ok(cells) }
    };
    let blocks = cells.as_mut().map_err(|invalid| invalid.clone()).and_then(|cells| {
        drop_labels(cells);
        drop_trailing_delimiters(cells);
        Ok((columns(rows, cells)?, &*cells))
    });
    let board = |cells, columns| {
        let fault = |stray: (Cell, _)| rows[stray.0.row()].invalid_at(cell::stray(stray));
        grid(cells, columns).map(Board::from).map_err(fault)
    };
    match blocks {
        Ok((blocks, cells)) => blocks.iter().map(|columns| board(cells, columns)).collect(),
        Err(invalid) => vec![Err(invalid)],
    }
}

/// Whether a board has exactly one solution.
pub fn is_proper(board: &Board) -> bool {
    match board {
        Board::Position(position) => ninefold::count(&position.givens, 2) == 1,
        Board::Sukaku(candidates) => ninefold::count(candidates, 2) == 1,
    }
}

/// An error unless every row has this many cells, where nine are the grid's.
pub fn check_width(rows: [&Line; 9], cells: &Cells<'_>, width: usize) -> Result<(), Invalid> {
    let Some(row) = cells.iter().position(|row| row.len() != width) else { return Ok(()) };
    let found = (cells[row].len() + 9).saturating_sub(width);
    Err(rows[row].invalid(Cause::RowLength { row, found }))
}

/// The grid, if every row is [plain](row::plain).
pub fn plain(rows: [&Line; 9]) -> Option<Grid> {
    let mut values = [0; 81];
    for (values, line) in values.chunks_exact_mut(9).zip(rows) {
        values.copy_from_slice(&row::plain(&line.text)?);
    }
    Grid::from_values(values).ok()
}

fn candidates(rows: [&Line; 9], cells: &Cells<'_>, are_notes: bool) -> Result<Board, Invalid> {
    check_width(rows, cells, 9)?;
    let mut written = [Written::Unmarked; 81];
    for (cell, &text) in Cell::all().zip(cells.iter().flatten()) {
        let fault = || rows[cell.row()].invalid_at((text, Cause::marks(cell, text)));
        written[cell.index()] = marks::parse(text).ok_or_else(fault)?;
    }
    Ok(to_board(&written, are_notes))
}

/// The grid in these columns. A row that is too short has a cell that is none.
fn grid<'a>(cells: &Cells<'a>, columns: &[usize; 9]) -> Result<Grid, (Cell, &'a str)> {
    cell::grid(cells.iter().flat_map(|row| columns.map(|at| row.get(at).map_or("?", |text| text))))
}

/// The columns of each block. Those outside may hold words, but no digits.
fn columns(rows: [&Line; 9], cells: &mut Cells<'_>) -> Result<period::Layout, Invalid> {
    let first_nine = vec![std::array::from_fn(|at| at)];
    if rows[0].is_cells {
        // A sheet has no last column, and the block's own last ones may be empty.
        let width = cells.iter().map(Vec::len).max().unwrap_or_default() + 2;
        cells.iter_mut().for_each(|row| row.resize(width, ""));
    }
    let width = most(cells.iter().map(|row| Some(row.len()))).unwrap_or(9).max(9);
    check_width(rows, cells, width)?;
    if width == 9 {
        return Ok(first_nine);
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
    let is_wide = |cells: &Cells<'_>| most(cells.iter().map(|row| (row.len() > 9).then_some(())));
    let counts = |column: Vec<Option<&&str>>| {
        let labels = column.iter().map(|text| text.map_or("?", |it| it.trim_matches(['*', '"'])));
        let labels: String = labels.collect();
        ["123456789", "012345678", "987654321", "ABCDEFGHI", "ABCDEFGHJ"]
            .iter()
            .any(|known| labels.eq_ignore_ascii_case(known))
    };
    // A column that fits as the grid's own, with an empty one after the grid, stays.
    let ends_empty = cells.iter().all(|row| row.get(9).is_none_or(|text| is_empty(text)));
    if ends_empty && grid(cells, &std::array::from_fn(|at| at)).is_ok_and(|grid| !grid.has_clash())
    {
        return;
    }
    if is_wide(cells).is_some() && counts(cells.iter().map(|row| row.first()).collect()) {
        cells.iter_mut().for_each(|row| drop(row.drain(..1)));
    }
    if is_wide(cells).is_some() && counts(cells.iter().map(|row| row.last()).collect()) {
        cells.iter_mut().for_each(|row| row.truncate(row.len() - 1));
    }
}

/// In a grid that writes its blanks out, an empty last field is a trailing delimiter and no cell.
fn drop_trailing_delimiters(cells: &mut Cells<'_>) {
    let written =
        |row: &[&str]| row.iter().rposition(|text| !is_empty(text)).map_or(0, |at| at + 1);
    let fields = cells.iter().flat_map(|row| &row[..written(row)]);
    if fields.clone().all(|text| !is_empty(text))
        && fields.clone().any(|text| cell::field(text) == Some(0))
        && cells.iter().all(|row| written(row) > 0)
    {
        cells.iter_mut().for_each(|row| row.truncate(written(row)));
    }
}
