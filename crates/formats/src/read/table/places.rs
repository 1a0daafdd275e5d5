//! The places in a table's rows at which a grid can be: one column, or one for each cell.

use std::ops::Range;

use super::row::Row;
use crate::read::{Columns, Meaning, Named, cell, names};

pub struct Place {
    pub columns: Range<usize>,
    pub name: String,
}

impl Place {
    pub fn read(&self, row: &Row) -> Named {
        Named::new(&self.name, row.read(&self.columns))
    }
}

/// The places in a table with this header and these first rows.
pub fn find(header: Option<&Row>, rows: &[Row]) -> Vec<Place> {
    let width = header.into_iter().chain(rows.first()).map(Row::width).max().unwrap_or_default();
    let runs = header.map_or_else(|| cell_runs(rows), |header| names::cell_columns(&header.texts));
    let (mut places, mut at) = (Vec::new(), 0);
    while at < width {
        let columns = at..at + if runs.contains(&at) { 81 } else { 1 };
        // Without a header, each column needs a name of its own that says nothing.
        let name = header.map_or_else(|| "x".repeat(at % 64 + 1), |header| header.text(at).into());
        at = columns.end;
        places.push(Place { columns, name });
    }
    places
}

/// Where the runs of 81 cells start in rows without a header. An index may come before them.
fn cell_runs(rows: &[Row]) -> Vec<usize> {
    let width = rows.first().map_or(0, Row::width);
    let is_cells = |at: &usize| rows.iter().all(|row| cell::field(row.text(*at)).is_some());
    let index = |row: &Row| row.text(0).parse::<u32>().ok().map(u64::from);
    let counts = |pair: &[Row]| index(&pair[0]).is_some_and(|it| Some(it + 1) == index(&pair[1]));
    let has_index = !width.is_multiple_of(81) && rows.len() > 1 && rows.windows(2).all(counts);
    let start = (usize::from(has_index)..width).find(is_cells).unwrap_or(width);
    let length = (start..width).take_while(is_cells).count();
    (start..start + length).step_by(81).filter(|_| length.is_multiple_of(81)).collect()
}

/// The grids of a row, each with the index of its place.
pub fn grids(places: &[Place], row: &Row) -> (Vec<usize>, Vec<Named>) {
    let filled = places.iter().enumerate().filter(|(_, place)| row.has_grid_in(&place.columns));
    filled.map(|(at, place)| (at, place.read(row))).unzip()
}

/// Whether a row shows which place has the puzzles, as one that lacks its puzzle does not.
pub fn is_telling(places: &[Place], row: &Row) -> bool {
    let mut empty =
        places.iter().filter(|it| it.columns.len() == 1 && row.text(it.columns.start).is_empty());
    grids(places, row).1.iter().any(|grid| grid.found.is_open())
        && !empty.any(|place| Meaning::of(&place.name).is_puzzle())
}

/// The columns as records and writers know them.
pub fn columns(
    header: Option<&Row>,
    first: &Row,
    puzzle: &Place,
    solution: Option<&Place>,
) -> Columns {
    let made_up = |at: usize| match puzzle.columns == (at..at + 1) {
        true => "puzzle".into(),
        false => format!("column_{}", at + 1).into_bytes(),
    };
    let mut names: Vec<_> = header.iter().flat_map(|it| it.fields.iter().map(Vec::from)).collect();
    names.extend(
        (names.len()..header.unwrap_or(first).width().max(puzzle.columns.end)).map(made_up),
    );
    let written = |name: &Vec<u8>| String::from_utf8_lossy(name).trim().into();
    Columns {
        header: header.map(|_| names.iter().map(written).collect()),
        names,
        puzzle: puzzle.columns.clone(),
        solution: solution.filter(|it| it.columns.len() == 1).map(|it| it.columns.start),
    }
}
