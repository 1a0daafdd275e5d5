//! Reading the contents of a file.

use ninefold::CellSet;
use ninefold_formats::{Board, Reader};
use pyo3::{IntoPyObjectExt, prelude::*};

use crate::{
    errors::{Fault, advised, value_error},
    extract::{PyBoard, PyVariantBoard},
    variant::options,
};

/// Each record: a string for a plain puzzle, a board for any other, or `None` for damage.
#[pyfunction]
pub fn read(
    py: Python<'_>,
    contents: &[u8],
    format: Option<&str>,
    column: Option<&str>,
    coerce: bool,
) -> PyResult<Vec<Py<PyAny>>> {
    read_with(py, contents, format, column, coerce, (None, None, Vec::new()))
}

/// The same with a size, boxes and rules.
#[pyfunction]
pub fn read_with(
    py: Python<'_>,
    contents: &[u8],
    format: Option<&str>,
    column: Option<&str>,
    coerce: bool,
    kind: (Option<usize>, Option<(usize, usize)>, Vec<String>),
) -> PyResult<Vec<Py<PyAny>>> {
    let options = options(kind.0, kind.1, &kind.2)?;
    let mut reader = Reader::new(contents).with_rules(options.rules);
    if let Some(size) = options.size {
        reader = reader.with_size(size);
    }
    if let Some((rows, columns)) = options.boxes {
        reader = reader.with_boxes(rows, columns);
    }
    if let Some(format) = format {
        reader = reader.with_format(format.parse().map_err(value_error)?);
    }
    if let Some(column) = column {
        reader = reader.with_column(column);
    }
    let mut records = Vec::new();
    while let Some(batch) = py.detach(|| reader.next()) {
        py.check_signals()?;
        for record in batch.map_err(Fault::from)?.records() {
            records.push(match record.board() {
                Ok(board) if board == Board::from(board.givens()) => {
                    board.givens().to_string().into_py_any(py)?
                }
                Ok(board) => PyBoard(board).into_py_any(py)?,
                Err(_) if record.variant().is_some() => {
                    PyVariantBoard::of(record).into_py_any(py)?
                }
                Err(_) if coerce => py.None(),
                Err(invalid) => return Err(Fault::from(invalid).in_row(records.len()).into()),
            });
        }
    }
    for warning in reader.take_warnings() {
        let line = warning.place().map_or(String::new(), |(line, _)| format!("line {line}: "));
        let message = line + &advised(&warning);
        py.import("warnings")?.call_method1("warn", (message, py.None(), 2))?;
    }
    Ok(records)
}

/// A board, its doubtful and its corrected cells, each cell's confidence, the grid's corners,
/// and how many grids there are.
type PhotoFields = (PyBoard, Vec<String>, Vec<String>, [f32; 81], [(f32, f32); 4], usize);

/// The whole reading of a photo or a screenshot.
#[pyfunction]
pub fn read_photo(py: Python<'_>, contents: &[u8]) -> PyResult<PhotoFields> {
    let batch = py.detach(|| Reader::new(contents).next()).transpose().map_err(Fault::from)?;
    let photo = batch.as_ref().and_then(|batch| batch.record(0).photo());
    let reading =
        &photo.ok_or_else(|| Fault::new("this is not a JPEG, PNG or WebP picture"))?.reading;
    let names = |cells: CellSet| cells.iter().map(|cell| cell.to_string()).collect();
    let (board, corners) = (PyBoard(reading.position().into()), reading.corners.map(Into::into));
    Ok((
        board,
        names(reading.doubtful),
        names(reading.corrected),
        reading.confidence,
        corners,
        reading.grids,
    ))
}
