//! Many puzzles at once. Each thread reads a run of rows, asks the engine and writes the answers, so
//! that converting is as parallel as solving, and the run stays in its cache throughout.

mod rows;
mod runs;
pub mod transform;
pub mod variants;
pub mod verify;

use ninefold::{NotUnique, textbook::guesses_with};
use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::{
    prelude::*,
    types::{PyList, PyString},
};

use self::{
    rows::with_rows,
    runs::{each_run, each_slow_job, refuse_bad_rows, run_length},
};
use crate::{
    board::{DifficultyFields, bound, count_of, difficulty_fields},
    engine::solver,
    memory::{self, Column, Table},
};

/// A run is counted this far in one call. A puzzle with more solutions is then counted by itself.
const QUICK_COUNT: u64 = 100;
/// The count of a row that is not a puzzle.
const INVALID: i8 = -1;

/// The solutions, as values or as ASCII, and their counts. A row with no solution is left zero.
#[pyfunction]
pub fn solve_many<'py>(
    source: &Bound<'py, PyAny>,
    ascii: bool,
    coerce: bool,
    threads: Option<usize>,
) -> PyResult<(Table<'py, u8>, Column<'py, i8>)> {
    let py = source.py();
    with_rows(source, |rows| {
        let solutions = memory::table::<u8>(py, rows.len())?;
        let counts = memory::column::<i8>(py, rows.len())?;
        let (mut lines, mut numbers) = (solutions.readwrite(), counts.readwrite());
        let run = run_length(rows, threads);
        let lines = lines.as_slice_mut()?.as_chunks_mut::<81>().0.chunks_mut(run);
        let outputs = lines.zip(numbers.as_slice_mut()?.chunks_mut(run));
        each_run(py, rows, coerce, threads, outputs, |boards, places, (lines, counts)| {
            counts.fill(INVALID);
            let outcomes = boards.ask(|it| solver().solve_many(it), |it| solver().solve_many(it));
            for (place, outcome) in places.into_iter().zip(&outcomes) {
                counts[place] = count_of(outcome);
                if let Some(solution) = outcome.solution() {
                    lines[place] = if ascii { solution.to_ascii() } else { *solution.values() };
                }
            }
        })?;
        Ok((solutions, counts))
    })
}

/// ASCII grids, such as those of [`solve_many`], as strings. A count under 1 gives `None`.
#[pyfunction]
pub fn to_strings<'py>(
    solutions: PyReadonlyArray2<'py, u8>,
    counts: PyReadonlyArray1<'py, i8>,
) -> PyResult<Bound<'py, PyList>> {
    let py = solutions.py();
    let strings = PyList::empty(py);
    for (line, &count) in solutions.as_slice()?.chunks_exact(81).zip(counts.as_slice()?) {
        strings.append((count > 0).then(|| PyString::from_bytes(py, line)).transpose()?)?;
    }
    Ok(strings)
}

#[pyfunction]
pub fn count_many<'py>(
    source: &Bound<'py, PyAny>,
    limit: u64,
    coerce: bool,
    threads: Option<usize>,
) -> PyResult<Column<'py, i64>> {
    let (py, quick) = (source.py(), limit.min(QUICK_COUNT));
    with_rows(source, |rows| {
        let mut counts = memory::repeated(i64::from(INVALID), rows.len())?;
        let run = run_length(rows, threads);
        each_run(py, rows, coerce, threads, counts.chunks_mut(run), |boards, places, counts| {
            let found = boards
                .ask(|it| solver().count_many(it, quick), |it| solver().count_many(it, quick));
            for (place, found) in places.into_iter().zip(found) {
                counts[place] = found.cast_signed();
            }
        })?;
        let unfinished = |(_, count): &(usize, &mut i64)| quick < limit && **count == quick as i64;
        let large: Vec<_> = counts.iter_mut().enumerate().filter(unfinished).collect();
        each_slow_job(py, threads, large.into_iter(), |(row, count), interrupt| {
            let Ok(board) = rows.board(row) else { return Ok(()) };
            *count =
                solver().count_with(&board.clues(), limit, interrupt.progress())?.cast_signed();
            Ok(())
        })?;
        Ok(PyArray1::from_vec(py, counts))
    })
}

/// Each puzzle's status and, if it is unique and within the bound, its difficulty.
#[pyfunction]
pub fn rate_many(
    source: &Bound<'_, PyAny>,
    up_to: Option<f64>,
    coerce: bool,
    threads: Option<usize>,
) -> PyResult<Vec<(&'static str, Option<DifficultyFields>)>> {
    let (py, up_to) = (source.py(), bound(up_to)?);
    with_rows(source, |rows| {
        if !coerce {
            refuse_bad_rows(py, rows, threads)?;
        }
        let mut ratings = memory::repeated(("invalid", None), rows.len())?;
        each_slow_job(py, threads, ratings.iter_mut().enumerate(), |(row, rating), interrupt| {
            let Ok(board) = rows.board(row) else { return Ok(()) };
            *rating = match solver().rate_with(&board.clues(), up_to, interrupt.progress())? {
                Ok(difficulty) => ("unique", difficulty.map(difficulty_fields)),
                Err(NotUnique::Unsolvable) => ("unsolvable", None),
                Err(NotUnique::Multiple) => ("multiple", None),
            };
            Ok(())
        })?;
        Ok(ratings)
    })
}

/// The guesses that each puzzle takes, up to the limit.
#[pyfunction]
pub fn guesses_many<'py>(
    source: &Bound<'py, PyAny>,
    limit: u64,
    coerce: bool,
    threads: Option<usize>,
) -> PyResult<Column<'py, i64>> {
    let py = source.py();
    with_rows(source, |rows| {
        if !coerce {
            refuse_bad_rows(py, rows, threads)?;
        }
        let mut counts = memory::repeated(i64::from(INVALID), rows.len())?;
        each_slow_job(py, threads, counts.iter_mut().enumerate(), |(row, count), interrupt| {
            let Ok(board) = rows.board(row) else { return Ok(()) };
            *count = guesses_with(&board.clues(), limit, interrupt.progress())?.cast_signed();
            Ok(())
        })?;
        Ok(PyArray1::from_vec(py, counts))
    })
}
