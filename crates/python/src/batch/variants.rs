//! The rows of a batch that are not classic. Any of them may take long, so each is a job of its own.

use ninefold::Verdict;
use pyo3::prelude::*;

use super::{runs::map_slow_jobs, verify::code};
use crate::{engine::solver, extract::PyVariantBoard, variant::Filled};

/// Each puzzle's number of solutions, up to 2, and one of them.
#[pyfunction]
pub fn solve_variants(
    py: Python<'_>,
    boards: Vec<Py<PyVariantBoard>>,
    threads: Option<usize>,
) -> PyResult<Vec<(i8, Option<Filled>)>> {
    map_slow_jobs(py, threads, &boards, |board, interrupt| board.get().solve_with(interrupt))
}

#[pyfunction]
pub fn count_variants(
    py: Python<'_>,
    boards: Vec<Py<PyVariantBoard>>,
    limit: u64,
    threads: Option<usize>,
) -> PyResult<Vec<u64>> {
    map_slow_jobs(py, threads, &boards, |board, interrupt| {
        solver().count_variant_with(&board.get().0.variant, limit, interrupt.progress())
    })
}

/// A verdict's [`code`], and each wrong cell's row and column.
type Judged = (i8, Vec<(usize, usize)>);

/// The verdict on each puzzle's answer, which is text.
#[pyfunction]
pub fn verify_variants(
    py: Python<'_>,
    pairs: Vec<(Py<PyVariantBoard>, String)>,
    threads: Option<usize>,
) -> PyResult<Vec<Judged>> {
    map_slow_jobs(py, threads, &pairs, |(board, answer), interrupt| {
        let (puzzle, answer) = (&board.get().0.variant, board.get().0.read_answer(answer));
        let verdict = solver().verify_variant_with(puzzle, &answer, interrupt.progress())?;
        let cells = if let Verdict::Wrong(cells) = &verdict { &cells[..] } else { &[] };
        Ok((code(&verdict), cells.iter().map(|cell| (cell.row, cell.column)).collect()))
    })
}
