//! Many puzzles at once. Each thread reads a run of rows, asks the engine and writes the answers, so
//! that converting is as parallel as solving, and the run stays in its cache throughout.

mod rows;

use std::{ops::Range, sync::Mutex};

use ninefold::{Cancelled, Candidates, Grid, NotUnique};
use ninefold_formats::Board;
use numpy::{PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::{
    prelude::*,
    types::{PyList, PyString},
};

use self::rows::{Rows, with_rows};
use crate::{
    board::{DifficultyFields, bound, count_of, difficulty_fields},
    engine::{self, solver},
    errors::Fault,
    interrupt::{Interrupt, interruptible},
};

/// Rows solved at a time: enough to keep the lanes full, few enough to heed Ctrl-C between runs.
const RUN: usize = 2048;
/// Fewer rows than this are not worth another thread.
const SHORTEST_RUN: usize = 256;
/// Solutions counted for a whole run at once. A count that gets this far goes on alone.
const QUICK_COUNT: u64 = 100;
/// The count of a row that is not a puzzle.
const INVALID: i8 = -1;

type Column<'py, T> = Bound<'py, PyArray1<T>>;

/// The solutions, as values or as ASCII, and their counts. A row with no solution is left zero.
#[pyfunction]
pub fn solve_many<'py>(
    source: &Bound<'py, PyAny>,
    ascii: bool,
    coerce: bool,
    threads: Option<usize>,
) -> PyResult<(Bound<'py, PyArray2<u8>>, Column<'py, i8>)> {
    let py = source.py();
    with_rows(source, |rows| {
        let solutions = PyArray2::zeros(py, [rows.len(), 81], false);
        let counts = PyArray1::zeros(py, rows.len(), false);
        let (mut lines, mut numbers) = (solutions.readwrite(), counts.readwrite());
        let run = run_length(rows, threads);
        let lines = lines.as_slice_mut()?.as_chunks_mut::<81>().0.chunks_mut(run);
        let runs = lines.zip(numbers.as_slice_mut()?.chunks_mut(run)).enumerate();
        share(py, threads, runs, |(index, (lines, counts)), _| {
            let run = Run::read(rows, index * run..index * run + lines.len(), coerce)?;
            counts.fill(INVALID);
            let outcomes = [solver().solve_many(&run.grids), solver().solve_many(&run.sukakus)];
            for (place, outcome) in run.places().zip(outcomes.iter().flatten()) {
                counts[place] = count_of(outcome);
                if let Some(solution) = outcome.solution() {
                    lines[place] = if ascii { solution.to_ascii() } else { *solution.values() };
                }
            }
            Ok(())
        })?;
        Ok((solutions, counts))
    })
}

/// The ASCII solutions from [`solve_many`] as strings, with `None` where there is none.
#[pyfunction]
pub fn to_strings<'py>(
    solutions: PyReadonlyArray2<'py, u8>,
    counts: PyReadonlyArray1<'py, i8>,
) -> PyResult<Bound<'py, PyList>> {
    let py = solutions.py();
    let rows = solutions.as_slice()?.chunks_exact(81).zip(counts.as_slice()?);
    let string = |(line, &count)| (count > 0).then(|| PyString::from_bytes(py, line).ok());
    PyList::new(py, rows.map(|row| string(row).flatten()))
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
        let (mut counts, run) = (vec![i64::from(INVALID); rows.len()], run_length(rows, threads));
        share(py, threads, counts.chunks_mut(run).enumerate(), |(index, counts), _| {
            let run = Run::read(rows, index * run..index * run + counts.len(), coerce)?;
            let found =
                [solver().count_many(&run.grids, quick), solver().count_many(&run.sukakus, quick)];
            for (place, found) in run.places().zip(found.iter().flatten()) {
                counts[place] = found.cast_signed();
            }
            Ok(())
        })?;
        let unfinished = |(_, count): &(usize, &mut i64)| quick < limit && **count == quick as i64;
        let large: Vec<_> = counts.iter_mut().enumerate().filter(unfinished).collect();
        share(py, threads, large.into_iter(), |(row, count), interrupt| {
            let puzzle = rows.board(row)?.clues();
            *count = solver().count_with(&puzzle, limit, interrupt.progress())?.cast_signed();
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
        // Rating is slow, so a bad row is reported before any starts.
        if !coerce {
            share(py, threads, (0..rows.len()).step_by(RUN), |start, _| {
                Ok(Run::read(rows, start..rows.len().min(start + RUN), coerce).map(drop)?)
            })?;
        }
        let mut ratings = vec![("invalid", None); rows.len()];
        share(py, threads, ratings.iter_mut().enumerate(), |(row, rating), interrupt| {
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

/// Some consecutive rows, sorted into the two kinds of puzzle that the engine takes.
#[derive(Default)]
struct Run {
    grids: Vec<Grid>,
    sukakus: Vec<Candidates>,
    grid_places: Vec<usize>,
    sukaku_places: Vec<usize>,
}

impl Run {
    /// With `coerce`, a row that is not a puzzle is left out.
    fn read(rows: &dyn Rows, range: Range<usize>, coerce: bool) -> Result<Self, Fault> {
        let mut run = Self::default();
        run.grids.reserve(range.len());
        for (place, row) in range.enumerate() {
            let grid = match rows.plain(row) {
                Some(grid) => grid,
                None => match rows.other(row) {
                    Ok(Board::Sukaku(candidates)) => {
                        run.sukakus.push(candidates);
                        run.sukaku_places.push(place);
                        continue;
                    }
                    Ok(board) => board.givens(),
                    Err(_) if coerce => continue,
                    Err(fault) => return Err(fault.in_row(row)),
                },
            };
            run.grids.push(grid);
            run.grid_places.push(place);
        }
        Ok(run)
    }

    /// Where in the run each grid stands, and then each Sukaku.
    fn places(&self) -> impl Iterator<Item = usize> {
        self.grid_places.iter().chain(&self.sukaku_places).copied()
    }
}

fn run_length(rows: &dyn Rows, threads: Option<usize>) -> usize {
    (rows.len() / (4 * engine::threads(threads))).clamp(SHORTEST_RUN, RUN)
}

/// Why a job ended early.
enum Halt {
    Invalid(Fault),
    Cancelled,
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        Self::Invalid(fault)
    }
}

impl From<Cancelled> for Halt {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// Shares jobs among threads. They start in order and a fault lets no more start, so the fault
/// raised is always the first.
fn share<Job>(
    py: Python<'_>,
    threads: Option<usize>,
    jobs: impl ExactSizeIterator<Item = Job> + Send,
    work: impl Fn(Job, &Interrupt) -> Result<(), Halt> + Sync,
) -> PyResult<()> {
    let threads = engine::threads(threads).min(jobs.len());
    let jobs = Mutex::new(Some(jobs.enumerate()));
    let queue = || jobs.lock().expect("no thread panics with the lock");
    let next = || queue().as_mut()?.next();
    let first_fault = interruptible(py, |interrupt| {
        let faults = interrupt.on_threads(threads, || {
            loop {
                interrupt.check().ok()?;
                let (index, job) = next()?;
                if let Err(Halt::Invalid(fault)) = work(job, interrupt) {
                    *queue() = None;
                    return Some((index, fault));
                }
            }
        });
        Ok(faults.into_iter().flatten().min_by_key(|&(index, _)| index))
    })?;
    first_fault.map_or(Ok(()), |(_, fault)| Err(fault.into()))
}
