//! Equivalent puzzles for a batch: shuffles, canonical forms, and one transformation for all.

use std::iter;

use ninefold::{Answer, Grid, Transformation, canon};
use ninefold_formats::Board;
use numpy::{PyArrayMethods, PyUntypedArray};
use pyo3::prelude::*;

use super::{
    rows::{Rows, with_rows},
    runs::{SHORTEST_RUN, each_range},
    verify::with_answers,
};
use crate::{
    board::transformation,
    errors::Fault,
    memory::{self, Column, Table},
};

/// The grids, as values for an array and otherwise as ASCII, and a 1 for each that was written.
type Grids<'py> = (Table<'py, u8>, Column<'py, i8>);

/// Shuffles each puzzle or, if there are `solutions`, changes each of those as its puzzle would be.
#[pyfunction]
pub fn shuffle_many<'py>(
    source: &Bound<'py, PyAny>,
    solutions: Option<&Bound<'py, PyAny>>,
    seed: u64,
    copies: usize,
    coerce: bool,
    threads: Option<usize>,
) -> PyResult<Grids<'py>> {
    let job = Job { model: solutions.unwrap_or(source), copies, coerce, threads };
    let changed = |puzzle: Grid, grid: Option<Grid>| {
        Transformation::series(&puzzle, seed).map_while(move |change| Some(change.apply(&grid?)))
    };
    with_rows(source, |rows| match solutions {
        None => job.run(rows, |_, puzzle| Ok(changed(puzzle, Some(puzzle)))),
        Some(solutions) => with_answers(solutions, |solution| {
            job.run(rows, |row, puzzle| match solution(row) {
                Answer::Grid(grid) => Ok(changed(puzzle, Some(grid))),
                Answer::Unreadable => Err(Fault::new("the solution is not a 9×9 grid")),
                _ => Ok(changed(puzzle, None)),
            })
        }),
    })
}

#[pyfunction]
pub fn canon_many<'py>(
    source: &Bound<'py, PyAny>,
    coerce: bool,
    threads: Option<usize>,
) -> PyResult<Grids<'py>> {
    let job = Job { model: source, copies: 1, coerce, threads };
    with_rows(source, |rows| job.run(rows, |_, puzzle| Ok(iter::once(canon(&puzzle)))))
}

#[pyfunction]
pub fn transform_many<'py>(
    source: &Bound<'py, PyAny>,
    seed: u64,
    inverted: bool,
    coerce: bool,
    threads: Option<usize>,
) -> PyResult<Grids<'py>> {
    let job = Job { model: source, copies: 1, coerce, threads };
    let change = transformation(seed, inverted);
    with_rows(source, |rows| job.run(rows, |_, grid| Ok(iter::once(change.apply(&grid)))))
}

struct Job<'a, 'py> {
    /// The batch whose form the grids are to have.
    model: &'a Bound<'py, PyAny>,
    /// How many grids each row gives.
    copies: usize,
    coerce: bool,
    threads: Option<usize>,
}

impl<'py> Job<'_, 'py> {
    /// The grids that `make` gives for each row's number and givens.
    fn run<Made: Iterator<Item = Grid>>(
        &self,
        rows: &dyn Rows,
        make: impl Fn(usize, Grid) -> Result<Made, Fault> + Sync,
    ) -> PyResult<Grids<'py>> {
        let Self { model, copies, coerce, threads } = *self;
        let (py, ascii) = (model.py(), !model.is_instance_of::<PyUntypedArray>());
        let total = rows.len().saturating_mul(copies);
        let (table, column) = (memory::table::<u8>(py, total)?, memory::column::<i8>(py, total)?);
        let (mut grids, mut present) = (table.readwrite(), column.readwrite());
        let length = (SHORTEST_RUN / copies).max(1);
        let grids = grids.as_slice_mut()?.as_chunks_mut::<81>().0.chunks_mut(length * copies);
        let outputs = grids.zip(present.as_slice_mut()?.chunks_mut(length * copies));
        each_range(py, rows.len(), length, threads, outputs, |range, (grids, present), stop| {
            for (row, (grids, present)) in
                range.zip(grids.chunks_mut(copies).zip(present.chunks_mut(copies)))
            {
                let made = match givens(rows, row).and_then(|givens| make(row, givens)) {
                    Ok(made) => made,
                    Err(_) if coerce => continue,
                    Err(fault) => return Err(fault.in_row(row)),
                };
                for (copy, grid) in (0..copies).zip(made) {
                    grids[copy] = if ascii { grid.to_ascii() } else { *grid.values() };
                    present[copy] = 1;
                    // One row may have more copies than a whole run has grids.
                    if (copy + 1) % SHORTEST_RUN == 0 && stop.should_stop() {
                        return Ok(());
                    }
                }
            }
            Ok(())
        })?;
        Ok((table, column))
    }
}

fn givens(rows: &dyn Rows, row: usize) -> Result<Grid, Fault> {
    match rows.board(row)? {
        Board::Position(game) => Ok(game.givens),
        _ => Err(Fault::new("this is a Sukaku, whose clues a grid cannot hold")),
    }
}
