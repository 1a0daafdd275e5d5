//! `ninefold check`

use std::io::{self, Write};

use anyhow::Result;
use ninefold::Diagnosis;
use ninefold_formats::{CheckReport, Claim};
use serde_json::Value;

use crate::{
    frame::{self, Answer, InputArgs, Layout, OutputArgs, Pace, Session, Status},
    terminal::diagnosis,
};

const EXAMPLES: &str = "\
Examples:
  ninefold check puzzle.txt
  ninefold check 51..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold check game.sdx                               # also your entries and pencil marks
  ninefold check data.csv --format csv -o checked.csv   # also the solution column";

/// Say whether puzzles are sound, and find the mistyped clue when they are not
///
/// It names the clues that clash, the clues that could be wrong when nothing clashes, and the
/// cells in which several solutions differ, each with the one-cell changes that would mend the
/// puzzle. A player's wrong entries and pencil marks are named without the right digits. A data
/// set's solution column is verified, and a wrong solution gives exit status 1.
///
/// In a pipe or a file, each puzzle gives one line: `unique`, `multiple`, `unsolvable` or
/// `conflict`, then the details. The cell in row 4 and column 7 is written r4c7.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Stop counting a puzzle's solutions at this many
    #[arg(long, value_name = "N", default_value_t = CheckReport::DEFAULT_LIMIT)]
    #[arg(value_parser = frame::limit)]
    limit: u64,

    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let layout = Layout { columns: &["status", "details"], ..Layout::default() };
    let session = Session::open(&args.output, layout)?;
    let solver = session.solver();

    session.each_share(&args.input, Pace::Adaptive, |share, page| {
        let mut reports = CheckReport::many(solver, &share.boards(), args.limit).into_iter();
        share.for_each(page, |puzzle, page| {
            let mut report = reports.next().expect("each puzzle has a report");
            if let Some(claimed) = puzzle.record().claimed_solution() {
                report.verify(solver, claimed);
            }
            page.emit(puzzle, &report);
        });
    })?;
    session.finish()
}

impl Answer for CheckReport {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{self}")
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        diagnosis::write_report(out, self)
    }

    fn json(&self) -> Value {
        self.to_json()
    }

    fn fields(&self, write: impl FnOnce(&[&str]) -> io::Result<()>) -> io::Result<()> {
        write(&[CheckReport::status(self), &self.details()])
    }

    fn status(&self) -> Status {
        match (&self.diagnosis, self.claim) {
            (Diagnosis::Unique { .. }, None | Some(Claim::Right)) => Status::Done,
            _ => Status::Unsolved,
        }
    }
}
