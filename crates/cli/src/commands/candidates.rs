//! `ninefold candidates`

use std::io::{self, Write};

use anyhow::Result;
use ninefold::variant::DigitSet;
use ninefold_formats::{jobs, picture::Picture, variant::VariantBoard};

use crate::{
    runner::{
        Answer, CsvRow, InputArgs, InputPuzzle, JsonObject, Layout, OutputArgs, Session, Status,
        Writer, hide_puzzle_formats,
    },
    shared::{
        any_puzzle::AnyPuzzle,
        timeout::{TimeoutArgs, Undecided},
        watch::Watch,
    },
    terminal::{Drawing, prose},
};

const EXAMPLES: &str = "\
Examples:
  ninefold candidates puzzle.txt
  ninefold candidates draft.json --timeout 10   # a puzzle that you are setting
  ninefold candidates grid.txt --rules anti-knight --format json";

/// List the digits that each cell holds in some solution
///
/// These are the true candidates, and not only those that no given rules out. In a pipe or a file,
/// each puzzle gives one line: each cell's digits, with spaces between cells; or `unsolvable`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_args = hide_puzzle_formats)]
pub struct Args {
    #[command(flatten)]
    timeout: TimeoutArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let layout = Layout { columns: &["candidates", "status"], ..Layout::default() };
    let session = Session::open(&args.output, layout)?;
    let answer = |puzzle: InputPuzzle, board: &VariantBoard, watch: &Watch, writer: &mut Writer| {
        let cells = watch.solver.candidates_with(&board.variant, watch.counting("solutions"))?;
        writer.emit(puzzle.record, &Candidates { board, cells });
        Ok(())
    };
    AnyPuzzle::new(&session, &args.input, &args.timeout).each(
        |chunk, writer| {
            chunk.for_each(writer, |puzzle, writer| {
                let watch = Watch::start(&session, &args.timeout, false);
                if answer(puzzle, &puzzle.board().into(), &watch, writer).is_err() {
                    writer.emit(puzzle.record, &Undecided);
                }
            });
        },
        answer,
    )?;
    session.finish()
}

struct Candidates<'a> {
    board: &'a VariantBoard,
    /// `None` if there is no solution.
    cells: Option<Vec<DigitSet>>,
}

impl Candidates<'_> {
    fn undecided(&self) -> usize {
        self.cells.iter().flatten().filter(|digits| digits.len() > 1).count()
    }

    fn verdict(&self) -> &'static str {
        jobs::candidates_status(self.cells.as_deref())
    }

    fn spelled(&self) -> Option<String> {
        let cells = self.cells.as_ref()?.iter().map(|&it| self.board.alphabet.candidates(it));
        Some(cells.collect::<Vec<_>>().join(" "))
    }
}

impl Answer for Candidates<'_> {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{}", self.spelled().as_deref().unwrap_or(self.verdict()))
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let picture =
            Picture::from(self.board).with_candidates(self.cells.iter().flatten().copied());
        write!(out, "{}", Drawing::labelled(picture))?;
        let sentences = match (&self.cells, self.undecided()) {
            (None, _) => {
                ["This puzzle has no solution.".into(), "`ninefold check` says why.".into()]
            }
            (_, 0) => ["Every cell is decided.".into(), "This is the only solution.".into()],
            (_, count) => [
                format!("{} undecided.", prose::counted(count as u64, "cell is", "cells are")),
                "Each digit shown occurs there in some solution.".into(),
            ],
        };
        prose::write_verdict(out, &sentences)
    }

    fn json(&self, object: &mut JsonObject) {
        object.candidates(self.cells.as_deref());
    }

    fn csv(&self, row: &mut CsvRow) -> io::Result<()> {
        row.write(&[&self.spelled().unwrap_or_default(), self.verdict()])
    }

    fn exit_status(&self) -> Status {
        if self.cells.is_some() { Status::Done } else { Status::Unsolved }
    }
}
