//! `--timeout`: a bound on the time for each puzzle, and the answer for one that runs out.

use std::{
    io::{self, Write},
    ops::ControlFlow,
    time::{Duration, Instant},
};

use crate::{
    runner::{Answer, CsvRow, JsonObject, Status},
    terminal::prose,
};

#[derive(clap::Args)]
pub struct TimeoutArgs {
    /// Give up on a puzzle after this long, and answer `undecided`
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

impl TimeoutArgs {
    pub fn is_set(&self) -> bool {
        self.timeout.is_some()
    }

    /// Starts the clock for one puzzle.
    pub fn start(&self) -> Deadline {
        Deadline(self.timeout.and_then(|timeout| Instant::now().checked_add(timeout)))
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds
        .map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        .ok_or("expected a number of seconds above 0, such as 10 or 0.5")
}

/// When the work on one puzzle must stop, if ever.
#[derive(Clone, Copy)]
pub struct Deadline(Option<Instant>);

impl Deadline {
    /// What a progress function should return. A break makes the library give `Cancelled`.
    pub fn check(self) -> ControlFlow<()> {
        match self.0 {
            Some(end) if Instant::now() >= end => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    }
}

/// What stands in for the answer when the time has run out.
pub struct Undecided;

impl Undecided {
    pub const WORD: &str = ninefold_formats::jobs::UNDECIDED;
    const SENTENCE: &str = "Undecided: the time that --timeout allows ran out.";
}

impl Answer for Undecided {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{}", Self::WORD)
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        prose::write(out, Self::SENTENCE)
    }

    fn json(&self, object: &mut JsonObject) {
        object.undecided();
    }

    fn csv(&self, row: &mut CsvRow) -> io::Result<()> {
        row.write_word(Self::WORD)
    }

    fn board(&self) -> Result<ninefold_formats::Board, &str> {
        Err(Self::WORD)
    }

    fn exit_status(&self) -> Status {
        Status::Unsolved
    }
}
