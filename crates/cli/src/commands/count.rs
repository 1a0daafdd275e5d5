//! `ninefold count`

use std::{
    io::{self, Write},
    ops::ControlFlow,
};

use anyhow::Result;
use ninefold::{Cancelled, Grid};
use ninefold_formats::{
    Board, jobs,
    variant::{VariantBoard, VariantFormat},
};

use crate::{
    runner::{
        Answer, Chunk, CsvRow, Format, InputArgs, InputPuzzle, JsonObject, Layout, OutputArgs,
        Session, Status, Writer, values,
    },
    shared::{
        filled::Filled,
        method::{ChosenSolver, MethodArgs},
        timeout::{TimeoutArgs, Undecided},
        watch::Watch,
    },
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
/// How many listed solutions go by between looks at the clock.
const REPORT_EVERY: u64 = 1 << 8;

/// Count the solutions of puzzles, or list them
///
/// In a pipe or a file, each puzzle gives one line: the number of solutions, or `N+` on reaching
/// the limit.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Stop at this many solutions for each puzzle
    #[arg(long, value_name = "N", default_value_t = jobs::COUNT_LIMIT, value_parser = values::limit)]
    limit: u64,

    /// Write the solutions themselves, a line each, with an empty line between puzzles
    #[arg(long)]
    list: bool,

    #[command(flatten)]
    method: MethodArgs,
    #[command(flatten)]
    timeout: TimeoutArgs,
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

    let classic = |chunk: &Chunk, writer: &mut Writer| {
        if args.list {
            return chunk.for_each(writer, |puzzle, writer| {
                list(&chosen, limit, puzzle, &Watch::start(&session, &args.timeout, false), writer);
            });
        }
        if chosen.is_textbook() {
            return chunk.for_each(writer, |puzzle, writer| {
                match chosen.ask_textbook(|it| it.count(&puzzle.board().clues(), limit)) {
                    Ok(count) => writer.emit(puzzle.record, &Counted { puzzle, count, limit }),
                    Err(stopped) => writer.emit(puzzle.record, &stopped),
                }
            });
        }
        let is_watched = chunk.is_alone() || args.timeout.is_set();
        let first_limit = limit.min(if is_watched { LARGE_ALONE } else { LARGE });
        chunk.ask(
            writer,
            |grids| chosen.ask_engine(solver, |engine| engine.count_many(grids, first_limit)),
            |sukakus| chosen.ask_engine(solver, |engine| engine.count_many(sukakus, first_limit)),
            |puzzle, &(mut count), writer| {
                if count == first_limit && count < limit {
                    // Large counts take turns, and each shows the answers before it first.
                    writer.flush();
                    let watch = Watch::start(&session, &args.timeout, true);
                    let (clues, progress) = (puzzle.board().clues(), watch.counting("solutions"));
                    match chosen
                        .ask_engine(&watch.solver, |it| it.count_with(&clues, limit, progress))
                    {
                        Ok(all) => count = all,
                        Err(Cancelled) => {
                            return writer.emit(puzzle.record, &Undecided);
                        }
                    }
                }
                writer.emit(puzzle.record, &Counted { puzzle, count, limit });
            },
        );
    };
    chosen.run(&args.input, &args.timeout)?.each(classic, |puzzle, board, watch, writer| {
        if chosen.is_textbook() {
            writer.refuse(puzzle.record, &ChosenSolver::ONLY_CLASSIC);
        } else if args.list {
            list(&chosen, limit, puzzle, watch, writer);
        } else {
            let count = chosen.ask_engine(&watch.solver, |engine| {
                engine.count_variant_with(&board.variant, limit, watch.counting("solutions"))
            })?;
            writer.emit(puzzle.record, &Counted { puzzle, count, limit });
        }
        Ok(())
    })?;
    chosen.report_stats(false);
    session.finish()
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
        write!(out, "{}", Drawing::new(self.puzzle.picture()))?;
        write_total(out, self.count, self.reached_limit())
    }

    fn json(&self, object: &mut JsonObject) {
        object.count(self.count, self.limit);
    }

    fn csv(&self, row: &mut CsvRow) -> io::Result<()> {
        match self.reached_limit() {
            true => row.write(&[&format!("{}+", self.count)]),
            false => row.write(&[itoa::Buffer::new().format(self.count)]),
        }
    }
}

/// In lines and in text, a puzzle's solutions make one paragraph. Elsewhere each is a record.
fn list(
    chosen: &ChosenSolver,
    limit: u64,
    puzzle: InputPuzzle,
    watch: &Watch,
    writer: &mut Writer,
) {
    let (session, format) = (chosen.session, chosen.session.format());
    if matches!(format, Format::Line | Format::Text) {
        writer.separate();
    }
    let (mut found, mut is_late, progress) = (0, false, watch.counting("solutions"));
    let mut visit = |solution: Filled| {
        add_to_list(writer, format, puzzle, &Listed { puzzle, solution: Some(solution) });
        found += 1;
        is_late = found < limit && found % REPORT_EVERY == 0 && progress(found).is_break();
        if found < limit && !is_late { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let mut ending = Ok(());
    if let Some(board) = puzzle.record.variant() {
        let searched = chosen.ask_engine(&session.solver, |engine| {
            let mut solutions = engine.variant_solutions(&board.variant);
            while let Some(solution) = solutions.next_with(&progress)?
                && visit(Filled::Variant(board, &solution)).is_continue()
            {}
            Ok::<(), Cancelled>(())
        });
        is_late |= searched.is_err();
    } else {
        let (clues, mut visit) =
            (puzzle.board().clues(), |grid: &Grid| visit(Filled::Classic(grid)));
        if chosen.is_textbook() {
            ending = chosen.ask_textbook(|textbook| textbook.for_each_solution(&clues, visit));
        } else {
            _ = chosen.ask_engine(&session.solver, |engine| {
                engine.solutions(&clues).try_for_each(|grid| visit(&grid))
            });
        }
    }

    match (ending, format) {
        (Err(stopped), _) => add_to_list(writer, format, puzzle, &stopped),
        _ if is_late => add_to_list(writer, format, puzzle, &Undecided),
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
    solution: Option<Filled<'a>>,
}

impl Answer for Listed<'_> {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        if let Some(solution) = self.solution {
            solution.write(out);
        }
        Ok(())
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let mut picture =
            self.solution.into_iter().fold(self.puzzle.picture(), |on, it| it.drawn_on(on));
        // Listed under every solution, they would drown the list.
        picture.listed_rules.clear();
        write!(out, "{}", Drawing::new(picture))
    }

    fn json(&self, object: &mut JsonObject) {
        Filled::json(self.solution, object);
    }

    fn csv(&self, row: &mut CsvRow) -> io::Result<()> {
        Filled::field(self.solution, |solution| row.write(&[solution]))
    }

    fn board(&self) -> Result<Board, &str> {
        Filled::board(self.solution)
    }

    fn variant(&self, form: VariantFormat) -> Result<VariantBoard, &str> {
        Filled::variant(self.solution, form)
    }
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
