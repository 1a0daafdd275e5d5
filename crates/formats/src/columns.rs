//! The columns of a data set, which reading finds and writing keeps.

use std::ops::Range;

#[derive(Debug, PartialEq, Eq)]
pub struct Columns {
    /// The header as it was saved, or made-up names.
    pub names: Vec<Vec<u8>>,
    /// The same names as trimmed text, if there was a header.
    pub header: Option<Vec<String>>,
    /// One column, or one for each cell.
    pub puzzle: Range<usize>,
    pub solution: Option<usize>,
    /// The answers to verify, if any.
    pub answer: Range<usize>,
}
