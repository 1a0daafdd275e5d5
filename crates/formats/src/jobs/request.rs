//! What every job shares: its options, its clock, and reading its puzzles.

use std::ops::ControlFlow;

use ninefold::{Candidates, Cell, Digit, Grid};
use serde_json::Value;

use super::{
    Entries, JsonObject, UNDECIDED,
    error::{Error, ErrorKind, Result},
    options::{Options, number, text},
};
use crate::{Batch, Board, Record, read::TextReader, read_one};

pub type Job = fn(Request) -> Result<Reply>;

/// A job that is done a part at a time. Each call goes on by up to this many parts, and gives JSON.
pub type Series = Box<dyn FnMut(u32) -> String>;

/// What the libraries do not do for themselves.
#[derive(Clone, Copy)]
pub struct Host {
    /// Seconds since any fixed time.
    pub now: fn() -> f64,
    pub random: fn() -> u64,
}

pub struct Request<'a> {
    pub(super) text: &'a str,
    pub(super) options: Options,
    pub(super) host: Host,
}

pub struct Reply {
    /// JSON, but from `convert`.
    pub text: String,
    /// The member `status`, if there is one. But it is `mistakes` for wrong work on a sound puzzle, and
    /// for any answer that is not right.
    pub status: &'static str,
}

/// Adds the members that follow `puzzle`, and gives the status. It fails before it adds any.
pub(super) type Answer<'a> = &'a mut dyn FnMut(Record, &mut JsonObject) -> Result<&'static str>;

impl<'a> Request<'a> {
    pub fn new(text: &'a str, options: &str, host: Host) -> Result<Self> {
        Ok(Self { text, options: Options::parse(options)?, host })
    }

    pub(super) fn timeout(&mut self) -> Result<Timeout> {
        let seconds = self.options.take("timeout", |value| {
            let seconds = number(value).filter(|&seconds| seconds > 0.0);
            seconds.ok_or("expected a number of seconds above 0, such as 10 or 0.5".into())
        })?;
        Ok(Timeout { seconds, now: self.host.now })
    }

    pub(super) fn entries(&mut self) -> Result<Entries> {
        entries(&mut self.options)
    }

    /// Reads every record, and sets aside the player's work, whose form depends on the puzzle.
    pub(super) fn read_with_work(mut self) -> Result<(Input, Options)> {
        let work = self.options.split(&["entries", "marks", "marking"]);
        Ok((self.read()?, work))
    }

    /// Takes the last options, and reads every record.
    pub(super) fn read(mut self) -> Result<Input> {
        let reader = TextReader {
            format: self.options.word("input_format")?,
            column: self.options.word("column")?,
            #[cfg(feature = "variants")]
            variant: self.options.variant()?,
        };
        #[cfg(not(feature = "variants"))]
        self.options.refuse_variant()?;
        self.options.finish()?;

        let plain = Grid::from_ascii(self.text.as_bytes());
        if let Some(grid) = plain.filter(|_| reader == TextReader::default()) {
            return Ok(Input { batch: Batch::from_iter([grid.into()]), warnings: Vec::new() });
        }
        let (batch, warnings) = reader.read(self.text)?;
        if batch.is_empty() {
            return Err(ErrorKind::Invalid.because("no puzzle found"));
        }
        Ok(Input {
            batch,
            warnings: warnings.iter().map(|it| Error::from(it).to_string()).collect(),
        })
    }

    /// Reads the one puzzle, and makes the object that answers it.
    pub(super) fn answer(self, answer: Answer) -> Result<Reply> {
        self.read()?.answer(answer)
    }
}

/// The records of a text, of which there is at least one.
pub(super) struct Input {
    pub batch: Batch,
    warnings: Vec<String>,
}

impl Input {
    pub fn only_record(&self) -> Result<Record<'_>> {
        match self.batch.len() {
            1 => Ok(self.batch.record(0)),
            found => Err(crate::ReadError::NotOne { found }.into()),
        }
    }

    pub fn answer(&self, answer: Answer) -> Result<Reply> {
        let mut out = Vec::new();
        let status = self.write(&mut out, self.only_record()?, true, answer)?;
        Ok(Reply { status, ..Reply::from_bytes(out) })
    }

    /// An array with an object for each record. One that is damaged keeps its place.
    pub fn answer_each(&self, answer: Answer) -> Reply {
        let mut out = Vec::new();
        for (index, record) in self.batch.records().enumerate() {
            out.push(if index == 0 { b'[' } else { b',' });
            _ = self.write(&mut out, record, index == 0, answer);
        }
        out.push(b']');
        Reply::from_bytes(out)
    }

    /// The warnings are about the text as a whole, and go with its first record.
    fn write(
        &self,
        out: &mut Vec<u8>,
        record: Record,
        is_first: bool,
        answer: Answer,
    ) -> Result<&'static str> {
        let mut status = Ok("");
        JsonObject::append(out, |object| {
            object.puzzle(record);
            status = answer(record, object);
            match &status {
                Err(error) if error.kind == ErrorKind::Unfinished => {
                    object.undecided();
                    status = Ok(UNDECIDED);
                }
                Err(error) => {
                    object.invalid(None, error.place.unwrap_or((record.line(), 1)), &error.cause)
                }
                Ok(_) => {}
            }
            if is_first && !self.warnings.is_empty() {
                object.member("warnings", &self.warnings);
            }
            object.other(record);
        });
        status
    }
}

impl Reply {
    pub(super) fn from_bytes(bytes: Vec<u8>) -> Self {
        Self { text: String::from_utf8(bytes).expect("it was written from text"), status: "" }
    }
}

impl From<Value> for Reply {
    fn from(value: Value) -> Self {
        Self { text: value.to_string(), status: "" }
    }
}

/// The time allowed for each puzzle.
#[derive(Clone, Copy)]
pub(super) struct Timeout {
    seconds: Option<f64>,
    now: fn() -> f64,
}

impl Timeout {
    pub fn is_set(self) -> bool {
        self.seconds.is_some()
    }

    /// Starts the clock, and gives a progress function that cancels the work when the time is up.
    pub fn start<T>(self) -> impl Fn(T) -> ControlFlow<()> + Copy {
        let end = self.seconds.map(|seconds| (self.now)() + seconds);
        move |_| match end {
            Some(end) if (self.now)() >= end => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    }

    /// Call this before a search that cannot be cancelled. It makes the same count in a way that can,
    /// and fails if the time runs out. Only a Sukaku or a long count is slow enough to need it.
    pub fn rehearse(self, board: &Board, counts_to: u64) -> Result<()> {
        let may_be_slow =
            matches!(board, Board::Sukaku(_)) || counts_to > crate::CheckReport::DEFAULT_LIMIT;
        if self.is_set() && may_be_slow {
            ninefold::Solver::new().count_with(&board.clues(), counts_to, self.start())?;
        }
        Ok(())
    }
}

/// The work on a classic puzzle. An item of `entries` is a whole grid, or a list such as `r1c6=8 r3c6-9`.
pub(super) fn entries(options: &mut Options) -> Result<Entries> {
    let mut entries = Entries::default();
    options.list("entries", |value| {
        let text = text(value);
        let is_list = text.trim().is_empty() || text.trim_start().starts_with(['r', 'R']);
        let grid = match Grid::from_ascii(text.as_bytes()) {
            Some(grid) => Board::from(grid),
            None if is_list => return entries.add_list(&text).map_err(|it| it.cause),
            None => read_one(&text).map_err(|error| {
                let cause = Error::from(error).cause;
                format!("expected a list such as \"r1c6=8 r3c6-9\", or a grid ({cause})")
            })?,
        };
        entries.add_grid(&grid, "your grid");
        Ok(())
    })?;
    entries.marks = options.take("marks", marks)?;
    entries.marking = options.word("marking")?.unwrap_or_default();
    Ok(entries)
}

/// 81 cells, each a string such as `"124"` or a list such as `[1, 2, 4]`.
fn marks(value: &Value) -> Result<Candidates, String> {
    let cells = value.as_array().filter(|cells| cells.len() == 81);
    let cells = cells.ok_or("expected the digits of each of 81 cells")?;
    let mut marks = Candidates::EMPTY;
    for (cell, written) in Cell::all().zip(cells).filter(|(_, written)| !written.is_null()) {
        let digits = written.as_array().map_or(text(written), |it| it.iter().map(text).collect());
        let digits = digits.chars().map(Digit::from_char).collect::<Option<_>>();
        marks[cell] = digits.ok_or_else(|| format!("expected digits from 1 to 9 in {cell}"))?;
    }
    Ok(marks)
}
