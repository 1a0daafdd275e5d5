//! Reading the contents of a file.

use ninefold::CellSet;
use ninefold_formats::{Board, Reader};
use pyo3::{
    prelude::*,
    types::{PyList, PyString},
};

use crate::{
    errors::{Fault, advised, value_error},
    extract::{PyBoard, PyVariantBoard},
    variant::{KindArguments, options},
};

/// Each record: a string for a plain puzzle, a board for any other, or `None` for damage.
#[pyfunction]
#[pyo3(signature = (contents, format, column, coerce, kind = KindArguments::default()))]
pub fn read<'py>(
    py: Python<'py>,
    contents: &[u8],
    format: Option<&str>,
    column: Option<&str>,
    coerce: bool,
    kind: KindArguments,
) -> PyResult<Bound<'py, PyList>> {
    let options = options(kind)?;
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
    let records = PyList::empty(py);
    while let Some(batch) = py.detach(|| reader.next()) {
        py.check_signals()?;
        for record in batch.map_err(Fault::from)?.records() {
            match (record.board(), record.variant()) {
                (Ok(board), _) if board == Board::from(board.givens()) => {
                    records.append(PyString::from_bytes(py, &board.givens().to_ascii())?)
                }
                (Ok(board), _) => records.append(PyBoard(board)),
                (_, Some(board)) => records.append(PyVariantBoard(board.clone())),
                _ if coerce => records.append(py.None()),
                (Err(invalid), _) => Err(Fault::from(invalid).in_row(records.len()).into()),
            }?;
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
    let photo = batch.as_ref().and_then(|batch| batch.records().next()?.photo());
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
