//! The three ways that a batch lies in Python's memory, each read in place and from any thread.

use std::{
    fmt::Debug,
    ops::{BitOr, Range},
};

use ninefold::{Answer, Cell, Digit, Grid};
use ninefold_formats::{Board, jobs::Boards, read_answer};
use numpy::{
    Element, PyReadonlyArray1, PyReadonlyArray3, PyUntypedArray,
    ndarray::{ArrayView3, Axis},
};
use pyo3::{prelude::*, pybacked::PyBackedStr, types::PyList};

use crate::{errors::Fault, extract, interrupt::Interrupt, memory};

pub trait Rows: Sync {
    fn len(&self) -> usize;

    /// The row as a grid, if it is in the commonest form. This is all that most rows cost.
    fn plain(&self, row: usize) -> Option<Grid>;

    /// A row that is not [`plain`](Self::plain).
    fn other(&self, row: usize) -> Result<Board, Fault>;

    fn board(&self, row: usize) -> Result<Board, Fault> {
        self.plain(row).map_or_else(|| self.other(row), |grid| Ok(grid.into()))
    }

    /// Whether the row has nothing in it.
    fn is_missing(&self, _row: usize) -> bool {
        false
    }

    /// The row as an answer to verify.
    fn answer(&self, row: usize) -> Answer {
        match self.plain(row) {
            Some(grid) => grid.into(),
            None if self.is_missing(row) => Answer::Missing,
            None => self.other(row).map_or(Answer::Unreadable, |board| board.givens().into()),
        }
    }

    /// The puzzles of these rows, and the place of each among them. An interrupt cuts them short.
    fn boards(
        &self,
        rows: Range<usize>,
        coerce: bool,
        interrupt: &Interrupt,
    ) -> Result<(Boards<'_>, Vec<usize>), Fault> {
        let (mut boards, mut places) = (Boards::with_capacity(rows.len()), Vec::new());
        for (place, row) in rows.enumerate() {
            match self.plain(row) {
                Some(grid) => boards.push_grid(grid),
                None => match self.other(row) {
                    Ok(board) => boards.push(board),
                    // Such a row may be a large variant, which is slow to read.
                    Err(_) if coerce && interrupt.should_stop() => break,
                    Err(_) if coerce => continue,
                    Err(fault) => return Err(fault.in_row(row)),
                },
            }
            places.push(place);
        }
        Ok((boards, places))
    }
}

/// Calls `work` on a list, on the buffers of an Arrow array of strings, or on an array of numbers of
/// shape (n, 81) or (n, 9, 9).
pub fn with_rows<T>(
    source: &Bound<'_, PyAny>,
    work: impl FnOnce(&dyn Rows) -> PyResult<T>,
) -> PyResult<T> {
    memory::load_numpy(source.py())?;
    if let Ok(list) = source.cast::<PyList>() {
        return work(&memory::collect(list.iter().map(Object::new))?);
    }
    if let Ok(array) = source.cast::<PyUntypedArray>() {
        // Splitting an axis never copies.
        let boards = array.call_method1("reshape", (source.len()?, 9, 9))?;
        macro_rules! arrays {
            ($narrow:expr, $($number:ty)*) => {$(
                if let Ok(array) = boards.extract::<PyReadonlyArray3<'_, $number>>() {
                    let (array, as_float) = (array.as_array(), |value| value as f64);
                    return work(&Numbers { array, narrow: $narrow, as_float });
                }
            )*};
        }
        arrays!(narrow, u8 i8 u16 i16 u32 i32 u64 i64);
        arrays!(|_: &_| None, f32 f64);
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
        Ok(Self::Read(Box::new(extract::board(&value)?)))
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

    fn answer(&self, row: usize) -> Answer {
        self.text(row).map_or(Answer::Missing, read_answer)
    }
}

/// An array of shape (n, 9, 9).
struct Numbers<'a, T, Narrow> {
    array: ArrayView3<'a, T>,
    /// The quick way to read a row, which may decline any.
    narrow: Narrow,
    as_float: fn(T) -> f64,
}

impl<T, Narrow> Rows for Numbers<'_, T, Narrow>
where
    T: Element + Copy + Debug,
    Narrow: Fn(&[T; 81]) -> Option<Grid> + Sync,
{
    fn len(&self) -> usize {
        self.array.dim().0
    }

    fn plain(&self, row: usize) -> Option<Grid> {
        let cells = self.array.index_axis(Axis(0), row);
        match cells.as_slice() {
            Some(cells) => (self.narrow)(cells.try_into().ok()?),
            None => {
                let mut gathered = [cells[(0, 0)]; 81];
                for (row, line) in gathered.as_chunks_mut::<9>().0.iter_mut().enumerate() {
                    *line = std::array::from_fn(|column| cells[(row, column)]);
                }
                (self.narrow)(&gathered)
            }
        }
    }

    fn other(&self, row: usize) -> Result<Board, Fault> {
        let mut grid = Grid::EMPTY;
        for (cell, &value) in Cell::all().zip(self.array.index_axis(Axis(0), row)) {
            let number = extract::cell_number((self.as_float)(value));
            let bad = || extract::bad_cell(cell, format!("{value:?}"));
            grid.set(cell, Digit::new(number.ok_or_else(bad)?));
        }
        Ok(grid.into())
    }

    fn is_missing(&self, row: usize) -> bool {
        self.array.index_axis(Axis(0), row).iter().all(|&value| (self.as_float)(value).is_nan())
    }
}

/// The grid of these values, if all are 0 to 9. With no early exit, this is vectorised.
#[inline]
fn narrow<T: Copy + Default + BitOr<Output = T> + Into<i128>>(cells: &[T; 81]) -> Option<Grid> {
    let (mut values, mut bits) = ([0; 81], T::default());
    for (value, &cell) in values.iter_mut().zip(cells) {
        (*value, bits) = (cell.into() as u8, bits | cell);
    }
    u8::try_from(bits.into()).ok()?;
    Grid::from_values(values).ok()
}
