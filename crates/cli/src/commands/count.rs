//! `ninefold count`

mod list;
mod total;

use std::{
    io::{self, Write},
    ops::ControlFlow,
};

use anyhow::Result;
use serde_json::{Value, json};

use crate::{
    runner::{self, Answer, InputArgs, InputPuzzle, Layout, OutputArgs, Session, Status},
    shared::method::{ChosenSolver, MethodArgs},
    terminal::Drawing,
};
use total::{show_running_total, write_total};

const EXAMPLES: &str = "\
Examples:
  ninefold count puzzle.txt
  ninefold count --limit 2 puzzles.txt          # 0, 1 or 2+
  ninefold count --limit 1e9 sparse.txt         # one large count uses all cores
  ninefold count --list --limit 10 puzzle.txt";

/// A puzzle that reaches this many solutions in a batch is counted again on its own, with all
/// threads and a running total on the progress bar.
const LARGE: u64 = 1 << 20;
/// The same for a puzzle with no others beside it to keep the threads busy.
const LARGE_ALONE: u64 = 1 << 10;

/// Count the solutions of puzzles, or list them
///
/// In a pipe or a file, each puzzle gives one line: the number of solutions, or `N+` on reaching
/// the limit.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Stop at this many solutions for each puzzle
    #[arg(long, value_name = "N", default_value = "1000000", value_parser = runner::limit)]
    limit: u64,

    /// Write the solutions themselves, a line each, with an empty line between puzzles
    #[arg(long)]
    list: bool,

    #[command(flatten)]
    method: MethodArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    if args.list {
        return list::run(args.limit, &args.method, &args.input, &args.output);
    }
    let session = Session::open(&args.output, Layout { columns: &["count"], ..Layout::default() })?;
    let chosen = ChosenSolver::new(&args.method, &session);

    session.each_chunk(&args.input, chosen.job_size(), |chunk, writer| {
        let first_limit = match chunk.is_alone() {
            _ if chosen.is_textbook() => args.limit,
            true => args.limit.min(LARGE_ALONE),
            false => args.limit.min(LARGE),
        };
        chunk.ask(
            writer,
            |grids| count(&chosen, grids, first_limit),
            |sukakus| count(&chosen, sukakus, first_limit),
            |puzzle, &(mut count), writer| {
                if count == first_limit && count < args.limit {
                    // Large counts take turns, and each shows the answers before it first.
                    writer.flush();
                    count = count_large(&chosen, &session, puzzle, args.limit);
                }
                writer.emit(
                    puzzle.record,
                    &Counted { puzzle, count, reached_limit: count == args.limit },
                );
            },
        );
    })?;
    chosen.report_stats();
    session.finish()
}

fn count<P: ninefold::Puzzle>(chosen: &ChosenSolver, puzzles: &[P], limit: u64) -> Vec<u64> {
    chosen.ask(
        |engine| engine.count_many(puzzles, limit),
        |textbook| puzzles.iter().map(|puzzle| textbook.count(puzzle, limit)).collect(),
    )
}

fn count_large(chosen: &ChosenSolver, session: &Session, puzzle: InputPuzzle, limit: u64) -> u64 {
    let report = |found| {
        show_running_total(session, found);
        ControlFlow::Continue(())
    };
    let solver = session.solver.with_threads(session.threads);
    let count = chosen
        .ask_engine(&solver, |engine| engine.count_with(&puzzle.board().clues(), limit, report));
    session.progress().note("");
    count.expect("the count is never cancelled")
}

struct Counted<'a> {
    puzzle: InputPuzzle<'a>,
    count: u64,
    reached_limit: bool,
}

impl Answer for Counted<'_> {
    #[inline]
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        out.write_all(itoa::Buffer::new().format(self.count).as_bytes())?;
        out.write_all(if self.reached_limit { b"+" } else { b"" })
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{}", Drawing::new(&self.puzzle.board().givens()))?;
        write_total(out, self.count, self.reached_limit)
    }

    fn json(&self) -> Value {
        json!({ "count": self.count, "limit_reached": self.reached_limit })
    }

    fn fields(&self, write: impl FnOnce(&[&str]) -> io::Result<()>) -> io::Result<()> {
        match self.reached_limit {
            true => write(&[&format!("{}+", self.count)]),
            false => write(&[itoa::Buffer::new().format(self.count)]),
        }
    }
}
