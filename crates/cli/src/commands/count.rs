//! `ninefold count`

mod list;

use std::{
    io::{self, Write},
    ops::ControlFlow,
};

use anyhow::Result;
use indicatif::HumanCount;
use ninefold::Solver;
use serde_json::{Value, json};

use super::search::{Search, SearchArgs};
use crate::{
    frame::{self, Answer, InputArgs, Layout, OutputArgs, Puzzle, Session, Status},
    terminal::{Drawing, style::BOLD},
};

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
    #[arg(long, value_name = "N", default_value = "1000000", value_parser = frame::limit)]
    limit: u64,

    /// Write the solutions themselves, a line each, with an empty line between puzzles
    #[arg(long)]
    list: bool,

    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    if args.list {
        return list::run(args);
    }
    let session = Session::open(&args.output, Layout { columns: &["count"], ..Layout::default() })?;
    let search = Search::new(&args.search);

    session.each_share(&args.input, search.pace(), |share, page| {
        let first_limit = match share.is_alone() {
            _ if search.is_textbook() => args.limit,
            true => args.limit.min(LARGE_ALONE),
            false => args.limit.min(LARGE),
        };
        share.ask(
            page,
            |grids| count(&search, session.solver(), grids, first_limit),
            |sukakus| count(&search, session.solver(), sukakus, first_limit),
            |puzzle, &(mut count), page| {
                if count == first_limit && count < args.limit {
                    // Large counts take turns, and each shows the answers before it first.
                    page.flush();
                    count = count_large(&search, &session, puzzle, args.limit);
                }
                page.emit(puzzle, &Counted { puzzle, count, reached_limit: count == args.limit });
            },
        );
    })?;
    search.report(&session);
    session.finish()
}

fn count<P: ninefold::Puzzle>(
    search: &Search,
    solver: &Solver,
    puzzles: &[P],
    limit: u64,
) -> Vec<u64> {
    search.ask(
        solver,
        |engine| engine.count_many(puzzles, limit),
        |textbook| puzzles.iter().map(|puzzle| textbook.count(puzzle, limit)).collect(),
    )
}

fn count_large(search: &Search, session: &Session, puzzle: Puzzle, limit: u64) -> u64 {
    let report = |found| {
        show_running_total(session, found);
        ControlFlow::Continue(())
    };
    let solver = session.solver().with_threads(session.threads());
    let count = search
        .ask_engine(&solver, |engine| engine.count_with(&puzzle.board().clues(), limit, report));
    session.progress().note("");
    count.expect("the count is never cancelled")
}

fn show_running_total(session: &Session, found: u64) {
    session.progress().note(format!("{} solutions so far", HumanCount(found)));
}

struct Counted<'a> {
    puzzle: Puzzle<'a>,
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

fn write_total(out: &mut Vec<u8>, count: u64, reached_limit: bool) -> io::Result<()> {
    let total = format!("{} solution{}", HumanCount(count), if count == 1 { "" } else { "s" });
    match count {
        0 => writeln!(out, "{BOLD}No solution.{BOLD:#}"),
        _ if reached_limit => {
            writeln!(out, "{BOLD}At least {total}.{BOLD:#} Raise --limit to count further.")
        }
        _ => writeln!(out, "{BOLD}Exactly {total}.{BOLD:#}"),
    }
}
