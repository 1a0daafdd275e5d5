//! What `minimize`, `shuffle` and `canon` share: each turns a puzzle's givens into other givens.

use std::io::{self, Write};

use anyhow::Result;
use ninefold::{Grid, NotUnique};
use ninefold_formats::Board;

use super::reasoning::not_unique_status;
use crate::{
    runner::{
        Answer, CsvRow, InputPuzzle, JsonObject, Layout, OutputArgs, Session, Status, Writer, ascii,
    },
    terminal::{Drawing, diagnosis, message::Message, style::BAD},
};

/// A session with these two columns: the new puzzle, and the status.
pub fn open(output: &OutputArgs, columns: &'static [&'static str; 2]) -> Result<Session> {
    Session::open(output, Layout { columns, boards: true, ..Layout::default() })
}

/// Writes a puzzle's new givens, or why it has none. The result is `None` for a Sukaku.
pub fn emit(
    session: &Session,
    puzzle: InputPuzzle,
    result: Option<Result<Grid, NotUnique>>,
    writer: &mut Writer,
) {
    if result.is_none() {
        refuse_sukaku(puzzle, writer);
    }
    writer.emit(puzzle.record, &Rewritten { session, puzzle, result });
}

/// Refuses a Sukaku, as its givens alone would be another puzzle.
pub fn refuse_sukaku(puzzle: InputPuzzle, writer: &mut Writer) {
    let number = puzzle.number;
    writer
        .tell(Message::error(format!("puzzle {number} is set in pencil marks; this needs givens")));
    writer.raise(Status::Failed);
}

/// Says how many givens have gone, if any have.
pub fn write_saving(out: &mut Vec<u8>, before: usize, after: usize) -> io::Result<()> {
    if after < before { writeln!(out, "{after} clues, down from {before}") } else { Ok(()) }
}

struct Rewritten<'a> {
    session: &'a Session,
    puzzle: InputPuzzle<'a>,
    /// `None` for a Sukaku.
    result: Option<Result<Grid, NotUnique>>,
}

impl Rewritten<'_> {
    /// The new givens, or the word that stands in their place.
    fn grid(&self) -> Result<Grid, &'static str> {
        self.result.ok_or("invalid")?.map_err(not_unique_status)
    }
}

impl Answer for Rewritten<'_> {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        match self.grid() {
            Ok(grid) => out.write_all(&grid.to_ascii()),
            Err(word) => out.write_all(word.as_bytes()),
        }
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let board = self.puzzle.board();
        let grid = match self.result {
            Some(Ok(grid)) => grid,
            Some(Err(_)) => {
                return diagnosis::write_summary(out, &self.session.solver, board, None);
            }
            None => return writeln!(out, "{BAD}invalid{BAD:#}"),
        };
        write!(out, "{}", Drawing::new(&grid))?;
        write_saving(out, board.givens().filled().len(), grid.filled().len())
    }

    fn json(&self, object: &mut JsonObject) {
        let (column, grid) = (self.session.encoder.layout.columns[0], self.grid());
        object.grid(column, grid.ok()).member("status", grid.err().unwrap_or("ok"));
    }

    fn csv(&self, row: &mut CsvRow) -> io::Result<()> {
        match self.grid() {
            Ok(grid) => row.write(&[ascii(&grid.to_ascii()), "ok"]),
            Err(word) => row.write(&["", word]),
        }
    }

    fn board(&self) -> Result<Board, &str> {
        self.grid().map(Board::from)
    }

    fn exit_status(&self) -> Status {
        if self.grid().is_ok() { Status::Done } else { Status::Unsolved }
    }
}
