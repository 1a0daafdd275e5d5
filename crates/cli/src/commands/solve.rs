//! `ninefold solve`

use std::io::{self, Write};

use anyhow::Result;
use ninefold::{Grid, Outcome, Solver};
use ninefold_formats::{Board, picture::Picture};

use crate::{
    runner::{
        Answer, Format, InputArgs, InputPuzzle, JsonObject, Layout, OutputArgs, Session, Status,
        Writer, ascii,
    },
    shared::method::{ChosenSolver, MethodArgs},
    terminal::{Drawing, diagnosis, message::Message, style::BOLD},
};

const EXAMPLES: &str = "\
Examples:
  ninefold solve puzzle.txt
  ninefold solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold solve -                                     # paste a puzzle
  ninefold solve board.json --format leetcode
  ninefold solve data.csv --format csv -o solved.csv   # your columns, then the solutions
  ninefold solve puzzle.txt --method scan --stats";

/// Solve puzzles, and prove each solution the only one
///
/// In a pipe or a file, each puzzle gives one line: the 81 digits; or, with several solutions, the
/// least in reading order and the word `multiple`; or `unsolvable`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("try_limit", |arg| arg.visible_alias("limit")))]
pub struct Args {
    /// Give some solution, with no check that it is the only one
    #[arg(long)]
    any: bool,

    #[command(flatten)]
    method: MethodArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let layout = Layout { columns: &["solution", "status"], boards: true, ..Layout::default() };
    let session = Session::open(&args.output, layout)?;
    let (chosen, solver) = (ChosenSolver::new(&args.method, &session)?, &session.solver);
    let hides_verdict = matches!(session.format(), Format::Board(_));

    let emit = |puzzle: InputPuzzle, outcome: &Outcome, writer: &mut Writer| {
        if hides_verdict && matches!(outcome, Outcome::Multiple(_)) {
            let number = puzzle.number;
            writer.tell(Message::warning(format!("puzzle {number} has several solutions")));
        }
        writer.emit(puzzle.record, &Solved { puzzle, outcome, is_proved: !args.any, solver });
    };
    session.each_chunk(&args.input, chosen.job_size(), |chunk, writer| {
        if !chosen.is_textbook() {
            return chunk.ask(
                writer,
                |grids| solve(&chosen, args.any, grids),
                |sukakus| solve(&chosen, args.any, sukakus),
                emit,
            );
        }
        chunk.for_each(writer, |puzzle, writer| {
            let clues = puzzle.board().clues();
            let outcome = chosen.ask_textbook(|textbook| match args.any {
                true => textbook.solve_any(&clues).map(unproved),
                false => textbook.solve(&clues),
            });
            match outcome {
                Ok(outcome) => emit(puzzle, &outcome, writer),
                Err(stopped) => writer.emit(puzzle.record, &stopped),
            }
        });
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

/// With `--any`, a solution is reported as unique without the proof.
fn unproved(solution: Option<Grid>) -> Outcome {
    solution.map_or(Outcome::Unsolvable, Outcome::Unique)
}

struct Solved<'a> {
    puzzle: InputPuzzle<'a>,
    outcome: &'a Outcome,
    is_proved: bool,
    solver: &'a Solver,
}

impl Solved<'_> {
    fn verdict(&self) -> &'static str {
        match self.outcome {
            Outcome::Unique(_) if self.is_proved => "unique",
            Outcome::Unique(_) => "solved",
            Outcome::Multiple(_) => "multiple",
            Outcome::Unsolvable => "unsolvable",
        }
    }
}

impl Answer for Solved<'_> {
    #[inline]
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        match self.outcome {
            Outcome::Unique(solution) => out.write_all(&solution.to_ascii()),
            Outcome::Multiple(least) => {
                out.write_all(&least.to_ascii())?;
                out.write_all(b" multiple")
            }
            Outcome::Unsolvable => out.write_all(b"unsolvable"),
        }
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let board = self.puzzle.board();
        let Some(solution) = self.outcome.unique() else {
            return diagnosis::write_summary(out, self.solver, board, self.outcome.solution());
        };
        let drawing = Drawing::new(Picture::from(&board.givens()).with_entries(&solution));
        let remark = if self.is_proved {
            "This is the only solution."
        } else {
            "There may be other solutions."
        };
        writeln!(out, "{drawing}{BOLD}Solved.{BOLD:#} {remark}")
    }

    fn json(&self, object: &mut JsonObject) {
        object.grid("solution", self.outcome.solution()).member("status", self.verdict());
    }

    #[inline]
    fn fields(&self, write: impl FnOnce(&[&str]) -> io::Result<()>) -> io::Result<()> {
        let solution = self.outcome.solution().map(|solution| solution.to_ascii());
        write(&[solution.as_ref().map_or("", |digits| ascii(digits)), self.verdict()])
    }

    fn board(&self) -> Result<Board, &str> {
        self.outcome.solution().map(Board::from).ok_or("unsolvable")
    }

    #[inline]
    fn status(&self) -> Status {
        if matches!(self.outcome, Outcome::Unique(_)) { Status::Done } else { Status::Unsolved }
    }
}
