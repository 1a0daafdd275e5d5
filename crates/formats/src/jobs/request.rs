//! What every job shares: its options, its clock, and reading its puzzles.

use std::ops::ControlFlow;

use ninefold::Grid;
use serde_json::Value;

use super::{
    JsonObject, UNDECIDED,
    error::{Error, ErrorKind, Result},
    options::{Options, number},
};
use crate::{Batch, Board, Record, read::TextReader};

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
    /// JSON, except that `convert` gives the text of a file.
    pub text: String,
    /// The member `status`, if there is one. But it is `mistakes` for wrong work on a sound puzzle, and
    /// for any answer that is not right.
    pub status: &'static str,
}

/// Adds the members that follow `puzzle`, and gives the status. It fails before it adds any.
pub(super) type AddMembers<'a> = &'a mut dyn FnMut(Record, &mut JsonObject) -> Result<&'static str>;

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

    /// Sets aside the player's work, to be read after the puzzle, on which its form depends.
    pub(super) fn work(&mut self) -> Options {
        self.options.split(&["entries", "marks", "marking"])
    }

    pub(super) fn read_with_work(mut self) -> Result<(Input, Options)> {
        let work = self.work();
        Ok((self.read()?, work))
    }

    /// Takes the last options, and reads far enough to know whether the text has just one record.
    pub(super) fn read(self) -> Result<Input> {
        self.read_up_to(2)
    }

    /// Takes the last options, and reads every record.
    pub(super) fn read_all(self) -> Result<Input> {
        self.read_up_to(usize::MAX)
    }

    fn read_up_to(mut self, enough: usize) -> Result<Input> {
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
        let (batch, warnings) = reader.read(self.text, enough)?;
        if batch.is_empty() {
            return Err(ErrorKind::Invalid.because("no puzzle found"));
        }
        Ok(Input {
            batch,
            warnings: warnings.iter().map(|it| Error::from(it).to_string()).collect(),
        })
    }

    /// Reads the one puzzle, and makes the object that answers it.
    pub(super) fn answer(self, answer: AddMembers) -> Result<Reply> {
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
            _ => Err(ErrorKind::Invalid.because("expected one puzzle, found several")),
        }
    }

    pub fn answer(&self, answer: AddMembers) -> Result<Reply> {
        let mut out = Vec::new();
        let status = self.write(&mut out, self.only_record()?, true, answer)?;
        Ok(Reply { status, ..Reply::from_bytes(out) })
    }

    /// An array with an object for each record. One that is damaged keeps its place.
    pub fn answer_each(&self, answer: AddMembers) -> Reply {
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
        answer: AddMembers,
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
    pub fn fail_if_too_slow(self, board: &Board, counts_to: u64) -> Result<()> {
        let may_be_slow =
            matches!(board, Board::Sukaku(_)) || counts_to > crate::CheckReport::DEFAULT_LIMIT;
        if self.is_set() && may_be_slow {
            ninefold::Solver::new().count_with(&board.clues(), counts_to, self.start())?;
        }
        Ok(())
    }
}
