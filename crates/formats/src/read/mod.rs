//! Reading.
//!
//! ```text
//! stream ──▶ split ──▶ parser ──▶ line, hodoku, sukaku    one line is one puzzle
//! gzip,      lines,    what is    data_set                CSV and TSV
//! UTF-16,    and the   this       grid, marks, sdk, ss    nine rows
//! workbook   fast path line?      literal, opensudoku     brackets and tags
//! ```
//!
//! A wrong puzzle read in silence does more harm than any message. So nothing is padded or cut to
//! fit, and a line is passed over as a title only if it does not look like the remains of a puzzle.

mod batch;
mod cell;
mod data_set;
mod error;
mod grid;
mod hodoku;
mod line;
mod literal;
mod marks;
mod names;
mod opensudoku;
mod parser;
mod prose;
mod sdk;
mod split;
mod ss;
mod stream;
mod sukaku;
mod text;
#[cfg(feature = "spreadsheets")]
mod workbook;

use batch::Found;
pub use batch::{Batch, Record};
pub(crate) use data_set::{Columns, fields};
use error::Cause;
pub use error::{Invalid, ReadError};
pub use stream::Reader;
use text::Line;

use crate::{Board, InputFormat};

/// The most bytes in a line, but for JSON and XML.
const LINE_LIMIT: usize = 1 << 20;
/// The most bytes in an XML document or a workbook, or between two puzzles in JSON.
const DOCUMENT_LIMIT: usize = 64 << 20;
/// The deepest nesting of brackets or tags.
const DEPTH_LIMIT: usize = 64;
/// The most values that are held between two puzzles in JSON.
const VALUE_LIMIT: usize = 1_000_000;

/// What the user has said about the input.
#[derive(Clone, Debug, Default)]
struct Options {
    format: Option<InputFormat>,
    column: Option<String>,
}

/// Reads every puzzle in some text. For options, or bytes that may be packed or in UTF-16, use a
/// [`Reader`].
pub fn read_str(text: &str) -> Result<Batch, ReadError> {
    Ok(read_all(text.as_bytes(), &Options::default())?)
}

/// Reads text that should hold exactly one puzzle, in any format.
///
/// ```
/// let error = ninefold_formats::read_one("[[1, 0, 0, 4], [0, 0, 1, 0], [0, 1, 0, 0], [4, 0, 0, 1]]");
/// assert_eq!(
///     error.unwrap_err().to_string(),
///     "line 1, column 1: this looks like a 4×4 grid; only 9×9 is supported",
/// );
/// ```
pub fn read_one(text: &str) -> Result<Board, ReadError> {
    let batch = read_str(text)?;
    if let Some(invalid) = batch.records().find_map(|record| record.board().err()) {
        return Err(invalid.clone().into());
    }
    match batch.len() {
        1 => Ok(batch.record(0).board().map_err(Invalid::clone)?),
        found => Err(ReadError::NotOne { found }),
    }
}

fn read_all(bytes: &[u8], options: &Options) -> Result<Batch, Invalid> {
    let (mut splitter, mut batch) = (split::Splitter::new(options.clone()), Batch::default());
    let used = splitter.push(bytes, &mut batch)?;
    splitter.finish(&bytes[used..], &mut batch)?;
    Ok(batch)
}
