//! Verifying a batch of answers.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use ninefold::{Answer, Verdict};
use ninefold_formats::{Board, jobs::verify_boards, read_answer};
use numpy::{PyArray1, PyArrayMethods};
use pyo3::{
    prelude::*,
    pybacked::PyBackedStr,
    types::{PyBytes, PyFloat, PyList},
};

use super::{
    rows::with_rows,
    runs::{each_run, run_length},
};
use crate::{
    engine::solver,
    errors::if_printable,
    extract,
    memory::{self, Column, Table},
};

/// Each row's wrong cells; the first row whose answer seems to be another's; and each row's [`code`].
type Verdicts<'py> = (Table<'py, bool>, Option<usize>, Column<'py, i8>);

/// There must be as many answers as puzzles. A row that is not a puzzle has the code -1.
#[pyfunction]
pub fn verify_many<'py>(
    source: &Bound<'py, PyAny>,
    answers: &Bound<'py, PyAny>,
    coerce: bool,
    threads: Option<usize>,
) -> PyResult<Verdicts<'py>> {
    let py = source.py();
    with_answers(answers, |answer| {
        with_rows(source, |rows| {
            let masks = memory::table::<bool>(py, rows.len())?;
            let (mut codes, run) = (memory::repeated(-1, rows.len())?, run_length(rows, threads));
            let (mut cells, first_stray) = (masks.readwrite(), AtomicUsize::new(usize::MAX));
            let cells = cells.as_slice_mut()?.as_chunks_mut::<81>().0.chunks_mut(run);
            let outputs = (0..).step_by(run).zip(cells.zip(codes.chunks_mut(run)));
            each_run(py, rows, coerce, threads, outputs, |boards, places, (start, out)| {
                let answers: Vec<_> = places.iter().map(|place| answer(start + place)).collect();
                let (verdicts, stray) = verify_boards(solver(), boards, &answers);
                let (cells, codes) = out;
                first_stray.fetch_min(stray.map_or(usize::MAX, |at| start + places[at]), Relaxed);
                for (place, verdict) in places.into_iter().zip(verdicts) {
                    codes[place] = code(&verdict);
                    if let Verdict::Wrong(wrong) = verdict {
                        wrong.iter().for_each(|cell| cells[place][cell.index()] = true);
                    }
                }
            })?;
            let first_stray = Some(first_stray.into_inner()).filter(|&row| row < usize::MAX);
            Ok((masks.clone(), first_stray, PyArray1::from_vec(py, codes)))
        })
    })
}

/// The place of a verdict's name in Python's list of them.
pub fn code<Cells>(verdict: &Verdict<Cells>) -> i8 {
    match verdict {
        Verdict::Right => 0,
        Verdict::Wrong(_) => 1,
        Verdict::Missing => 2,
        _ => 3,
    }
}

/// Calls `work` with a function from a row to its answer. The forms are those of [`with_rows`].
pub fn with_answers<T>(
    source: &Bound<'_, PyAny>,
    work: impl FnOnce(&(dyn Fn(usize) -> Answer + Sync)) -> PyResult<T>,
) -> PyResult<T> {
    let Ok(list) = source.cast::<PyList>() else {
        return with_rows(source, |rows| work(&|row| rows.answer(row)));
    };
    let items = memory::collect(list.iter().map(|value| match value.extract() {
        Ok(text) => Ok(Item::Text(text)),
        Err(_) => answer_in(&value).map(|answer| Item::Read(Box::new(answer))),
    }))?;
    work(&|row| match &items[row] {
        Item::Text(text) => read_answer(text.as_bytes()),
        Item::Read(answer) => **answer,
    })
}

/// An answer in a list. A string can be read without the GIL; anything else is read at once.
enum Item {
    Text(PyBackedStr),
    Read(Box<Answer>),
}

/// A value that is no grid is read as Python prints it, such as `False` or `<NA>`.
fn answer_in(value: &Bound<'_, PyAny>) -> PyResult<Answer> {
    value.py().check_signals()?;
    if value.is_none() || value.cast::<PyFloat>().is_ok_and(|it| it.value().is_nan()) {
        return Ok(Answer::Missing);
    } else if let Ok(bytes) = value.cast::<PyBytes>() {
        return Ok(read_answer(bytes.as_bytes()));
    }
    Ok(match extract::board(value)? {
        Ok(Board::Position(game)) => game.grid().into(),
        _ => if_printable(value.py(), value.str())?
            .map_or(Answer::Unreadable, |text| read_answer(text.to_string_lossy().as_bytes())),
    })
}
