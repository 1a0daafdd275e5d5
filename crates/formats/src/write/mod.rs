//! Writing.

use std::{
    fmt,
    io::{self, Write},
};

use crate::{Batch, Board, OutputFormat, Record};

impl OutputFormat {
    /// What comes before the first record.
    pub fn header(self) -> &'static str {
        ""
    }

    /// What comes between two records.
    pub fn separator(self) -> &'static str {
        ""
    }

    /// What comes after the last record.
    pub fn footer(self) -> &'static str {
        ""
    }

    /// Whether [`display`](Self::display) keeps all of this board.
    pub fn holds(self, board: &Board) -> bool {
        *board == board.givens().into()
    }

    /// One record, with its final newline.
    pub fn display(self, board: &Board) -> impl fmt::Display {
        let blank = if self == Self::Sdm { "0" } else { "." };
        board.givens().to_string().replace('.', blank) + "\n"
    }

    /// A word such as `invalid` in the place of a record, with its final newline.
    pub fn note(self, text: &str) -> impl fmt::Display {
        format!("{text}\n")
    }

    /// A whole file of boards.
    pub fn document(self, boards: impl IntoIterator<Item = Board>) -> String {
        boards.into_iter().map(|board| self.display(&board).to_string()).collect()
    }
}

/// CSV that keeps the columns of the input and appends columns of results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CsvTable(String);

impl CsvTable {
    /// The table for input like this batch, with these names for the results.
    pub fn new(_batch: &Batch, results: &[&str]) -> Self {
        Self([&["puzzle"], results].concat().join(","))
    }

    /// Writes the column names.
    pub fn write_header(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", self.0)
    }

    /// Writes a record's own fields and then its results.
    pub fn write_row(
        &self,
        out: &mut impl Write,
        record: Record<'_>,
        results: &[&str],
    ) -> io::Result<()> {
        let puzzle = record.board().map(|board| board.givens().to_string()).unwrap_or_default();
        writeln!(out, "{}", [&[&*puzzle], results].concat().join(","))
    }
}
