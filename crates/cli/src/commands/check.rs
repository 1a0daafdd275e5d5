//! `ninefold check`

mod columns;

use std::io::{self, Write};

use anyhow::Result;
use ninefold::{Diagnosis, variant};
use ninefold_formats::{CheckReport, Claim, VariantReport, VerifyReport};

use crate::{
    runner::{
        Answer, Chunk, CsvRow, Format, InputArgs, JsonObject, Layout, OutputArgs, Session, Status,
        Writer, hide_puzzle_formats, values,
    },
    shared::{
        any_puzzle::AnyPuzzle,
        entries::{EntriesArgs, NOT_ON_VARIANTS},
        timeout::TimeoutArgs,
    },
    terminal::{diagnosis, message::Message},
};
use columns::ColumnNotes;

const EXAMPLES: &str = "\
Examples:
  ninefold check puzzle.txt
  ninefold check 51..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold check puzzle.txt r1c3=4 r5c5=5               # also your own digits
  ninefold check puzzle.txt --entries mine.txt          # also your whole grid
  ninefold check game.sdx                               # a saved game
  ninefold check data.csv --format csv -o checked.csv   # also the solution column";

/// Say whether puzzles have one solution, and find the mistyped clue when they do not
///
/// It names the clues that clash, the clues that could be wrong when nothing clashes, and the
/// cells in which several solutions differ, each with the one-cell changes that would mend the
/// puzzle. Text and JSON also rank the slips in copying that would explain it: a clue changed,
/// moved, swapped, shifted, dropped or added.
///
/// A data set's solution column is checked too, and a wrong solution gives exit status 1. A note says
/// which column that is. To choose the column yourself, use `ninefold verify`.
///
/// A cage or another rule is a clue too: its number may be the one that is mistyped. For such
/// puzzles, text and JSON list every clue and rule that is not needed.
///
/// After the puzzle, list what you have written: r4c7=5 is a 5 in row 4, column 7, r4c7=25 is
/// the pencil marks 2 and 5, and r4c7-9 removes a candidate. Wrong entries and marks are named
/// without the right digits.
///
/// In a pipe or a file, each puzzle gives one line: `unique`, `multiple`, `unsolvable` or
/// `conflict`, then the details.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_args = hide_puzzle_formats)]
pub struct Args {
    /// Stop counting a puzzle's solutions at this many
    #[arg(long, value_name = "N", default_value_t = CheckReport::DEFAULT_LIMIT)]
    #[arg(value_parser = values::limit)]
    limit: u64,

    #[command(flatten)]
    entries: EntriesArgs,
    #[command(flatten)]
    timeout: TimeoutArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let (entries, input) = args.entries.split(&args.input)?;
    let layout =
        Layout { columns: &["status", "details", "claimed_solution"], ..Layout::default() };
    let session = Session::open(&args.output, layout)?.showing_grids();
    let (solver, notes) = (&session.solver, ColumnNotes::default());
    let is_brief = matches!(session.format(), Format::Line | Format::Csv);

    let classic = |chunk: &Chunk, writer: &mut Writer| {
        let played = chunk.boards().into_iter().map(|board| entries.onto_board(board));
        let boards: Vec<_> = match played.collect() {
            Ok(boards) => boards,
            Err(error) => return session.fail(error),
        };
        let check = if is_brief { CheckReport::many_without_slips } else { CheckReport::many };
        let mut reports = check(solver, &boards, args.limit).into_iter();
        chunk.for_each(writer, |puzzle, writer| {
            let mut report = reports.next().expect("each puzzle has a report");
            if let Some(claimed) = puzzle.record.claimed_solution() {
                report.verify(solver, claimed);
            }
            notes.note(puzzle, report.claim.is_some(), writer);
            writer.emit(puzzle.record, &report);
        });
    };
    let run = AnyPuzzle {
        counts_to: args.limit.max(2),
        ..AnyPuzzle::new(&session, &input, &args.timeout)
    };
    run.each(classic, |puzzle, board, watch, writer| {
        if !entries.is_empty() {
            writer.refuse(puzzle.record, &NOT_ON_VARIANTS);
            return Ok(());
        }
        let progress = watch.counting("searches");
        let mut report = VariantReport::new(&watch.solver, board.clone(), args.limit, &progress)?;
        if !is_brief && report.find_unneeded(&watch.solver, progress).is_err() {
            let cause = "ran out of time in seeking unneeded clues, so the report leaves them out";
            writer.tell(Message::note(cause));
        }
        notes.note(puzzle, report.claim.is_some(), writer);
        writer.emit(puzzle.record, &report);
        Ok(())
    })?;
    notes.finish(&session);
    session.finish()
}

impl Answer for CheckReport {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{self}")
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        diagnosis::write_report(out, self)
    }

    fn json(&self, object: &mut JsonObject) {
        object.report(self.to_json());
    }

    fn csv(&self, row: &mut CsvRow) -> io::Result<()> {
        row.write(&[self.status(), &self.details(), self.claim.map_or("", Claim::name)])
    }

    fn exit_status(&self) -> Status {
        match (&self.diagnosis, self.claim) {
            (Diagnosis::Unique { .. }, None | Some(Claim::Right)) => Status::Done,
            _ => Status::Unsolved,
        }
    }
}

impl Answer for VariantReport {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{self}")
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        diagnosis::write_variant_report(out, self)
    }

    fn json(&self, object: &mut JsonObject) {
        object.report(self.to_json());
    }

    fn csv(&self, row: &mut CsvRow) -> io::Result<()> {
        let claim = self.claim.as_ref().map_or("", VerifyReport::status);
        row.write(&[self.status(), &self.details(), claim])
    }

    fn exit_status(&self) -> Status {
        match self.diagnosis {
            variant::Diagnosis::Unique { .. } if self.claim.iter().all(VerifyReport::is_right) => {
                Status::Done
            }
            _ => Status::Unsolved,
        }
    }
}
