//! Rust's errors as Python's exceptions.

use std::{fmt::Display, str::FromStr};

use ninefold_formats::{Advice, Invalid, ReadError};
use pyo3::{
    exceptions::{PyException, PyTypeError, PyValueError},
    prelude::*,
};

pyo3::import_exception!(ninefold._errors, InvalidPuzzleError);

/// Why a value is not a puzzle. It needs no GIL, so any thread can make one.
#[derive(Clone, Debug)]
pub struct Fault {
    cause: String,
    /// The line and the column, in text.
    place: Option<(u64, usize)>,
    /// The index of the puzzle, in a batch.
    row: Option<usize>,
    is_wrong_type: bool,
}

impl Fault {
    pub fn new(cause: impl Display) -> Self {
        Self { cause: cause.to_string(), place: None, row: None, is_wrong_type: false }
    }

    /// No value of its type is a puzzle. Outside a batch, that is a `TypeError`.
    pub fn wrong_type(cause: String) -> Self {
        Self { is_wrong_type: true, ..Self::new(cause) }
    }

    pub fn at(self, line: u64, column: usize) -> Self {
        Self { place: Some((line, column)), ..self }
    }

    pub fn in_row(self, row: usize) -> Self {
        Self { row: Some(row), ..self }
    }
}

impl From<&Invalid> for Fault {
    fn from(invalid: &Invalid) -> Self {
        Self { place: invalid.place(), ..Self::new(advised(invalid)) }
    }
}

/// A message about the input, with the argument that it asks for.
pub fn advised(invalid: &Invalid) -> String {
    match invalid.advice() {
        Some(Advice::Size(side)) => format!("{invalid} (size={side} in Variant or read)"),
        Some(Advice::Format(format)) => format!("{invalid} (format=\"{format}\" in read)"),
        Some(Advice::Column) => format!("{invalid} (column=NAME in read)"),
        _ => invalid.to_string(),
    }
}

impl From<ReadError> for Fault {
    fn from(error: ReadError) -> Self {
        if let ReadError::Invalid(invalid) = &error { invalid.into() } else { Self::new(error) }
    }
}

impl From<Fault> for PyErr {
    fn from(fault: Fault) -> Self {
        if fault.is_wrong_type && fault.row.is_none() {
            return PyTypeError::new_err(fault.cause);
        }
        let (line, column) = fault.place.unzip();
        InvalidPuzzleError::new_err((fault.cause, fault.row, line, column))
    }
}

pub fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// `None` for a value that cannot be printed, such as a huge integer. Ctrl-C is still an error.
pub fn if_printable<T>(py: Python<'_>, printed: PyResult<T>) -> PyResult<Option<T>> {
    match printed {
        Err(error) if error.is_instance_of::<PyException>(py) => Ok(None),
        printed => printed.map(Some),
    }
}

/// Parses an argument, such as a level or a rating, from the way that Python prints it.
pub fn parse<T: FromStr<Err: Display>>(argument: &str, value: impl Display) -> PyResult<T> {
    let text = value.to_string();
    text.parse().map_err(|error| value_error(format!("{argument}={text}: {error}")))
}
