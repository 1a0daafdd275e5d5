//! `ninefold solve`

use std::io::{self, Write};

use anyhow::Result;
use ninefold::{Cancelled, Grid, Outcome, Solver, variant};
use ninefold_formats::{
    Board,
    variant::{VariantBoard, VariantFormat},
};

use crate::{
    runner::{
        Answer, Chunk, CsvRow, Format, InputArgs, InputPuzzle, JsonObject, Layout, OutputArgs,
        Session, Status, Writer,
    },
    shared::{
        filled::Filled,
        method::{ChosenSolver, MethodArgs},
        timeout::TimeoutArgs,
        watch::Watch,
    },
    terminal::{Drawing, diagnosis, message::Message, style::BOLD},
};

const EXAMPLES: &str = "\
Examples:
  ninefold solve puzzle.txt
  ninefold solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold solve -                                     # paste a puzzle
  ninefold solve killer.txt --timeout 10
  ninefold solve grid.txt --size 6 --rules diagonal
  ninefold solve board.json --format leetcode
  ninefold solve data.csv --format csv -o solved.csv   # your columns, then the solutions
  ninefold solve puzzle.txt --method scan --stats";

/// Solve puzzles, and prove each solution the only one
///
/// In a pipe or a file, each puzzle gives one line: the digits; or, with several solutions, one of
/// them and the word `multiple`; or `unsolvable`. For a classic puzzle that one is the least in
/// reading order.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("try_limit", |arg| arg.visible_alias("limit")))]
pub struct Args {
    /// Give some solution, with no check that it is the only one
    #[arg(long)]
    any: bool,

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
    let layout = Layout { columns: &["solution", "status"], boards: true, ..Layout::default() };
    let session = Session::open(&args.output, layout)?;
    let (chosen, solver) = (ChosenSolver::new(&args.method, &session)?, &session.solver);
    let hides_verdict = matches!(session.format(), Format::Board(_) | Format::Variant(_));

    let emit = |puzzle: InputPuzzle, solution: Option<Filled>, is_multiple, writer: &mut Writer| {
        if hides_verdict && is_multiple {
            let number = puzzle.number;
            writer.tell(Message::warning(format!("puzzle {number} has several solutions")));
        }
        let solved = Solved { puzzle, solution, is_multiple, is_proved: !args.any, solver };
        writer.emit(puzzle.record, &solved);
    };
    let emit_classic = |puzzle: InputPuzzle, outcome: &Outcome, writer: &mut Writer| match outcome {
        Outcome::Unsolvable => emit(puzzle, None, false, writer),
        Outcome::Unique(grid) => emit(puzzle, Some(Filled::Classic(grid)), false, writer),
        Outcome::Multiple(grid) => emit(puzzle, Some(Filled::Classic(grid)), true, writer),
    };
    let classic = |chunk: &Chunk, writer: &mut Writer| {
        if !chosen.is_textbook() {
            return chunk.ask(
                writer,
                |grids| solve(&chosen, args.any, grids),
                |sukakus| solve(&chosen, args.any, sukakus),
                emit_classic,
            );
        }
        chunk.for_each(writer, |puzzle, writer| {
            let clues = puzzle.board().clues();
            let outcome = chosen.ask_textbook(|textbook| match args.any {
                true => textbook.solve_any(&clues).map(unproved),
                false => textbook.solve(&clues),
            });
            match outcome {
                Ok(outcome) => emit_classic(puzzle, &outcome, writer),
                Err(stopped) => writer.emit(puzzle.record, &stopped),
            }
        });
    };
    chosen.run(&args.input, &args.timeout)?.each(classic, |puzzle, board, watch, writer| {
        if chosen.is_textbook() {
            writer.refuse(puzzle.record, &ChosenSolver::ONLY_CLASSIC);
            return Ok(());
        }
        let outcome = solve_variant(&chosen, args.any, board, watch)?;
        let solution = outcome.solution().map(|solution| Filled::Variant(board, solution));
        emit(puzzle, solution, matches!(outcome, variant::Outcome::Multiple(_)), writer);
        Ok(())
    })?;
    chosen.report_stats(!args.any);
    session.finish()
}

fn solve<P: ninefold::Puzzle>(chosen: &ChosenSolver, any: bool, puzzles: &[P]) -> Vec<Outcome> {
    chosen.ask_engine(&chosen.session.solver, |engine| match any {
        true => engine.solve_any_many(puzzles).into_iter().map(unproved).collect(),
        false => engine.solve_many(puzzles),
    })
}

fn solve_variant(
    chosen: &ChosenSolver,
    any: bool,
    board: &VariantBoard,
    watch: &Watch,
) -> Result<variant::Outcome, Cancelled> {
    let (puzzle, progress) = (&board.variant, watch.counting("solutions"));
    chosen.ask_engine(&watch.solver, |engine| match any {
        true => Ok(engine
            .solve_any_variant_with(puzzle, progress)?
            .map_or(variant::Outcome::Unsolvable, variant::Outcome::Unique)),
        false => engine.solve_variant_with(puzzle, progress),
    })
}

/// With `--any`, a solution is reported as unique without the proof.
fn unproved(solution: Option<Grid>) -> Outcome {
    solution.map_or(Outcome::Unsolvable, Outcome::Unique)
}

struct Solved<'a> {
    puzzle: InputPuzzle<'a>,
    solution: Option<Filled<'a>>,
    is_multiple: bool,
    is_proved: bool,
    solver: &'a Solver,
}

impl Solved<'_> {
    fn verdict(&self) -> &'static str {
        match self.solution {
            None => "unsolvable",
            Some(_) if self.is_multiple => "multiple",
            Some(_) if self.is_proved => "unique",
            Some(_) => "solved",
        }
    }
}

impl Answer for Solved<'_> {
    #[inline]
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let Some(solution) = self.solution else { return out.write_all(b"unsolvable") };
        solution.write(out);
        if self.is_multiple { out.write_all(b" multiple") } else { Ok(()) }
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let Some(solution) = self.solution.filter(|_| !self.is_multiple) else {
            return match (self.puzzle.record.variant(), self.solution) {
                (Some(board), Some(Filled::Variant(_, solution))) => {
                    diagnosis::write_variant_summary(out, self.solver, board, true, Some(solution))
                }
                (Some(board), _) => {
                    diagnosis::write_variant_summary(out, self.solver, board, false, None)
                }
                (None, Some(Filled::Classic(&least))) => {
                    diagnosis::write_summary(out, self.solver, self.puzzle.board(), Some(least))
                }
                (None, _) => diagnosis::write_summary(out, self.solver, self.puzzle.board(), None),
            };
        };
        let drawing = Drawing::new(solution.drawn_on(self.puzzle.picture()));
        let remark = if self.is_proved {
            "This is the only solution."
        } else {
            "There may be other solutions."
        };
        writeln!(out, "{drawing}{BOLD}Solved.{BOLD:#} {remark}")
    }

    fn json(&self, object: &mut JsonObject) {
        Filled::json(self.solution, object);
        object.status(self.verdict());
    }

    #[inline]
    fn csv(&self, row: &mut CsvRow) -> io::Result<()> {
        Filled::field(self.solution, |solution| row.write(&[solution, self.verdict()]))
    }

    fn board(&self) -> Result<Board, &str> {
        Filled::board(self.solution)
    }

    fn variant(&self, form: VariantFormat) -> Result<VariantBoard, &str> {
        Filled::variant(self.solution, form)
    }

    #[inline]
    fn exit_status(&self) -> Status {
        if self.solution.is_some() && !self.is_multiple { Status::Done } else { Status::Unsolved }
    }
}
