//! `ninefold count`

use std::{
    io::{self, Write},
    ops::ControlFlow,
};

use anyhow::Result;
use indicatif::HumanCount;
use ninefold::Grid;
use ninefold_formats::{Board, picture::Picture};

use crate::{
    runner::{
        self, Answer, Format, InputArgs, InputPuzzle, JsonObject, Layout, OutputArgs, Session,
        Status, Writer, ascii,
    },
    shared::method::{ChosenSolver, MethodArgs},
    terminal::{Drawing, prose::counted, style::BOLD},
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
/// How many listed solutions go by between updates of the progress bar.
const REPORT_EVERY: u64 = 1 << 14;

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
    let layout = match args.list {
        true => Layout { columns: &["solution"], boards: true, paragraphs: true },
        false => Layout { columns: &["count"], ..Layout::default() },
    };
    let session = Session::open(&args.output, layout)?;
    let (chosen, solver) = (ChosenSolver::new(&args.method, &session)?, &session.solver);
    let limit = args.limit;

    session.each_chunk(&args.input, chosen.job_size(), |chunk, writer| {
        if args.list {
            return chunk.for_each(writer, |puzzle, writer| list(&chosen, limit, puzzle, writer));
        }
        if chosen.is_textbook() {
            return chunk.for_each(writer, |puzzle, writer| {
                match chosen.ask_textbook(|it| it.count(&puzzle.board().clues(), limit)) {
                    Ok(count) => writer.emit(puzzle.record, &Counted { puzzle, count, limit }),
                    Err(stopped) => writer.emit(puzzle.record, &stopped),
                }
            });
        }
        let first_limit = limit.min(if chunk.is_alone() { LARGE_ALONE } else { LARGE });
        chunk.ask(
            writer,
            |grids| chosen.ask_engine(solver, |engine| engine.count_many(grids, first_limit)),
            |sukakus| chosen.ask_engine(solver, |engine| engine.count_many(sukakus, first_limit)),
            |puzzle, &(mut count), writer| {
                if count == first_limit && count < limit {
                    // Large counts take turns, and each shows the answers before it first.
                    writer.flush();
                    count = count_large(&chosen, puzzle, limit);
                }
                writer.emit(puzzle.record, &Counted { puzzle, count, limit });
            },
        );
    })?;
    chosen.report_stats(false);
    session.finish()
}

fn count_large(chosen: &ChosenSolver, puzzle: InputPuzzle, limit: u64) -> u64 {
    let session = chosen.session;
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
    limit: u64,
}

impl Counted<'_> {
    fn reached_limit(&self) -> bool {
        self.count == self.limit
    }
}

impl Answer for Counted<'_> {
    #[inline]
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        out.write_all(itoa::Buffer::new().format(self.count).as_bytes())?;
        out.write_all(if self.reached_limit() { b"+" } else { b"" })
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{}", Drawing::new(&self.puzzle.board().givens()))?;
        write_total(out, self.count, self.reached_limit())
    }

    fn json(&self, object: &mut JsonObject) {
        object.member("count", self.count).member("limit_reached", self.reached_limit());
    }

    fn fields(&self, write: impl FnOnce(&[&str]) -> io::Result<()>) -> io::Result<()> {
        match self.reached_limit() {
            true => write(&[&format!("{}+", self.count)]),
            false => write(&[itoa::Buffer::new().format(self.count)]),
        }
    }
}

/// In lines and in text, a puzzle's solutions make one paragraph. Elsewhere each is a record.
fn list(chosen: &ChosenSolver, limit: u64, puzzle: InputPuzzle, writer: &mut Writer) {
    let (session, format) = (chosen.session, chosen.session.format());
    if matches!(format, Format::Line | Format::Text) {
        writer.separate();
    }
    let mut found = 0;
    let mut visit = |&solution: &Grid| {
        add_to_list(writer, format, puzzle, &Listed { puzzle, solution: Some(solution) });
        found += 1;
        if found % REPORT_EVERY == 0 {
            show_running_total(session, found);
        }
        if found < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let clues = puzzle.board().clues();
    let ending = if chosen.is_textbook() {
        chosen.ask_textbook(|textbook| textbook.for_each_solution(&clues, visit))
    } else {
        _ = chosen.ask_engine(&session.solver, |engine| {
            engine.solutions(&clues).try_for_each(|grid| visit(&grid))
        });
        Ok(())
    };

    if found >= REPORT_EVERY {
        session.progress().note("");
    }
    match (ending, format) {
        (Err(stopped), _) => add_to_list(writer, format, puzzle, &stopped),
        (_, Format::Line) => {}
        (_, Format::Text) => writer.write(|out| write_total(out, found, found == limit)),
        _ if found == 0 => writer.emit(puzzle.record, &Listed { puzzle, solution: None }),
        _ => {}
    }
}

#[inline]
fn add_to_list(writer: &mut Writer, format: Format, puzzle: InputPuzzle, answer: &impl Answer) {
    match format {
        Format::Line | Format::Text => writer.encode(puzzle.record, answer),
        _ => writer.emit(puzzle.record, answer),
    }
}

/// One solution, or the record that shows a puzzle to have none.
struct Listed<'a> {
    puzzle: InputPuzzle<'a>,
    solution: Option<Grid>,
}

impl Answer for Listed<'_> {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        self.solution.map_or(Ok(()), |solution| out.write_all(&solution.to_ascii()))
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let picture = Picture::from(&self.puzzle.board().givens());
        write!(out, "{}", Drawing::new(picture.with_entries(&self.solution.unwrap_or_default())))
    }

    fn json(&self, object: &mut JsonObject) {
        object.grid("solution", self.solution);
    }

    fn fields(&self, write: impl FnOnce(&[&str]) -> io::Result<()>) -> io::Result<()> {
        let solution = self.solution.map(|solution| solution.to_ascii());
        write(&[solution.as_ref().map_or("", |digits| ascii(digits))])
    }

    fn board(&self) -> Result<Board, &str> {
        self.solution.map(Board::from).ok_or("unsolvable")
    }
}

fn show_running_total(session: &Session, found: u64) {
    session.progress().note(format!("{} solutions so far", HumanCount(found)));
}

fn write_total(out: &mut Vec<u8>, count: u64, reached_limit: bool) -> io::Result<()> {
    let total = counted(count, "solution", "solutions");
    match count {
        0 => writeln!(out, "{BOLD}No solution.{BOLD:#}"),
        _ if reached_limit => {
            writeln!(out, "{BOLD}At least {total}.{BOLD:#} Raise --limit to count further.")
        }
        _ => writeln!(out, "{BOLD}Exactly {total}.{BOLD:#}"),
    }
}
