//! One puzzle, from any of the forms that it takes in Python.

use ninefold::{BoardError, Cell, Digit, Grid};
use ninefold_formats::{Board, jobs::is_photo, read_one, variant::VariantBoard};
use pyo3::{
    intern,
    prelude::*,
    sync::PyOnceLock,
    types::{PyBool, PyBytes, PyFloat, PyInt, PyList, PySequence, PyString, PyTuple, PyType},
};

use crate::errors::{Fault, if_printable};

/// A puzzle that has been read, as Python holds it.
#[pyclass(name = "Board", module = "ninefold._native", frozen)]
pub struct PyBoard(pub Board);

/// A puzzle of any size and rules that has been read, as Python holds it.
#[pyclass(name = "VariantBoard", module = "ninefold._native", frozen)]
pub struct PyVariantBoard(pub VariantBoard);

/// A puzzle, or why the value is none. The outer error is whatever the value's own code raised.
type Reading = PyResult<Result<Board, Fault>>;

/// Reads text, a sequence, an array, or one of the package's own types.
pub fn board(value: &Bound<'_, PyAny>) -> Reading {
    if let Ok(string) = value.cast::<PyString>() {
        return Ok(text(string.to_string_lossy().as_bytes()));
    }
    if let Ok(bytes) = value.cast::<PyBytes>() {
        if is_photo(bytes.as_bytes()) {
            return Ok(Err(Fault::new("this is a picture; give it to read or read_photo first")));
        }
        return Ok(text(bytes.as_bytes()));
    }
    // This comes before the test for a sequence, which runs Python code and would swallow a Ctrl-C there.
    if let Some(native) = value.getattr_opt(intern!(value.py(), "_native"))?
        && let Ok(board) = native.cast::<PyVariantBoard>()
    {
        let cause = "the puzzle has another size or more rules; this is for classic 9×9 puzzles";
        return Ok(board.get().0.as_classic().ok_or_else(|| Fault::new(cause)));
    }
    if let Some(sequence) = sequence(value)? {
        return nested(&sequence);
    }
    if let Some(board) = value.getattr_opt(intern!(value.py(), "_board"))? {
        return Ok(Ok(board.cast::<PyBoard>()?.get().0));
    }
    let is_number = value.is_instance_of::<PyInt>()
        || value.cast::<PyFloat>().is_ok_and(|number| !number.value().is_nan());
    let advice = if is_number { "; as a number it loses digits, so keep it as text" } else { "" };
    Ok(Err(Fault::wrong_type(format!("expected a puzzle, found {}{advice}", shown(value)?))))
}

/// Reads text in any format.
pub fn text(bytes: &[u8]) -> Result<Board, Fault> {
    match Grid::from_ascii(bytes) {
        Some(grid) => Ok(grid.into()),
        None => Ok(read_one(&String::from_utf8_lossy(bytes))?),
    }
}

/// What a number means in a cell: 1 to 9, or 0 for a blank, which may also be written -1 or NaN.
pub fn cell_number(number: f64) -> Option<u8> {
    match number as u8 {
        whole @ 0..=9 if f64::from(whole) == number => Some(whole),
        _ => (number == -1.0 || number.is_nan()).then_some(0),
    }
}

pub fn bad_cell(cell: Cell, found: impl std::fmt::Display) -> Fault {
    Fault::new(format!("{cell} is {found}; expected 1 to 9, or 0 for a blank"))
}

/// A sequence as it is, or an array as a list.
fn sequence<'py>(value: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PySequence>>> {
    let py = value.py();
    let sequence = if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        value.clone()
    } else if value.hasattr(intern!(py, "tolist"))? {
        value.call_method0(intern!(py, "tolist"))?
    } else if value.hasattr(intern!(py, "__array__"))? {
        value.call_method0(intern!(py, "__array__"))?.call_method0(intern!(py, "tolist"))?
    } else {
        value.clone()
    };
    Ok(sequence.cast_into().ok())
}

/// Reads 81 cells, nine rows of nine, or lines of text. A sequence of another length is not walked.
fn nested(outer: &Bound<'_, PySequence>) -> Reading {
    let len = outer.len()?;
    if len == 81 {
        return grid(&outer.try_iter()?.collect::<PyResult<Vec<_>>>()?);
    }
    if let Some(lines) = lines(outer)? {
        return Ok(text(lines.as_bytes()));
    }
    if len != 9 {
        return Ok(Err(Fault::new(format!("expected 9 rows or 81 cells, found {len}"))));
    }
    let mut cells = Vec::with_capacity(81);
    for (row, value) in outer.try_iter()?.enumerate() {
        let value = value?;
        let Some(items) = sequence(&value)? else {
            let cause = format!("expected 9 cells in row {}, found {}", row + 1, shown(&value)?);
            return Ok(Err(Fault::new(cause)));
        };
        let found = items.len()?;
        if found != 9 {
            return Ok(Err(Fault::new(BoardError::RowLength { row, found })));
        }
        cells.extend(items.try_iter()?.collect::<PyResult<Vec<_>>>()?);
    }
    grid(&cells)
}

/// The text of a sequence of strings, unless each is so short that it may be one cell.
fn lines(items: &Bound<'_, PySequence>) -> PyResult<Option<String>> {
    let (mut lines, mut has_long_line) = (Vec::new(), false);
    for item in items.try_iter()? {
        let Ok(line) = item?.cast_into::<PyString>() else { return Ok(None) };
        has_long_line |= line.len()? > 1;
        lines.push(line.to_string_lossy().trim_end().to_owned());
    }
    Ok(has_long_line.then(|| lines.join("\n")))
}

fn grid(cells: &[Bound<'_, PyAny>]) -> Reading {
    let mut grid = Grid::EMPTY;
    for (cell, value) in Cell::all().zip(cells) {
        match cell_value(value)? {
            Some(value @ 0..=9) => grid.set(cell, Digit::new(value)),
            _ => return Ok(Err(bad_cell(cell, shown(value)?))),
        }
    }
    Ok(Ok(grid.into()))
}

fn cell_value(value: &Bound<'_, PyAny>) -> PyResult<Option<u8>> {
    static REAL: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    Ok(if let Ok(string) = value.cast::<PyString>() {
        match string.to_string_lossy().trim().as_bytes() {
            b"" | b"." | b"-1" => Some(0),
            [digit] => digit.checked_sub(b'0'),
            _ => None,
        }
    } else if value.is_none() {
        Some(0)
    } else if value.is_instance_of::<PyBool>() {
        None
    } else if let Ok(integer) = value.extract::<i8>() {
        cell_number(integer.into())
    } else if value.is_instance(REAL.import(value.py(), "numbers", "Real")?)? {
        value.extract().ok().and_then(cell_number)
    } else {
        // The type of pandas' NA, by name, as pandas need not be installed.
        (value.get_type().name()? == "NAType").then_some(0)
    })
}

/// A value's `repr`, cut short enough for a message.
fn shown(value: &Bound<'_, PyAny>) -> PyResult<String> {
    let repr = value.py().import("reprlib")?.call_method1("repr", (value,));
    let repr = if_printable(value.py(), repr)?;
    Ok(repr.map_or("a value that cannot be printed".into(), |repr| repr.to_string()))
}
