//! What `hint`, `explain` and `rate` share: the choice of ladder, and the answer for a puzzle that
//! lacks exactly one solution.

use std::io::{self, Write};

use ninefold::{Ladder, NotUnique};
pub use ninefold_formats::jobs::not_unique_status;
use ninefold_formats::{Board, CheckReport};

use crate::{
    runner::{Answer, CsvRow, Format, InputPuzzle, JsonObject, Session, Status, values::one_of},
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
        not_unique_status(self.fault)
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

    fn csv(&self, row: &mut CsvRow) -> io::Result<()> {
        row.write_word(self.word())
    }

    fn exit_status(&self) -> Status {
        Status::Unsolved
    }
}
