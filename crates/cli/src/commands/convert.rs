//! `ninefold convert`

use std::{
    io::{self, Write},
    sync::{
        OnceLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use anyhow::Result;
use ninefold_formats::{Board, OutputFormat};

use crate::{
    runner::{Answer, Format, InputArgs, JobSize, JsonObject, Layout, OutputArgs, Session, Status},
    shared::entries::EntriesArgs,
    terminal::{Drawing, message::Message, prose::counted},
};

const EXAMPLES: &str = "\
Examples:
  ninefold convert puzzle.sdk                      # see it drawn
  ninefold convert data.csv > puzzles.txt          # one puzzle a line
  ninefold convert puzzle.txt --format leetcode
  ninefold convert puzzle.txt r1c6=8 r3c6-4 --format sdk -o game.sdk   # save your progress
  ninefold convert puzzles.txt --format opensudoku -o puzzles.opensudoku";

/// Rewrite puzzles in another format
///
/// After the puzzle, list what you have written, as for `ninefold hint`, to save it with the puzzle.
///
/// In a pipe or a file, each puzzle gives one line: its givens, with dots for blanks. A warning
/// says when the format has no room for a player's entries or for pencil marks.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    entries: EntriesArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let (entries, input) = args.entries.split(&args.input)?;
    let session = Session::open(&args.output, Layout { boards: true, ..Layout::default() })?;
    let format = match session.format() {
        Format::Board(format) => Some(format),
        Format::Line => Some(OutputFormat::Line),
        Format::Json => Some(OutputFormat::Json),
        Format::Csv => Some(OutputFormat::Csv),
        Format::Text | Format::Raw => None,
    };
    let (not_held, entries_error) = (AtomicU64::new(0), OnceLock::new());
    session.each_puzzle(&input, JobSize::Adaptive, |puzzle, writer| {
        let board = match entries.onto_saved_board(puzzle.board()) {
            Ok(board) => board,
            Err(error) => return drop(entries_error.set(error)),
        };
        if format.is_some_and(|format| !format.holds(&board)) {
            not_held.fetch_add(1, Relaxed);
        }
        writer.emit(puzzle.record, &Converted(board));
    })?;

    if let (Some(format), count @ 1..) = (format, not_held.into_inner()) {
        let puzzles = counted(count, "puzzle", "puzzles");
        session.tell(&Message::warning(format!(
            "the {format} format cannot hold all the entries or pencil marks of {puzzles}; \
             --format json keeps everything"
        )));
    }
    entries_error.into_inner().map_or_else(|| session.finish(), Err)
}

struct Converted(Board);

impl Answer for Converted {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        out.write_all(&self.0.givens().to_ascii())
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{}", Drawing::new(&self.0).in_play())
    }

    fn json(&self, object: &mut JsonObject) {
        if self.0 != self.0.givens().into() {
            object.report(self.0.to_json());
        }
    }

    fn fields(&self, write: impl FnOnce(&[&str]) -> io::Result<()>) -> io::Result<()> {
        write(&[])
    }

    fn board(&self) -> Result<Board, &str> {
        Ok(self.0)
    }
}
