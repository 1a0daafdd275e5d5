//! What a command says about a puzzle, in each form that the user may ask for.

use std::{
    fmt::Display,
    io::{self, Write},
};

use ninefold_formats::{
    Board,
    variant::{VariantBoard, VariantFormat},
};

use super::{CsvRow, JsonObject, Status};
use crate::terminal::style::BAD;

/// One result. Only the form that is wanted is ever built.
pub trait Answer {
    /// The line for a pipe or a file, without its newline.
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()>;

    /// Text for people, with its styles and its final newline.
    fn text(&self, out: &mut Vec<u8>) -> io::Result<()>;

    /// Adds the JSON members that follow `puzzle`.
    fn json(&self, object: &mut JsonObject);

    /// Writes a field for each of [`Layout::columns`].
    fn csv(&self, row: &mut CsvRow) -> io::Result<()>;

    /// The board for a puzzle format, or a word to stand in its place. See [`Layout::boards`].
    fn board(&self) -> Result<Board, &str> {
        Err("none")
    }

    /// The same for a form that holds any size and rules.
    fn variant(&self, _form: VariantFormat) -> Result<VariantBoard, &str> {
        self.board().map(Into::into)
    }

    /// What this result means for the exit status.
    fn exit_status(&self) -> Status {
        Status::Done
    }
}

/// What a command's answers have in common.
#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    /// The CSV columns that follow the user's own, or the puzzle.
    pub columns: &'static [&'static str],
    /// Whether the answers are boards, and so can be written in the puzzle formats.
    pub boards: bool,
    /// Whether an answer takes several lines, so that an empty one goes between two of them.
    pub paragraphs: bool,
}

/// Borrows [`Grid::to_ascii`](ninefold::Grid::to_ascii) as a field.
pub fn ascii(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap_or_default()
}

/// What stands in the place of a record that cannot be read, or cannot be served.
pub(super) struct Unreadable<'a> {
    pub file: &'a str,
    pub line: u64,
    pub column: usize,
    pub cause: &'a dyn Display,
}

impl Answer for Unreadable<'_> {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "invalid")
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        writeln!(out, "{BAD}invalid{BAD:#}")
    }

    fn json(&self, object: &mut JsonObject) {
        object.invalid(Some(self.file), (self.line, self.column), self.cause);
    }

    fn csv(&self, row: &mut CsvRow) -> io::Result<()> {
        row.write_word("invalid")
    }

    fn board(&self) -> Result<Board, &str> {
        Err("invalid")
    }

    fn exit_status(&self) -> Status {
        Status::Failed
    }
}
