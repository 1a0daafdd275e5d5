//! Writing puzzles unchanged in another format, for `convert` and `canon --originals`.

use std::{
    collections::BTreeSet,
    io::{self, Write},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use anyhow::Result;
use ninefold_formats::{
    Board, OutputFormat, Record,
    variant::{VariantBoard, VariantFormat},
};
use parking_lot::Mutex;

use crate::{
    runner::{
        Answer, CsvRow, Format, InputPuzzle, JsonObject, Layout, OutputArgs, Session, Writer,
    },
    terminal::{Drawing, message::Message, prose::counted},
};

/// A session that adds no column of its own.
pub fn open(output: &OutputArgs) -> Result<Session> {
    Session::open(output, Layout { boards: true, ..Layout::default() })
}

/// Writes puzzles as they are, and says what the format could not hold.
pub struct Converter<'a> {
    session: &'a Session,
    format: Option<OutputFormat>,
    not_held: AtomicU64,
    /// What some puzzle came with and has lost, such as its title.
    left_out: Mutex<BTreeSet<&'static str>>,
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
        Self { session, format, not_held: AtomicU64::new(0), left_out: Mutex::default() }
    }

    /// Writes a classic puzzle as this board.
    pub fn write(&self, puzzle: InputPuzzle, board: Board, writer: &mut Writer) {
        if self.format.is_some_and(|format| !format.holds(&board)) {
            self.not_held.fetch_add(1, Relaxed);
        }
        let Format::Variant(_) = self.session.format() else {
            return writer.emit(puzzle.record, &Converted(board, puzzle.record));
        };
        let titled = puzzle.record.to_variant().expect("the record was read");
        self.note_losses(&titled);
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

    /// The same for a puzzle that is not classic.
    pub fn write_variant(&self, puzzle: InputPuzzle, board: &VariantBoard, writer: &mut Writer) {
        let record = puzzle.record;
        self.note_losses(board);
        match self
            .session
            .format()
            .needs_line()
            .then(|| VariantFormat::Line.write(board))
            .transpose()
        {
            Ok(line) => writer
                .emit(record, &ConvertedVariant { board, line: &line.unwrap_or_default(), record }),
            Err(error) => writer.refuse(record, &error),
        }
    }

    fn note_losses(&self, board: &VariantBoard) {
        let (form, kept): (_, &[_]) = match self.session.format() {
            Format::Variant(form) => (form, &[]),
            Format::Json => (VariantFormat::Line, &["title", "author"]),
            Format::Line | Format::Csv => (VariantFormat::Line, &[]),
            Format::Board(_) => (VariantFormat::Grid, &[]),
            Format::Text | Format::Raw => return,
        };
        for name in form.left_out(board).into_iter().filter(|it| !kept.contains(it)) {
            self.left_out.lock().insert(name);
        }
    }

    pub fn finish(self) {
        if let names @ [_, ..] = &Vec::from_iter(self.left_out.into_inner())[..] {
            let advice = match self.session.format() {
                Format::Variant(_) => "no format keeps such things",
                _ => "--format fpuzzles and link keep a title, an author, prose and drawings",
            };
            let names = names.join(", ");
            self.session.tell(&Message::warning(format!("left out: {names}; {advice}")));
        }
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

    fn csv(&self, row: &mut CsvRow) -> io::Result<()> {
        row.write(&[])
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

    fn csv(&self, row: &mut CsvRow) -> io::Result<()> {
        row.write(&[])
    }

    fn variant(&self, _: VariantFormat) -> Result<VariantBoard, &str> {
        Ok(self.board.clone())
    }
}
