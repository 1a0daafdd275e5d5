//! `ninefold convert`

use std::{
    io::{self, Write},
    sync::{
        OnceLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use anyhow::Result;
use ninefold_formats::{
    Board, OutputFormat, Record,
    variant::{VariantBoard, VariantFormat},
};

use crate::{
    runner::{
        Answer, Format, InputArgs, InputPuzzle, JobSize, JsonObject, Layout, OutputArgs, Session,
        Status, Writer,
    },
    shared::entries::{Entries, WrittenArgs},
    terminal::{Drawing, message::Message, prose::counted},
};

const EXAMPLES: &str = "\
Examples:
  ninefold convert puzzle.sdk                      # see it drawn
  ninefold convert photo.jpg --format sdk -o game.sdk   # save what a picture shows
  ninefold convert data.csv > puzzles.txt          # one puzzle a line
  ninefold convert puzzle.txt --format leetcode
  ninefold convert puzzle.txt r1c6=8 r3c6-4 --format sdk -o game.sdk   # save your progress
  ninefold convert killer.txt --format link        # to play in SudokuPad
  ninefold convert puzzles.txt --format opensudoku -o puzzles.opensudoku";

/// Rewrite puzzles in another format
///
/// After the puzzle, list what you have written, as for `ninefold hint`, to save it with the puzzle.
///
/// In a pipe or a file, each puzzle gives one line: its givens, with dots for blanks, or ISS text
/// if it has more rules. A rule that the format cannot state makes the puzzle `invalid`. A warning
/// says when the format has no room for a player's entries or for pencil marks.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    entries: WrittenArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let (entries, input) = args.entries.split(&args.input)?;
    let session = open(&args.output)?.drawing_grids();
    let (converter, entries_error) = (Converter::new(&session), OnceLock::new());
    let classic =
        |puzzle: InputPuzzle, writer: &mut Writer| match entries.onto_saved_board(puzzle.board()) {
            Ok(board) => converter.write(puzzle, board, writer),
            Err(error) => drop(entries_error.set(error.into())),
        };
    session.each_chunk(&input, JobSize::Adaptive, |chunk, writer| {
        let Some((puzzle, board)) = chunk.variant() else { return chunk.for_each(writer, classic) };
        let needs_line = matches!(session.format(), Format::Line | Format::Json | Format::Csv);
        match needs_line.then(|| VariantFormat::Line.write(board)).transpose() {
            _ if !entries.is_empty() => writer.refuse(puzzle.record, &Entries::ONLY_CLASSIC),
            Err(error) => writer.refuse(puzzle.record, &error),
            Ok(line) => {
                let line = &line.unwrap_or_default();
                writer
                    .emit(puzzle.record, &ConvertedVariant { board, line, record: puzzle.record });
            }
        }
    })?;
    converter.finish();
    entries_error.into_inner().map_or_else(|| session.finish(), Err)
}

/// A session that adds no column of its own.
pub(super) fn open(output: &OutputArgs) -> Result<Session> {
    Session::open(output, Layout { boards: true, ..Layout::default() })
}

/// Writes classic puzzles as they are, and says what the format could not hold.
pub(super) struct Converter<'a> {
    session: &'a Session,
    format: Option<OutputFormat>,
    not_held: AtomicU64,
}

impl<'a> Converter<'a> {
    pub fn new(session: &'a Session) -> Self {
        let format = match session.format() {
            Format::Board(format) => Some(format),
            Format::Line => Some(OutputFormat::Line),
            Format::Json => Some(OutputFormat::Json),
            Format::Csv => Some(OutputFormat::Csv),
            Format::Text | Format::Variant(_) | Format::Raw => None,
        };
        Self { session, format, not_held: AtomicU64::new(0) }
    }

    pub fn write(&self, puzzle: InputPuzzle, board: Board, writer: &mut Writer) {
        if self.format.is_some_and(|format| !format.holds(&board)) {
            self.not_held.fetch_add(1, Relaxed);
        }
        let Format::Variant(_) = self.session.format() else {
            return writer.emit(puzzle.record, &Converted(board, puzzle.record));
        };
        let titled = puzzle.record.to_variant().expect("the record was read");
        if matches!(board, Board::Position(it) if it != it.givens.into()) {
            let number = puzzle.number;
            writer.tell(Message::warning(format!(
                "the entries and pencil marks of puzzle {number} are left out; \
                 --format json keeps everything"
            )));
        }
        writer.emit(
            puzzle.record,
            &ConvertedVariant { board: &titled, line: "", record: puzzle.record },
        );
    }

    pub fn finish(self) {
        if let (Some(format), count @ 1..) = (self.format, self.not_held.into_inner()) {
            let puzzles = counted(count, "puzzle", "puzzles");
            self.session.tell(&Message::warning(format!(
                "the {format} format cannot hold all the entries or pencil marks of {puzzles}; \
                 --format json keeps everything"
            )));
        }
    }
}

struct Converted<'a>(Board, Record<'a>);

impl Answer for Converted<'_> {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        out.write_all(&self.0.givens().to_ascii())
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{}", Drawing::new(&self.0).in_play())
    }

    fn json(&self, object: &mut JsonObject) {
        object.work(&self.0);
        object.doubtful(self.1);
    }

    fn fields(&self, write: impl FnOnce(&[&str]) -> io::Result<()>) -> io::Result<()> {
        write(&[])
    }

    fn board(&self) -> Result<Board, &str> {
        Ok(self.0)
    }
}

struct ConvertedVariant<'a> {
    board: &'a VariantBoard,
    /// Its one-line form, if the format needs that.
    line: &'a str,
    record: Record<'a>,
}

impl Answer for ConvertedVariant<'_> {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        out.write_all(self.line.as_bytes())
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{}", Drawing::labelled(self.board.into()))
    }

    fn json(&self, object: &mut JsonObject) {
        object.credits(self.board);
        object.doubtful(self.record);
    }

    fn fields(&self, write: impl FnOnce(&[&str]) -> io::Result<()>) -> io::Result<()> {
        write(&[])
    }

    fn variant(&self, _: VariantFormat) -> Result<VariantBoard, &str> {
        Ok(self.board.clone())
    }
}
