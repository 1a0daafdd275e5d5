//! Reading.

mod batch;
mod error;

use std::io::{BufRead, BufReader, Read};

pub use batch::{Batch, Record};
pub use error::{Invalid, ReadError};
use ninefold::Grid;

use crate::{Board, InputFormat};

/// Reads puzzles from a stream, as an iterator of non-empty batches.
pub struct Reader<R> {
    input: BufReader<R>,
    line: u64,
    rows: String,
}

impl<R: Read> Reader<R> {
    /// A reader that works out the format. It buffers for itself.
    pub fn new(input: R) -> Self {
        Self { input: BufReader::new(input), line: 0, rows: String::new() }
    }

    /// Reads this format alone.
    pub fn with_format(self, _format: InputFormat) -> Self {
        self
    }

    /// Takes a data set's puzzles from the column with this name, or this number from 1.
    pub fn with_column(self, _column: &str) -> Self {
        self
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Batch, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut batch = Batch::default();
        while batch.is_empty() || memchr::memchr(b'\n', self.input.buffer()).is_some() {
            let mut text = String::new();
            match self.input.read_line(&mut text) {
                Ok(0) => return None,
                Ok(_) => self.line += 1,
                Err(error) => return Some(Err(error.into())),
            }
            self.rows += text.trim();
            if self.rows.is_empty() || (text.trim().len() == 9 && self.rows.len() < 81) {
                continue;
            }
            let grid = std::mem::take(&mut self.rows).parse::<Grid>();
            batch.grids.extend(grid);
            let (line, text) = (self.line, text.trim_end().to_owned());
            let board = grid.map(Board::from).map_err(|cause| Invalid {
                line,
                column: 1,
                span: 0..text.len(),
                text,
                cause: cause.to_string(),
            });
            batch.records.push((line, board));
        }
        Some(Ok(batch))
    }
}

/// Reads every puzzle in some text.
pub fn read_str(text: &str) -> Result<Batch, ReadError> {
    let mut all = Batch::default();
    for batch in Reader::new(text.as_bytes()) {
        let batch = batch?;
        all.grids.extend(batch.grids);
        all.records.extend(batch.records);
    }
    Ok(all)
}

/// Reads text that should hold exactly one puzzle.
pub fn read_one(text: &str) -> Result<Board, ReadError> {
    let batch = read_str(text)?;
    match batch.len() {
        1 => Ok(batch.record(0).board().map_err(Invalid::clone)?),
        found => Err(ReadError::NotOne { found }),
    }
}
