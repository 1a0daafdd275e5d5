//! What goes wrong: with one record, or with the whole input.

use std::{io, ops::Range};

/// Why reading stopped. One damaged record does not stop it: see [`Record::board`](super::Record::board).
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The input could not be read or decompressed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The input as a whole is damaged or past a limit, or the puzzle given to
    /// [`read_one`](super::read_one) is damaged.
    #[error("line {}, column {}: {}", .0.line(), .0.column(), .0)]
    Invalid(#[from] Invalid),
    /// The text given to [`read_one`](super::read_one) holds no puzzle, or several.
    #[error("expected one puzzle, found {found}")]
    NotOne {
        /// How many it holds.
        found: usize,
    },
}

/// Where a record is damaged. It displays as the cause, such as `row 4 has 8 cells`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Invalid {
    pub(super) line: u64,
    pub(super) column: usize,
    pub(super) text: String,
    pub(super) span: Range<usize>,
    pub(super) cause: String,
}

impl Invalid {
    /// The line of the fault, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The column of the fault, in characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The line's text, safe to print: control characters are replaced, and a very long line is cut
    /// down to the part around the fault.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The bytes of [`text`](Self::text) to mark. The range is empty where something is missing.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}
