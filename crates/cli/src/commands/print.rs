//! `ninefold print`

use std::path::Path;

use anyhow::{Result, bail};
use clap::ValueEnum;
use ninefold::{Grid, Level, NotUnique, Solver};
use ninefold_formats::{Board, Booklet, Paper, PerPage, TitleError};
use parking_lot::Mutex;

use crate::{
    runner::{DestinationArgs, InputArgs, JobSize, Session, Status, one_of},
    shared::rewrite,
    terminal::message::Message,
};

const EXAMPLES: &str = "\
Examples:
  ninefold generate -n 12 --difficulty easy | ninefold print -o book.pdf
  ninefold print puzzles.txt --title \"Class 4B\" --paper letter --per-page 2 -o book.pdf
  ninefold print puzzle.txt --per-page 1 --no-answers -o puzzle.svg";

const PER_PAGE: [(&str, PerPage); 4] =
    [("1", PerPage::One), ("2", PerPage::Two), ("4", PerPage::Four), ("6", PerPage::Six)];

/// Lay out puzzles as a PDF or SVG booklet, with the answers at the back
///
/// Each puzzle has its number and its level. In the answers, the filled-in digits are red. A puzzle
/// without exactly one solution is left out, with a message.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The line at the head of every page
    #[arg(long, value_name = "TEXT", default_value = "Sudoku", allow_hyphen_values = true)]
    title: String,

    /// The size of the pages
    #[arg(long, value_name = "SIZE", default_value = "a4", ignore_case = true)]
    #[arg(value_parser = one_of([("a4", Paper::A4), ("letter", Paper::Letter)]))]
    paper: Paper,

    /// How many puzzles share a page
    #[arg(long, value_name = "N", default_value = "4", value_parser = one_of(PER_PAGE))]
    per_page: PerPage,

    /// Leave out the answers
    #[arg(long)]
    no_answers: bool,

    #[command(flatten)]
    input: InputArgs,

    /// What to write [default: svg for a file named .svg, and otherwise pdf]
    #[arg(short, long, ignore_case = true, help_heading = "Output")]
    format: Option<PrintFormat>,

    #[command(flatten)]
    destination: DestinationArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum PrintFormat {
    /// A booklet to print
    Pdf,
    /// One image, with the pages one below another
    Svg,
}

pub fn run(args: &Args) -> Result<Status> {
    let (format, mut booklet) = (args.format()?, args.booklet());
    // A title that cannot be printed is better refused before the work.
    format.render(&booklet)?;
    let session = Session::open_raw(&args.destination)?;
    if format == PrintFormat::Pdf && session.sink.is_terminal() {
        bail!("a terminal cannot show a PDF; name a file, as in -o book.pdf");
    }

    let entries = Mutex::new(Vec::new());
    session.each_puzzle(&args.input, JobSize::Adaptive, |puzzle, writer| {
        let Board::Position(position) = puzzle.board() else {
            return rewrite::refuse_sukaku(puzzle, writer);
        };
        match solve_and_grade(&session.solver, &position.givens) {
            Ok(graded) => entries.lock().push((puzzle.number, position.givens, graded)),
            Err(error) => {
                let (number, line) = (puzzle.number, puzzle.record.line());
                writer.tell(Message::error(format!(
                    "puzzle {number} (line {line}) is left out: {error}; `ninefold check` says why"
                )));
                writer.raise(Status::Unsolved);
            }
        }
    })?;

    let mut entries = entries.into_inner();
    if entries.is_empty() {
        session.tell(&Message::error("there is no puzzle to print"));
        // Without `finish`, an old booklet is not replaced by an empty one.
        return Ok(session.status().max(Status::Unsolved));
    }
    entries.sort_unstable_by_key(|&(number, ..)| number);
    for (_, puzzle, (solution, level)) in entries {
        booklet.push(puzzle, solution, level);
    }
    session.sink.write(&format.render(&booklet)?);
    session.finish()
}

fn solve_and_grade(solver: &Solver, puzzle: &Grid) -> Result<(Grid, Level), NotUnique> {
    let (level, _) = solver.grade(puzzle)?;
    Ok((solver.solve_any(puzzle).ok_or(NotUnique::Unsolvable)?, level))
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

    fn booklet(&self) -> Booklet {
        let booklet = Booklet::new().with_title(&self.title).with_answers(!self.no_answers);
        booklet.with_paper(self.paper).with_per_page(self.per_page)
    }
}

impl PrintFormat {
    fn render(self, booklet: &Booklet) -> Result<Vec<u8>, TitleError> {
        match self {
            Self::Pdf => booklet.to_pdf(),
            Self::Svg => booklet.to_svg().map(String::into_bytes),
        }
    }
}
