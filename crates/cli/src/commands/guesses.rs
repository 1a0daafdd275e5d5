//! `ninefold guesses`

use std::io::{self, Write};

use anyhow::Result;
use ninefold::textbook::guesses_with;

use crate::{
    runner::{
        Answer, CsvRow, InputArgs, InputPuzzle, JobSize, JsonObject, Layout, OutputArgs, Session,
        Status, hide_puzzle_formats, hide_variants, values,
    },
    shared::{
        timeout::{TimeoutArgs, Undecided},
        watch::Watch,
    },
    terminal::{
        prose::counted,
        style::{BOLD, FAINT},
    },
};

const EXAMPLES: &str = "\
Examples:
  ninefold guesses puzzle.txt
  ninefold guesses data.csv --format csv -o measured.csv   # your columns, then the guesses
  ninefold trace puzzle.txt --method fewest                # watch the same search";

/// Measure the search that puzzles take, by a count that any program can repeat
///
/// The search fills the blank with the fewest candidates, the first in reading order if there are
/// several, and tries its candidates from the lowest. A guess is a digit placed in a cell that has
/// two or more. They are counted up to the first solution, or until there is found to be none.
///
/// In a pipe or a file, each puzzle gives one line: the number, or `N+` on reaching the limit.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_args = hide_variants, mut_args = hide_puzzle_formats)]
pub struct Args {
    /// Stop at this many guesses for each puzzle
    #[arg(long, value_name = "N", default_value = "1000000", value_parser = values::limit)]
    limit: u64,

    #[command(flatten)]
    timeout: TimeoutArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let session =
        Session::open(&args.output, Layout { columns: &["guesses"], ..Layout::default() })?;
    session.each_puzzle(&args.input, JobSize::Adaptive, |puzzle, writer| {
        let watch = Watch::start(&session, &args.timeout, false);
        match guesses_with(&puzzle.board().clues(), args.limit, watch.counting("guesses")) {
            Ok(guesses) => {
                let limit_reached = guesses == args.limit;
                writer.emit(puzzle.record, &Measured { puzzle, guesses, limit_reached });
            }
            Err(_) => writer.emit(puzzle.record, &Undecided),
        }
    })?;
    session.finish()
}

struct Measured<'a> {
    puzzle: InputPuzzle<'a>,
    guesses: u64,
    limit_reached: bool,
}

impl Measured<'_> {
    fn number(&self) -> String {
        format!("{}{}", self.guesses, if self.limit_reached { "+" } else { "" })
    }
}

impl Answer for Measured<'_> {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        out.write_all(self.number().as_bytes())
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let guesses = counted(self.guesses, "guess", "guesses");
        let more = if self.limit_reached { " or more; raise --limit to count further" } else { "" };
        writeln!(out, "{FAINT}{}{FAINT:#}\n{BOLD}{guesses}{BOLD:#}{more}", self.puzzle.board())
    }

    fn json(&self, object: &mut JsonObject) {
        object.member("guesses", self.guesses).member("limit_reached", self.limit_reached);
    }

    fn csv(&self, row: &mut CsvRow) -> io::Result<()> {
        row.write(&[&self.number()])
    }
}
