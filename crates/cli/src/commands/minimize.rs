//! `ninefold minimize`

use std::io::{self, Write};

use anyhow::Result;
use ninefold::{Grid, NotUnique, Solver, Symmetry};
use ninefold_formats::variant::{VariantBoard, VariantFormat};

use crate::{
    runner::{Answer, CsvRow, InputArgs, JsonObject, OutputArgs, Status},
    shared::{
        any_puzzle::AnyPuzzle, options, reasoning::not_unique_status, rewrite, timeout::TimeoutArgs,
    },
    terminal::{Drawing, diagnosis, style::FAINT},
};

const EXAMPLES: &str = "\
Examples:
  ninefold minimize puzzle.txt
  ninefold minimize puzzles.txt --symmetry half-turn --seed 7";

/// Take out the givens that a puzzle can do without
///
/// Givens go until none can go without letting in a second solution. Cages and other rules stay;
/// `ninefold check` lists those that are not needed.
///
/// In a pipe or a file, each puzzle gives one line: the smaller puzzle, or `unsolvable` or `multiple`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Take givens out in groups, so that a puzzle with this symmetry keeps it
    #[arg(long, default_value_t, value_parser = options::symmetries(), ignore_case = true)]
    symmetry: Symmetry,

    /// Picks among a puzzle's minimal forms, which need not be of one size
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    timeout: TimeoutArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let session = rewrite::open(&args.output, &["minimal", "status"])?;
    let minimize = |grids: &[Grid]| session.solver.minimize_many(grids, args.symmetry, args.seed);
    AnyPuzzle::new(&session, &args.input, &args.timeout).each(
        |chunk, writer| {
            chunk.ask(
                writer,
                |grids| minimize(grids).into_iter().map(Some).collect(),
                |sukakus| vec![None; sukakus.len()],
                |puzzle, &result, writer| rewrite::emit(&session, puzzle, result, writer),
            );
        },
        |puzzle, board, watch, writer| {
            if let Some(Err(error)) =
                session.format().needs_line().then(|| VariantFormat::Line.write(board))
            {
                writer.refuse(puzzle.record, &error);
                return Ok(());
            }
            let (solver, progress) = (&session.solver, watch.counting("searches"));
            let minimal =
                solver.minimize_variant_with(&board.variant, args.symmetry, args.seed, progress)?;
            let minimal = minimal.map(|variant| {
                let mut minimal = board.clone();
                minimal.variant = variant;
                minimal
            });
            writer.emit(puzzle.record, &Minimized { solver, board, minimal });
            Ok(())
        },
    )?;
    session.finish()
}

/// The answer for a puzzle that is not classic.
struct Minimized<'a> {
    solver: &'a Solver,
    board: &'a VariantBoard,
    minimal: Result<VariantBoard, NotUnique>,
}

impl Minimized<'_> {
    /// The smaller puzzle on one line, or the word that stands in its place.
    fn spelled(&self) -> Result<String, &'static str> {
        let minimal = self.minimal.as_ref().map_err(|&why| not_unique_status(why))?;
        Ok(VariantFormat::Line.write(minimal).expect("a line held the puzzle with more givens"))
    }
}

impl Answer for Minimized<'_> {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{}", self.spelled().unwrap_or_else(Into::into))
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let Ok(minimal) = &self.minimal else {
            let is_multiple = self.minimal == Err(NotUnique::Multiple);
            return diagnosis::write_variant_summary(
                out,
                self.solver,
                self.board,
                is_multiple,
                None,
            );
        };
        write!(out, "{}", Drawing::new(minimal))?;
        rewrite::write_saving(
            out,
            self.board.variant.givens().len(),
            minimal.variant.givens().len(),
        )?;
        if !minimal.variant.rules().is_empty() {
            let advice =
                "Only givens are taken out. `ninefold check` lists any rules that could go.";
            writeln!(out, "{FAINT}{advice}{FAINT:#}")?;
        }
        Ok(())
    }

    fn json(&self, object: &mut JsonObject) {
        let line = self.spelled();
        object.member("minimal", line.as_ref().ok()).member("status", line.err().unwrap_or("ok"));
    }

    fn csv(&self, row: &mut CsvRow) -> io::Result<()> {
        match self.spelled() {
            Ok(line) => row.write(&[&line, "ok"]),
            Err(word) => row.write(&["", word]),
        }
    }

    fn variant(&self, _: VariantFormat) -> Result<VariantBoard, &str> {
        self.minimal.clone().map_err(not_unique_status)
    }

    fn exit_status(&self) -> Status {
        if self.minimal.is_ok() { Status::Done } else { Status::Unsolved }
    }
}
