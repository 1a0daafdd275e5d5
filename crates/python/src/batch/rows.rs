//! The three ways that a batch lies in Python's memory, each read in place and from any thread.

use std::{fmt::Display, ops::BitOr};

use ninefold::{Cell, Grid};
use ninefold_formats::Board;
use numpy::{
    Element, PyReadonlyArray1, PyReadonlyArray3, PyUntypedArray,
    ndarray::{ArrayView3, Axis},
};
use pyo3::{prelude::*, pybacked::PyBackedStr, types::PyList};

use crate::{
    errors::Fault,
    extract::{self, Refusal},
};

pub trait Rows: Sync {
    fn len(&self) -> usize;

    /// The row as a grid, if it is in the commonest form. This is all that most rows cost.
    fn plain(&self, row: usize) -> Option<Grid>;

    /// A row that is not [`plain`](Self::plain).
    fn other(&self, row: usize) -> Result<Board, Fault>;

    fn board(&self, row: usize) -> Result<Board, Fault> {
        self.plain(row).map_or_else(|| self.other(row), |grid| Ok(grid.into()))
    }
}

/// Calls `work` on a list, on the buffers of an Arrow array of strings, or on an integer array of
/// shape (n, 81) or (n, 9, 9).
pub fn with_rows<T>(
    source: &Bound<'_, PyAny>,
    work: impl FnOnce(&dyn Rows) -> PyResult<T>,
) -> PyResult<T> {
    if let Ok(list) = source.cast::<PyList>() {
        return work(&list.iter().map(Object::new).collect::<PyResult<Vec<_>>>()?);
    }
    if let Ok(array) = source.cast::<PyUntypedArray>() {
        // Splitting an axis never copies.
        let boards = array.call_method1("reshape", (source.len()?, 9, 9))?;
        macro_rules! integer_arrays {
            ($($integer:ty)*) => {$(
                if let Ok(array) = boards.extract::<PyReadonlyArray3<'_, $integer>>() {
                    return work(&array.as_array());
                }
            )*};
        }
        integer_arrays!(u8 i8 u16 i16 u32 i32 u64 i64);
    }
    let (offsets, bytes, missing): (
        PyReadonlyArray1<'_, i64>,
        PyReadonlyArray1<'_, u8>,
        PyReadonlyArray1<'_, bool>,
    ) = source.extract()?;
    work(&Arrow {
        offsets: offsets.as_slice()?,
        bytes: bytes.as_slice()?,
        missing: missing.as_slice()?,
    })
}

/// An element of a list. A string can be read without the GIL; anything else is read at once.
enum Object {
    Text(PyBackedStr),
    Read(Box<Result<Board, Fault>>),
}

impl Object {
    fn new(value: Bound<'_, PyAny>) -> PyResult<Self> {
        if let Ok(text) = value.extract() {
            return Ok(Self::Text(text));
        }
        value.py().check_signals()?;
        Ok(Self::Read(Box::new(match extract::board(&value) {
            Ok(board) => Ok(board),
            Err(Refusal::Type(cause)) => Err(Fault::new(cause)),
            Err(Refusal::Value(fault)) => Err(fault),
            Err(Refusal::Raised(error)) => return Err(error),
        })))
    }
}

impl Rows for Vec<Object> {
    fn len(&self) -> usize {
        self.len()
    }

    fn plain(&self, row: usize) -> Option<Grid> {
        if let Object::Text(text) = &self[row] { Grid::from_ascii(text.as_bytes()) } else { None }
    }

    fn other(&self, row: usize) -> Result<Board, Fault> {
        match &self[row] {
            Object::Text(text) => extract::text(text.as_bytes()),
            Object::Read(read) => (**read).clone(),
        }
    }
}

struct Arrow<'a> {
    offsets: &'a [i64],
    bytes: &'a [u8],
    missing: &'a [bool],
}

impl Arrow<'_> {
    fn text(&self, row: usize) -> Option<&[u8]> {
        let range = self.offsets[row] as usize..self.offsets[row + 1] as usize;
        self.bytes.get(range).filter(|_| !self.missing[row])
    }
}

impl Rows for Arrow<'_> {
    fn len(&self) -> usize {
        self.missing.len()
    }

    fn plain(&self, row: usize) -> Option<Grid> {
        Grid::from_ascii(self.text(row)?)
    }

    fn other(&self, row: usize) -> Result<Board, Fault> {
        extract::text(self.text(row).ok_or_else(|| Fault::new("the puzzle is missing"))?)
    }
}

impl<T> Rows for ArrayView3<'_, T>
where
    T: Element + Copy + Default + Display + BitOr<Output = T> + Into<i128>,
{
    fn len(&self) -> usize {
        self.dim().0
    }

    fn plain(&self, row: usize) -> Option<Grid> {
        let cells = self.index_axis(Axis(0), row);
        match cells.as_slice() {
            Some(cells) => narrow(cells.try_into().ok()?),
            None => {
                let mut gathered = [T::default(); 81];
                for (row, line) in gathered.as_chunks_mut::<9>().0.iter_mut().enumerate() {
                    *line = std::array::from_fn(|column| cells[(row, column)]);
                }
                narrow(&gathered)
            }
        }
    }

    fn other(&self, row: usize) -> Result<Board, Fault> {
        let mut cells = Cell::all().map(|cell| (cell, self[(row, cell.row(), cell.column())]));
        Err(match cells.find(|&(_, value)| !(0..=9).contains(&value.into())) {
            Some((cell, value)) => extract::bad_cell(cell, value),
            None => Fault::new("another thread changed the array"),
        })
    }
}

/// The grid of these values, unless one is out of range. With no early exit, this is vectorised.
#[inline]
fn narrow<T: Copy + Default + BitOr<Output = T> + Into<i128>>(cells: &[T; 81]) -> Option<Grid> {
    let (mut values, mut bits) = ([0; 81], T::default());
    for (value, &cell) in values.iter_mut().zip(cells) {
        (*value, bits) = (cell.into() as u8, bits | cell);
    }
    u8::try_from(bits.into()).ok()?;
    Grid::from_values(values).ok()
}
