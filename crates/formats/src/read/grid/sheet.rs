//! Rows with a delimiter between their cells: a block from a spreadsheet, or a Markdown table.

use ninefold::Cell;

use super::{Cells, divide::is_proper, most, row::is_empty};
use crate::read::{Cause, Invalid, Line, cell};

/// The fields of each row, without the table's own borders.
pub(super) fn fields<'a>(rows: &[&'a str], delimiter: char) -> Cells<'a> {
    let has = |bar: fn(&str) -> bool| delimiter == '|' && rows.iter().all(|row| bar(row.trim()));
    let (left, right) = (has(|row| row.starts_with('|')), has(|row| row.ends_with('|')));
    let split = |&row: &&'a str| {
        let mut fields: Vec<&str> = row.split(delimiter).collect();
        fields.truncate(fields.len() - usize::from(right));
        fields.drain(..usize::from(left).min(fields.len()));
        // `||` is a box's edge if the cells are padded, and an empty cell if not.
        if delimiter == '|' && fields.iter().filter(|text| !text.is_empty()).count() >= 9 {
            fields.retain(|text| !text.is_empty());
        }
        fields.into_iter().map(str::trim).filter(|&text| text != "|").collect()
    };
    rows.iter().map(split).collect()
}

/// Drops a first or last column that counts the rows: 1 to 9, 0 to 8, or A to I.
pub(super) fn drop_labels(cells: &mut Cells<'_>) {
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
    if ends_empty && grid_from(cells, 0).is_some_and(|grid| !grid.has_clash()) {
        return;
    }
    if is_wide(cells).is_some() && counts(cells.iter().map(|row| row.first()).collect()) {
        cells.iter_mut().for_each(|row| drop(row.drain(..1)));
    }
    if is_wide(cells).is_some() && counts(cells.iter().map(|row| row.last()).collect()) {
        cells.iter_mut().for_each(|row| row.truncate(row.len() - 1));
    }
}

/// Cuts the rows down to the nine columns of the grid, where the others hold no digits.
pub(super) fn trim(rows: &[&Line], cells: &mut Cells<'_>) -> Result<(), Invalid> {
    drop_trailing_delimiters(cells);
    let Some(width) = most(cells.iter().map(|row| Some(row.len()))).filter(|&width| width > 9)
    else {
        return Ok(());
    };
    if let Some(row) = cells.iter().position(|row| row.len() != width) {
        let found = (cells[row].len() + 9).saturating_sub(width);
        return Err(rows[row].invalid(Cause::RowLength { row, found }));
    }
    let is_used = |&column: &usize| {
        cells.iter().any(|row| !is_empty(row[column]) && cell::field(row[column]).is_some())
    };
    let used: Vec<usize> = (0..width).filter(is_used).collect();
    let (Some(&first), Some(&last)) = (used.first(), used.last()) else { return Ok(()) };
    let columns: Vec<usize> = match last - first + 1 {
        // Narrow columns may stand between the boxes.
        11 if !used.contains(&(first + 3)) && !used.contains(&(first + 7)) => {
            [0, 1, 2, 4, 5, 6, 8, 9, 10].map(|column| first + column).into()
        }
        10.. => return Ok(()),
        9 => (first..=last).collect(),
        // An edge of the grid is empty. It lies where it makes a proper puzzle.
        _ => {
            let starts = last.saturating_sub(8)..=first.min(width - 9);
            let is_forced = starts.start() == starts.end() && width == 10;
            let fits = |&start: &usize| is_forced || grid_from(cells, start).is_some_and(is_proper);
            match starts.filter(fits).collect::<Vec<_>>()[..] {
                [start] => (start..start + 9).collect(),
                _ if last - first < 6 => {
                    return Err(
                        rows[0].invalid(Cause::RowLength { row: 0, found: last - first + 1 })
                    );
                }
                _ => return Err(rows[0].invalid(Cause::UnclearEdges)),
            }
        }
    };
    for row in cells {
        *row = columns.iter().map(|&column| row[column]).collect();
    }
    Ok(())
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

/// The grid in the nine columns from this one.
fn grid_from(cells: &Cells<'_>, start: usize) -> Option<ninefold::Grid> {
    let mut values = [0; 81];
    for at in Cell::all() {
        values[at.index()] = cell::field(cells.get(at.row())?.get(start + at.column())?)?;
    }
    ninefold::Grid::from_values(values).ok()
}
