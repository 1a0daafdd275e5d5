//! Settles, for each line that could be a row or not, which it is.

use super::{
    divide::{has_clash, is_proper_grid, is_regular, widest},
    row::Kind,
    stack::{Gap, Row},
};

/// The rows that are rows. Each of the others widens the gap that it stood in.
pub(super) fn settle<'a>(rows: &[Row<'a>]) -> Vec<Row<'a>> {
    let rows = without_captions(&without_rules(rows));
    // Where empty lines part whole grids, damage in one must not upset the count in another.
    let pieces = rows.chunk_by(|_, next| !next.gap.is_blank());
    let wanted = match pieces.clone().all(|piece| piece.len() >= 7) {
        true => pieces.flat_map(wanted_empty_rows).collect(),
        false => wanted_empty_rows(&rows),
    };
    keep(&rows, &wanted)
}

/// Whether the rows end with a whole grid that no further row would change.
pub(super) fn ends_with_grid(rows: &[Row<'_>]) -> bool {
    let rows = without_rules(rows);
    let settled = without_captions(&rows);
    let is_waiting = |grid: &[Row<'_>]| grid[0].kind != Kind::Cells && !is_proper_grid(grid);
    let solid: Vec<bool> = settled.iter().map(|row| !is_empty(row)).collect();
    let rows = if settled.len() == 9 && is_proper_grid(&settled) {
        settled
    } else {
        keep(&settled, &solid)
    };
    let Some((before, grid)) = rows.split_last_chunk::<9>() else { return false };
    is_regular(grid) && !is_waiting(grid) && (before.len() % 9 == 0 || grid[0].gap > widest(grid))
}

fn is_empty(row: &Row<'_>) -> bool {
    matches!(row.kind, Kind::Empty | Kind::Filler(_))
}

fn keep<'a>(rows: &[Row<'a>], wanted: &[bool]) -> Vec<Row<'a>> {
    let mut gap = Gap::NONE;
    let mut kept = Vec::with_capacity(rows.len());
    for (row, &is_wanted) in rows.iter().zip(wanted) {
        gap = gap.and(row.gap);
        match row.kind {
            _ if is_wanted => kept.push(Row { gap: std::mem::take(&mut gap), ..*row }),
            Kind::Filler(_) => gap = gap.and(Gap::RULE),
            _ => gap = gap.and(Gap::BLANK),
        }
    }
    kept
}

/// Nine dashes are a rule, unless the grid has dashes for blanks.
fn without_rules<'a>(rows: &[Row<'a>]) -> Vec<Row<'a>> {
    let is_blank = |mark| {
        rows.iter().all(is_empty) && rows.len() == 9
            || rows.iter().any(|row| row.kind == Kind::Cells && row.line.text.contains(mark))
    };
    let is_row = |row: &Row<'_>| !matches!(row.kind, Kind::Filler(mark) if !is_blank(mark));
    keep(rows, &rows.iter().map(is_row).collect::<Vec<_>>())
}

/// Numbers, labels and a Markdown table's empty header stand above a grid that is whole without
/// them, or under the last one.
fn without_captions<'a>(rows: &[Row<'a>]) -> Vec<Row<'a>> {
    let mut wanted = vec![true; rows.len()];
    let mut kept = 0;
    for (index, row) in rows.iter().enumerate() {
        let below = &rows[index + 1..];
        let is_doubtful = match row.kind {
            Kind::Labels | Kind::Number => kept % 9 == 0 || row.gap.is_blank(),
            Kind::Empty => index == 0 && below.first().is_some_and(|next| next.gap == Gap::RULE),
            _ => false,
        };
        let is_caption = is_doubtful
            && (is_above_grid(below) || is_last(row, below, kept))
            && !rows.get(index..index + 9).is_some_and(is_proper_grid);
        wanted[index] = !is_caption;
        kept += usize::from(!is_caption && !is_empty(row));
    }
    keep(rows, &wanted)
}

fn is_above_grid(below: &[Row<'_>]) -> bool {
    let is_caption = |row: &Row<'_>| matches!(row.kind, Kind::Labels | Kind::Number);
    let is_grid = |rows: &[Row<'_>]| match rows.get(8..) {
        Some([last, next, ..]) => {
            rows.len().is_multiple_of(9)
                || next.gap > last.gap
                || next.kind != Kind::Cells && last.kind == Kind::Cells
        }
        rest => rest.is_some_and(|rest| !rest.is_empty()),
    };
    let has_cells = |rows: &[Row<'_>]| rows[..9].iter().any(|row| row.kind == Kind::Cells);
    // Four short numbers in a row are a small grid.
    let above = below.iter().take(6).take_while(|row| is_caption(row) || is_empty(row));
    above.clone().filter(|row| is_caption(row)).count() < 3
        && (0..=above.count()).any(|skip| is_grid(&below[skip..]) && has_cells(&below[skip..]))
}

/// Labels and small numbers under a grid, and a count with no grid at all.
fn is_last(row: &Row<'_>, below: &[Row<'_>], kept: usize) -> bool {
    let is_short = kept == 0 || row.line.text.trim().len() <= 4;
    let is_alone = below.iter().all(is_empty)
        || kept == 0 && matches!(below, [next] if next.kind == Kind::Number);
    kept.is_multiple_of(9) && is_alone && if row.kind == Kind::Labels { kept > 0 } else { is_short }
}

/// Empty rows are padding where the grids are whole without them, and rows where they are needed.
fn wanted_empty_rows(rows: &[Row<'_>]) -> Vec<bool> {
    let mut wanted: Vec<bool> = rows.iter().map(|row| !is_empty(row)).collect();
    let solid = wanted.iter().filter(|&&is_solid| is_solid).count();
    let is_exact =
        rows.len().is_multiple_of(9) && wanted.chunks(9).all(|grid| grid.contains(&true));
    if rows.len() == 9 || is_exact && (solid % 9 != 0 || rows.chunks(9).all(is_proper_grid)) {
        return vec![true; rows.len()];
    }
    if solid.is_multiple_of(9) {
        // Without its one empty row a grid of ten rows would pass for nine, but it would clash.
        let is_tenth = rows.len() == solid + 1 && keep(rows, &wanted).chunks(9).any(has_clash);
        return if is_tenth { vec![true; rows.len()] } else { wanted };
    }
    let mut next = 0;
    while let Some(first) = (next..rows.len()).find(|&index| wanted[index]) {
        // A grid with an empty edge lies where it makes a proper puzzle.
        let fits = |&start: &usize| match rows.get(start..start + 9) {
            Some(grid) if start == first && !is_empty(&grid[8]) => {
                rows.get(start + 9).is_none_or(|after| is_empty(after) || after.gap > widest(grid))
            }
            Some(grid) => is_proper_grid(grid),
            None => false,
        };
        next = match (next.max(first.saturating_sub(8))..=first).filter(fits).collect::<Vec<_>>()[..]
        {
            [start] => {
                wanted[start..start + 9].fill(true);
                start + 9
            }
            _ => (first..rows.len()).find(|&index| !wanted[index]).unwrap_or(rows.len()),
        };
    }
    wanted
}
