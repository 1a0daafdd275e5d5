//! What `hint`, `explain` and `rate` share: the choice of ladder, progress within one puzzle, and the
//! answer for a puzzle that lacks exactly one solution.

use std::{
    io::{self, Write},
    ops::ControlFlow,
    time::{Duration, Instant},
};

use ninefold::{Cancelled, Ladder, NotUnique, PathProgress};
pub use ninefold_formats::jobs::word_for;
use ninefold_formats::{Board, CheckReport};

use super::timeout::TimeoutArgs;
use crate::{
    runner::{Answer, Format, InputPuzzle, JsonObject, Session, Status, one_of},
    terminal::diagnosis,
};

#[derive(clap::Args)]
pub struct LadderArgs {
    /// Which steps to use [default: human in text, explainer in other formats]
    ///
    /// `human` has the patterns that players learn, and takes only the steps that each digit needs.
    /// `explainer` takes the steps by which Sudoku Explainer rates a puzzle.
    #[arg(long, value_name = "LADDER", ignore_case = true)]
    #[arg(value_parser = one_of(Ladder::all().map(|ladder| (ladder.name(), ladder))))]
    pub techniques: Option<Ladder>,
}

impl LadderArgs {
    /// Scripts rely on the steps in every format but text, so there the default never changes.
    pub fn ladder(&self, session: &Session) -> Ladder {
        let is_text = session.format() == Format::Text;
        self.techniques.unwrap_or(if is_text { Ladder::Human } else { Ladder::Explainer })
    }
}

/// How long a puzzle runs before it is first reported on, and between two reports.
const INTERVAL: Duration = Duration::from_millis(200);

/// A function for the library's reports of progress.
pub type Report<'a> = &'a mut dyn FnMut(PathProgress) -> ControlFlow<()>;

/// Does some work on a puzzle and, if that takes long, tells the progress bar how it is going.
///
/// Only the timeout cancels: Ctrl-C ends the process, and each answer is written as soon as it can be.
pub fn with_progress<T>(
    session: &Session,
    puzzle: InputPuzzle,
    timeout: &TimeoutArgs,
    work: impl FnOnce(Report) -> Result<T, Cancelled>,
) -> Result<T, Cancelled> {
    let deadline = timeout.start();
    let (mut due, mut has_noted) = (Instant::now() + INTERVAL, false);
    let result = work(&mut |PathProgress { candidates, rating, .. }| {
        if Instant::now() >= due {
            (due, has_noted) = (Instant::now() + INTERVAL, true);
            let number = puzzle.number;
            let note = format!("puzzle {number}: {candidates} candidates left, {rating} so far");
            session.progress().note(note);
        }
        deadline.check()
    });
    if has_noted {
        session.progress().note("");
    }
    result
}

/// The diagnosis that stands in for an answer.
pub struct NotUniqueAnswer<'a> {
    session: &'a Session,
    board: Board,
    fault: NotUnique,
}

impl<'a> NotUniqueAnswer<'a> {
    pub fn new(session: &'a Session, puzzle: InputPuzzle, fault: NotUnique) -> Self {
        Self { session, board: puzzle.board(), fault }
    }

    pub fn word(&self) -> &'static str {
        word_for(self.fault)
    }

    fn report(&self) -> CheckReport {
        CheckReport::new(&self.session.solver, self.board, CheckReport::DEFAULT_LIMIT)
    }
}

impl Answer for NotUniqueAnswer<'_> {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{} {}", self.word(), self.report().summary().join(" "))
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        diagnosis::write_summary(out, &self.session.solver, self.board, None)
    }

    fn json(&self, object: &mut JsonObject) {
        object.not_unique(self.fault, &self.report());
    }

    fn fields(&self, write: impl FnOnce(&[&str]) -> io::Result<()>) -> io::Result<()> {
        write(&self.session.encoder.layout.fields_for(self.word()))
    }

    fn status(&self) -> Status {
        Status::Unsolved
    }
}
