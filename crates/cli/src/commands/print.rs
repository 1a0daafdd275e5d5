//! `ninefold print`

mod design;
mod format;
mod split;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use ninefold::{
    Cancelled, NotUnique,
    variant::{Outcome, Solution},
};
use ninefold_formats::{Length, Record, picture::Words, variant::VariantBoard};
use parking_lot::Mutex;
use serde_json::{Map, Value};

use crate::{
    runner::{DestinationArgs, InputArgs, InputPuzzle, JobSize, Session, Status, Writer},
    shared::{timeout::TimeoutArgs, watch::Watch},
    terminal::message::Message,
};
use format::PrintFormat;

const EXAMPLES: &str = "\
Examples:
  ninefold generate -n 12 --difficulty easy | ninefold print -o book.pdf
  ninefold print puzzles.txt --title \"Class 4B\" --paper letter --per-page 2 -o book.pdf
  ninefold print puzzles.txt --paper 6x9in --gutter 0.25in --sections --black-answers -o book.pdf
  ninefold print puzzles.txt --word puzzle=Zadanie --word answers=Rozwiązania -o book.pdf
  ninefold print killers.txt --split pictures --format svg";

/// Lay out puzzles as a PDF or SVG booklet, with the answers at the back
///
/// Each puzzle has its number and its level, and each page states the rules. Every size and rule is
/// drawn. A puzzle without exactly one solution is left out, with a message.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("timeout", |arg| arg.help("Leave out a puzzle that takes longer than this to solve")))]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    timeout: TimeoutArgs,

    /// What to write [default: svg for a file named .svg, and otherwise pdf]
    #[arg(short, long, ignore_case = true, help_heading = "Output")]
    format: Option<PrintFormat>,

    #[command(flatten)]
    destination: DestinationArgs,

    /// Write each puzzle and answer to its own cropped file in this folder, as puzzle-001.pdf
    #[arg(long, value_name = "FOLDER", conflicts_with = "output", help_heading = "Output")]
    #[arg(conflicts_with_all = ["title", "paper", "margin", "mirror", "gutter", "first_page"])]
    #[arg(conflicts_with_all = ["per_page", "answers_per_page"])]
    split: Option<PathBuf>,

    /// The width of each cropped file [default: 1cm a cell]
    #[arg(long, value_name = "LENGTH", help_heading = "Output")]
    width: Option<Length>,

    #[command(flatten)]
    design: design::Design,

    /// In place of a booklet, write every fixed word with its name, as a file to translate
    #[arg(long, help_heading = "Words and fonts")]
    #[arg(conflicts_with_all = ["InputArgs", "Design", "timeout", "format", "split", "width"])]
    list_words: bool,
}

/// A puzzle's only solution, and its level if it has one.
type Solved = (Solution, Option<String>);

pub fn run(args: &Args) -> Result<Status> {
    if args.list_words {
        let session = Session::open_raw(&args.destination)?;
        session.sink.write(Words::ENGLISH.as_bytes());
        return session.finish();
    }
    // Clap waives `requires` beside any option that `--split` conflicts with.
    ensure!(args.width.is_none() || args.split.is_some(), "--width is for the files of --split");
    let (format, mut booklet) = (args.format()?, args.design.booklet()?);
    let session = Session::open_raw(&args.destination)?;
    if args.split.is_none() {
        // A title or a margin that cannot be printed is better refused before the work.
        format.render(&booklet)?;
        if format == PrintFormat::Pdf && session.sink.is_terminal() {
            bail!("a terminal cannot show a PDF; name a file, as in -o book.pdf");
        }
    }

    let puzzles = read_and_solve(args, &session)?;
    let count = puzzles.len();
    if count == 0 {
        session.tell(&Message::error("there is no puzzle to print"));
        // Without `finish`, an old booklet is not replaced by an empty one.
        return Ok(session.status().max(Status::Unsolved));
    }
    for (_, board, (solution, level)) in puzzles {
        booklet.push_variant(board, &solution, level.as_deref());
    }
    session.progress().note("laying out");
    session.progress().during(|| match &args.split {
        Some(folder) => split::write(booklet.cropped(args.width), count, format, folder, &session),
        None => format.render(&booklet).map(|bytes| session.sink.write(&bytes)),
    })?;
    session.finish()
}

/// The puzzles that can be printed, each after its place in the input.
fn read_and_solve(args: &Args, session: &Session) -> Result<Vec<(u64, VariantBoard, Solved)>> {
    let puzzles = Mutex::new(Vec::new());
    session.each_chunk(&args.input, JobSize::Adaptive, |chunk, writer| {
        let add = |InputPuzzle { record, number }: InputPuzzle, writer: &mut Writer| {
            let board = record.to_variant().expect("only a readable record is made into a puzzle");
            let watch = Watch::start(session, &args.timeout, chunk.is_alone());
            let cause = match solve_and_grade(&board, record, &watch) {
                Ok(Ok(solved)) => return puzzles.lock().push((number, board, solved)),
                Ok(Err(error)) => format!("{error}; `ninefold check` says why"),
                Err(Cancelled) => "the time that --timeout allows ran out".into(),
            };
            let line = record.line();
            writer.tell(Message::error(format!(
                "puzzle {number} (line {line}) is left out: {cause}"
            )));
            writer.raise(Status::Unsolved);
        };
        match chunk.variant() {
            Some((puzzle, _)) => add(puzzle, writer),
            None => chunk.for_each(writer, add),
        }
    })?;
    let mut puzzles = puzzles.into_inner();
    puzzles.sort_unstable_by_key(|&(number, ..)| number);
    Ok(puzzles)
}

fn solve_and_grade(
    board: &VariantBoard,
    record: Record,
    watch: &Watch,
) -> Result<Result<Solved, NotUnique>, Cancelled> {
    let solution =
        match watch.solver.solve_variant_with(&board.variant, watch.counting("solutions"))? {
            Outcome::Unique(solution) => solution,
            Outcome::Multiple(_) => return Ok(Err(NotUnique::Multiple)),
            Outcome::Unsolvable => return Ok(Err(NotUnique::Unsolvable)),
        };
    let level = match board.as_classic() {
        Some(ninefold_formats::Board::Position(position)) => {
            watch.solver.grade(&position.givens).ok().map(|(level, _)| level.to_string())
        }
        _ => stated_level(record).or_else(|| Some(board.variant.level(&solution)?.to_string())),
    };
    Ok(Ok((solution, level)))
}

/// The `level` of a record's JSON object, or of its row.
fn stated_level(record: Record) -> Option<String> {
    let members: Map<_, _> = serde_json::from_str(&record.other_members()?).ok()?;
    match members.into_iter().find(|(name, _)| name.eq_ignore_ascii_case("level"))?.1 {
        Value::String(level) => Some(level),
        Value::Number(level) => Some(level.to_string()),
        _ => None,
    }
}

impl Args {
    fn format(&self) -> Result<PrintFormat> {
        match (self.format, self.destination.output.as_deref().and_then(Path::extension)) {
            (Some(format), _) => Ok(format),
            (None, None) => Ok(PrintFormat::Pdf),
            (None, Some(extension)) => {
                let extension = extension.to_string_lossy();
                PrintFormat::from_str(&extension, true).or_else(|_| {
                    bail!("print cannot write .{extension}; name the file .pdf or .svg, or add --format")
                })
            }
        }
    }
}
