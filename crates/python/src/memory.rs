//! Room for a batch's results. Too little memory raises `MemoryError`, where Rust would end the process.

use numpy::{Element, PyArray1, PyArray2, PyArrayMethods, dtype};
use pyo3::{exceptions::PyMemoryError, prelude::*};

/// A value for each row of a batch.
pub type Column<'py, T> = Bound<'py, PyArray1<T>>;
/// 81 values for each row.
pub type Table<'py, T> = Bound<'py, PyArray2<T>>;

/// The `numpy` crate imports NumPy's tables on first use, and panics if a Ctrl-C is waiting then. So
/// a batch calls this before any long work.
pub fn load_numpy(py: Python<'_>) -> PyResult<()> {
    py.check_signals()?;
    drop(column::<u8>(py, 0)?.readonly());
    Ok(())
}

/// A column of zeros.
pub fn column<T: Element>(py: Python<'_>, rows: usize) -> PyResult<Column<'_, T>> {
    Ok(py.import("numpy")?.call_method1("zeros", (rows, dtype::<T>(py)))?.cast_into()?)
}

/// A table of zeros.
pub fn table<T: Element>(py: Python<'_>, rows: usize) -> PyResult<Table<'_, T>> {
    Ok(py.import("numpy")?.call_method1("zeros", ((rows, 81), dtype::<T>(py)))?.cast_into()?)
}

/// `vec![value; len]`.
pub fn repeated<T: Clone>(value: T, len: usize) -> PyResult<Vec<T>> {
    let mut all = with_capacity(len)?;
    all.resize(len, value);
    Ok(all)
}

/// All the items, or the first error among them.
pub fn collect<T>(items: impl ExactSizeIterator<Item = PyResult<T>>) -> PyResult<Vec<T>> {
    let mut all = with_capacity(items.len())?;
    for item in items {
        all.push(item?);
    }
    Ok(all)
}

fn with_capacity<T>(len: usize) -> PyResult<Vec<T>> {
    let mut all = Vec::new();
    all.try_reserve_exact(len).map_err(|_| PyMemoryError::new_err("the batch is too large"))?;
    Ok(all)
}
