//! One thread's output for one job: answers laid out in the chosen format.

use std::io::{self, Write};

use ninefold::Grid;
use ninefold_formats::{Board, Invalid, OutputFormat, Record, read_str};
use serde_json::{Value, json};

use super::{Answer, Format, Puzzle, Session, Status, order::Order, sink::Piece};
use crate::terminal::{message::Message, style::BAD};

/// A page that grows past this, shared among the threads, waits for its turn and is written out.
const ALL_PAGES: usize = 8 << 20;

/// Collects output, which appears in the order of the jobs.
pub struct Page<'a> {
    session: &'a Session,
    order: &'a Order<'a>,
    ticket: u64,
    piece: Piece,
    capacity: usize,
    status: Status,
}

impl<'a> Page<'a> {
    pub(super) fn new(session: &'a Session, order: &'a Order<'a>) -> Self {
        let capacity = (ALL_PAGES / session.threads()).min(1 << 20);
        Self { session, order, ticket: 0, piece: Piece::default(), capacity, status: Status::Done }
    }

    pub(super) fn start(&mut self, ticket: u64) {
        self.ticket = ticket;
    }

    pub(super) fn finish(&mut self) {
        self.session.raise(self.status);
        self.order.finish(self.ticket, &mut self.piece);
    }

    /// Writes an answer about a puzzle of the input.
    #[inline]
    pub fn emit(&mut self, puzzle: Puzzle, answer: &impl Answer) {
        self.separate();
        self.lay_out(|| puzzle.record(), answer);
    }

    /// Writes an answer about a puzzle that the command has made.
    pub fn emit_made(&mut self, puzzle: &Grid, answer: &impl Answer) {
        // JSON and CSV start with the record, so for them it is read as if it had been input.
        let batch = std::cell::LazyCell::new(|| read_str(&puzzle.to_string()).unwrap_or_default());
        self.separate();
        self.lay_out(|| batch.record(0), answer);
    }

    /// Starts a record that is to be written piecemeal, with [`Self::write`].
    #[inline]
    pub fn separate(&mut self) {
        if !self.session.separator().is_empty() {
            self.piece.bytes.extend_from_slice(self.session.separator().as_bytes());
        }
    }

    /// Writes bytes as they stand. However many there are in all, memory stays bounded.
    #[inline]
    pub fn write(&mut self, write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) {
        write(&mut self.piece.bytes).expect("writing to memory cannot fail");
        if self.piece.bytes.len() + self.piece.message_bytes > self.capacity {
            self.flush();
        }
    }

    /// Waits until all earlier jobs are written, then writes what this one has so far. The rest of
    /// this job then runs in input order, which suits work that depends on earlier records.
    pub fn flush(&mut self) {
        self.order.write_part(self.ticket, &mut self.piece);
    }

    /// Writes a message to standard error when the output has reached this place.
    pub fn tell(&mut self, message: Message) {
        self.piece.message_bytes += message.len();
        self.piece.messages.push((self.piece.bytes.len(), message));
    }

    /// Makes the exit status at least this.
    #[inline]
    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    #[cold]
    pub(super) fn invalid(&mut self, file: &str, record: Record, invalid: &Invalid) {
        self.separate();
        self.tell(Message::invalid(file, invalid));
        let columns = self.session.layout().columns;
        self.lay_out(|| record, &Unreadable { file, invalid, columns });
    }

    #[inline]
    fn lay_out<'r>(&mut self, record: impl FnOnce() -> Record<'r>, answer: &impl Answer) {
        let session = self.session;
        self.raise(answer.status());
        let mut ragged_line = None;
        self.write(|out| match session.format() {
            Format::Line => answer.line(out).map(|()| out.push(b'\n')),
            Format::Text => answer.text(out),
            Format::Json => write_json(out, record(), answer.json()),
            Format::Csv => answer.fields(|fields| {
                let record = record();
                if session.table().write_row(out, record, fields)? > 0 {
                    ragged_line = Some(record.line());
                }
                Ok(())
            }),
            Format::Board(format) => match answer.board() {
                Ok(board) => write!(out, "{}", format.display(&board)),
                Err(word) => write!(out, "{}", format.note(word)),
            },
            Format::Raw => Ok(()),
        });
        if let Some(line) = ragged_line {
            self.tell(Message::warning(format!(
                "line {line} has more fields than there are columns; the extra ones follow the results"
            )));
        }
    }
}

fn write_json(out: &mut Vec<u8>, record: Record, answer: Value) -> io::Result<()> {
    let puzzle = record.board().ok().map(|board| match board {
        Board::Sukaku(_) => OutputFormat::Sukaku.display(&board).to_string().trim_end().into(),
        board => String::from(super::ascii(&board.givens().to_ascii())),
    });
    let mut object = serde_json::Map::from_iter([("puzzle".into(), puzzle.into())]);
    match answer {
        Value::Object(members) => object.extend(members),
        result => _ = object.insert("result".into(), result),
    }
    serde_json::to_writer(&mut *out, &object)?;
    writeln!(out)
}

/// What stands in the place of a record that cannot be read.
struct Unreadable<'a> {
    file: &'a str,
    invalid: &'a Invalid,
    columns: &'static [&'static str],
}

impl Answer for Unreadable<'_> {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "invalid")
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        writeln!(out, "{BAD}invalid{BAD:#}")
    }

    fn json(&self) -> Value {
        let Self { file, invalid, .. } = self;
        let (line, column, cause) = (invalid.line(), invalid.column(), invalid.to_string());
        json!({
            "status": "invalid",
            "error": { "file": file, "line": line, "column": column, "cause": cause },
        })
    }

    fn fields(&self, write: impl FnOnce(&[&str]) -> io::Result<()>) -> io::Result<()> {
        let place = self.columns.iter().position(|&name| name == "status").unwrap_or(0);
        let word = |index| if index == place { "invalid" } else { "" };
        write(&(0..self.columns.len()).map(word).collect::<Vec<_>>())
    }

    fn board(&self) -> Result<Board, &str> {
        Err("invalid")
    }

    fn status(&self) -> Status {
        Status::Failed
    }
}
