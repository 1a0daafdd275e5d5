//! Settles, for each line that could be a row or not, which it is.

use super::{
    divide::{has_clash, is_proper_grid, is_regular, widest},
    row::Kind,
    stack::{Gap, Row},
};

/// The rows that are rows. Each of the others widens the gap that it stood in.
pub(super) fn settle<'a>(rows: &[Row<'a>]) -> Vec<Row<'a>> {
    let rows = without_captions(rows);
    keep(&rows, &wanted_empty_rows(&rows))
}

/// The rows in parts that can be settled alone. Where empty lines part whole grids, damage in one
/// must not upset the count in another.
pub(super) fn parts<'a>(rows: &[Row<'a>]) -> Vec<Vec<Row<'a>>> {
    let rows = without_rules(rows);
    let parts = rows.chunk_by(|_, next| !next.gap.is_blank());
    match parts.clone().all(|part| part.len() >= 7) {
        true => parts.map(Vec::from).collect(),
        false => vec![rows],
    }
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
            && !(row.width() == 9 && has_repeat(&rows[index.saturating_sub(9)..]))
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
    // Nine empty rows are the empty puzzle, unless they are the margin of a wider sheet.
    let is_one_grid = rows.len() == 9 && (solid > 0 || rows[0].width() <= 9);
    if is_one_grid || is_exact && (solid % 9 != 0 || rows.chunks(9).all(is_proper_grid)) {
        return vec![true; rows.len()];
    }
    if solid.is_multiple_of(9)
        && (solid == rows.len() || !keep(rows, &wanted).chunks(9).any(has_clash))
    {
        return wanted;
    }
    let mut placed = 0;
    while let Some(start) = next_grid(rows, placed) {
        want_remains(&rows[placed..start], &mut wanted[placed..start]);
        placed = start + 9;
        wanted[start..placed].fill(true);
    }
    want_remains(&rows[placed..], &mut wanted[placed..]);
    wanted
}

/// The start of the next nine rows that stand apart from all others, or else are the only ones
/// around to make a proper puzzle. So a grid with an empty edge lies where it makes one.
fn next_grid(rows: &[Row<'_>], from: usize) -> Option<usize> {
    let stands_apart = |start: usize, grid: &[Row<'_>]| {
        let is_edge =
            |outer: Option<&Row<'_>>, gap| outer.is_none_or(is_empty) || gap > widest(grid);
        let after = rows.get(start + 9);
        !is_empty(&grid[0])
            && !is_empty(&grid[8])
            && is_edge(rows[..start].last(), grid[0].gap)
            && is_edge(after, after.map_or(Gap::NONE, |row| row.gap))
            && !has_repeat(grid)
    };
    let fits = |&start: &usize| {
        let grid = rows.get(start..start + 9);
        grid.is_some_and(|grid| stands_apart(start, grid) || is_proper_grid(grid))
    };
    (from..rows.len()).filter(|&first| !is_empty(&rows[first])).find_map(|first| {
        let padding = rows[from..first].iter().rev().take(8).take_while(|row| is_empty(row));
        let mut starts = (first - padding.count()..=first).filter(fits);
        starts.next().filter(|_| starts.next().is_none())
    })
}

/// What is left of one damaged grid keeps its empty rows, so that it stays one record and does not
/// pass for nine rows without them.
fn want_remains(rows: &[Row<'_>], wanted: &mut [bool]) {
    let is_solid = |row: &Row<'_>| !is_empty(row);
    match rows.iter().position(is_solid).zip(rows.iter().rposition(is_solid)) {
        Some(_) if rows.len() == 10 && has_repeat(rows) => wanted.fill(true),
        Some((first, last)) if last - first < 13 => wanted[first..=last].fill(true),
        _ => {}
    }
}

/// Whether one of the first twenty rows is written twice running, so that there is one too many.
fn has_repeat(rows: &[Row<'_>]) -> bool {
    let repeats = |pair: &[Row<'_>]| !is_empty(&pair[0]) && pair[0].line.text == pair[1].line.text;
    rows.windows(2).take(20).any(repeats)
}
