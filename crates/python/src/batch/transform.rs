//! Equivalent puzzles for a batch: shuffles, canonical forms, and one transformation for all.

use std::iter;

use ninefold::{Answer, Grid, Transformation, canon};
use ninefold_formats::Board;
use numpy::{PyReadwriteArray1, PyReadwriteArray2};
use pyo3::prelude::*;

use super::{
    rows::{Rows, with_rows},
    runs::{SHORTEST_RUN, each_range},
    verify::with_answers,
};
use crate::{errors::Fault, extract::PyBoard};

/// Where the grids go, the same number for each row, and how the work is to be done.
#[derive(FromPyObject)]
pub struct Job<'py> {
    grids: PyReadwriteArray2<'py, u8>,
    /// 1 for each grid that was written.
    present: PyReadwriteArray1<'py, i8>,
    /// Whether they are written as text, and not as values.
    ascii: bool,
    coerce: bool,
    threads: Option<usize>,
}

/// Shuffles each puzzle or, if there are `solutions`, changes each of those as its puzzle would be.
#[pyfunction]
pub fn shuffle_many(
    source: &Bound<'_, PyAny>,
    solutions: Option<&Bound<'_, PyAny>>,
    seed: u64,
    job: Job<'_>,
) -> PyResult<()> {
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
pub fn canon_many(source: &Bound<'_, PyAny>, job: Job<'_>) -> PyResult<()> {
    with_rows(source, |rows| job.run(rows, |_, puzzle| Ok(iter::once(canon(&puzzle)))))
}

#[pyfunction]
pub fn transform(board: &PyBoard, seed: u64, inverted: bool) -> String {
    transformation(seed, inverted).apply(&board.0.givens()).to_string()
}

#[pyfunction]
pub fn transform_many(
    source: &Bound<'_, PyAny>,
    seed: u64,
    inverted: bool,
    job: Job<'_>,
) -> PyResult<()> {
    let change = transformation(seed, inverted);
    with_rows(source, |rows| job.run(rows, |_, grid| Ok(iter::once(change.apply(&grid)))))
}

fn transformation(seed: u64, inverted: bool) -> Transformation {
    let change = Transformation::random(seed);
    if inverted { change.inverse() } else { change }
}

impl Job<'_> {
    /// Writes the grids that `make` gives for each row's number and givens.
    fn run<Grids: Iterator<Item = Grid>>(
        mut self,
        rows: &dyn Rows,
        make: impl Fn(usize, Grid) -> Result<Grids, Fault> + Sync,
    ) -> PyResult<()> {
        let (py, ascii, coerce, threads) = (self.grids.py(), self.ascii, self.coerce, self.threads);
        let (grids, present) = (self.grids.as_slice_mut()?, self.present.as_slice_mut()?);
        let copies = (present.len() / rows.len().max(1)).max(1);
        let length = (SHORTEST_RUN / copies).max(1);
        let grids = grids.as_chunks_mut::<81>().0.chunks_mut(length * copies);
        let outputs = grids.zip(present.chunks_mut(length * copies));
        each_range(py, rows.len(), length, threads, outputs, |range, (grids, present)| {
            for (row, (grids, present)) in
                range.zip(grids.chunks_mut(copies).zip(present.chunks_mut(copies)))
            {
                let made = match givens(rows, row).and_then(|givens| make(row, givens)) {
                    Ok(made) => made,
                    Err(_) if coerce => continue,
                    Err(fault) => return Err(fault.in_row(row)),
                };
                for ((place, present), grid) in grids.iter_mut().zip(present).zip(made) {
                    (*place, *present) = (if ascii { grid.to_ascii() } else { *grid.values() }, 1);
                }
            }
            Ok(())
        })
    }
}

fn givens(rows: &dyn Rows, row: usize) -> Result<Grid, Fault> {
    match rows.board(row)? {
        Board::Position(game) => Ok(game.givens),
        _ => Err(Fault::new("this is a Sukaku, whose clues a grid cannot hold")),
    }
}
