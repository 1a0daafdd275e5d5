//! What `minimize`, `shuffle` and `canon` share: each turns a puzzle's givens into other givens.

use std::io::{self, Write};

use anyhow::Result;
use ninefold::{Grid, NotUnique};
use ninefold_formats::Board;

use super::reasoning::word_for;
use crate::{
    runner::{
        Answer, Chunk, InputArgs, InputPuzzle, JobSize, JsonObject, Layout, OutputArgs, Session,
        Status, Writer, ascii,
    },
    terminal::{Drawing, diagnosis, message::Message, style::BAD},
};

/// A session with these two columns: the new puzzle, and the status.
pub fn open(output: &OutputArgs, columns: &'static [&'static str; 2]) -> Result<Session> {
    Session::open(output, Layout { columns, boards: true, ..Layout::default() })
}

/// Writes what `rewrite` makes of the puzzles of the input.
///
/// If there is a `keep`, it sees the results in input order, and says which are written.
pub fn each(
    session: &Session,
    input: &InputArgs,
    rewrite: impl Fn(&[Grid]) -> Vec<Result<Grid, NotUnique>> + Sync,
    keep: Option<&(dyn Fn(&Grid) -> bool + Sync)>,
) -> Result<()> {
    session.each_chunk(input, JobSize::Adaptive, |it, writer| {
        chunk(session, it, writer, &rewrite, keep)
    })
}

/// The same for one chunk.
pub fn chunk(
    session: &Session,
    chunk: &Chunk,
    writer: &mut Writer,
    rewrite: impl Fn(&[Grid]) -> Vec<Result<Grid, NotUnique>>,
    keep: Option<&(dyn Fn(&Grid) -> bool + Sync)>,
) {
    let mut has_flushed = false;
    chunk.ask(
        writer,
        |grids| rewrite(grids).into_iter().map(Some).collect(),
        |sukakus| vec![None; sukakus.len()],
        |puzzle, &result, writer| {
            if let (Some(keep), Some(Ok(grid))) = (keep, &result) {
                // After a flush, no earlier chunk is still running.
                if !std::mem::replace(&mut has_flushed, true) {
                    writer.flush();
                }
                if !keep(grid) {
                    return;
                }
            } else if result.is_none() {
                refuse_sukaku(puzzle, writer);
            }
            writer.emit(puzzle.record, &Rewritten { session, puzzle, result });
        },
    );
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
        self.result.ok_or("invalid")?.map_err(word_for)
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

    fn fields(&self, write: impl FnOnce(&[&str]) -> io::Result<()>) -> io::Result<()> {
        match self.grid() {
            Ok(grid) => write(&[ascii(&grid.to_ascii()), "ok"]),
            Err(word) => write(&["", word]),
        }
    }

    fn board(&self) -> Result<Board, &str> {
        self.grid().map(Board::from)
    }

    fn status(&self) -> Status {
        if self.grid().is_ok() { Status::Done } else { Status::Unsolved }
    }
}
