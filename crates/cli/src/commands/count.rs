//! `ninefold count`

mod list;

use std::{
    io::{self, Write},
    ops::ControlFlow,
};

use anyhow::Result;
use indicatif::HumanCount;
use ninefold::Solver;
use parking_lot::Mutex;
use serde_json::{Value, json};

use super::search::{Search, SearchArgs};
use crate::{
    frame::{Answer, InputArgs, Layout, OutputArgs, Puzzle, Session, Status},
    terminal::{Drawing, style::BOLD},
};

const EXAMPLES: &str = "\
Examples:
  ninefold count puzzle.txt
  ninefold count --limit 2 puzzles.txt          # 0, 1 or 2+
  ninefold count --limit 1e9 sparse.txt         # one large count uses all cores
  ninefold count --list --limit 10 puzzle.txt";

/// A puzzle with this many solutions is counted again on its own, with all threads and a running
/// total on the progress bar.
const LARGE: u64 = 1 << 16;

/// Count the solutions of puzzles, or list them
///
/// In a pipe or a file, each puzzle gives one line: the number of solutions, or `N+` on reaching
/// the limit.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Stop at this many solutions for each puzzle
    #[arg(long, value_name = "N", default_value = "1000000", value_parser = limit)]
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
    let counter =
        Counter { session: &session, search, limit: args.limit, all_threads: Mutex::new(()) };

    session.each_share(&args.input, counter.search.pace(), |share, page| {
        share.ask(
            page,
            |grids| counter.count(grids),
            |sukakus| counter.count(sukakus),
            |puzzle, &count, page| {
                let count = counter.complete(puzzle, count);
                page.emit(puzzle, &Counted { puzzle, count, reached_limit: count == args.limit });
            },
        );
    })?;
    counter.search.report(&session);
    session.finish()
}

/// Reads `1000000`, `1,000,000`, `1_000_000` or `1e6`.
fn limit(text: &str) -> Result<u64, String> {
    let text = text.replace([',', '_'], "");
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((&text, "0"));
    let value =
        || digits.parse::<u64>().ok()?.checked_mul(10u64.checked_pow(exponent.parse().ok()?)?);
    let expected = || format!("expected a whole number from 1 to {}", u64::MAX);
    value().filter(|&limit| limit > 0).ok_or_else(expected)
}

struct Counter<'a> {
    session: &'a Session,
    search: Search,
    limit: u64,
    /// Held by the one count that is using every thread.
    all_threads: Mutex<()>,
}

impl Counter<'_> {
    /// Counts as far as is quick.
    fn count<P: ninefold::Puzzle>(&self, puzzles: &[P]) -> Vec<u64> {
        self.search.ask(
            self.session.solver(),
            |engine| engine.count_many(puzzles, self.limit.min(LARGE)),
            |textbook| puzzles.iter().map(|puzzle| textbook.count(puzzle, self.limit)).collect(),
        )
    }

    /// The count to the user's limit, given what [`Self::count`] found.
    #[inline]
    fn complete(&self, puzzle: Puzzle, found: u64) -> u64 {
        if found < LARGE || found == self.limit || self.search.is_textbook() {
            return found;
        }
        let progress = self.session.progress();
        let report = |found| {
            progress.note(format!("{} solutions so far", HumanCount(found)));
            ControlFlow::Continue(())
        };
        let _turn = self.all_threads.lock();
        let count = |engine: &Solver| engine.count_with(&puzzle.candidates(), self.limit, report);
        let solver = self.session.solver().with_threads(self.session.threads());
        let count = self.search.ask_engine(&solver, count).expect("the count is never cancelled");
        progress.note("");
        count
    }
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
