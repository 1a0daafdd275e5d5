//! `ninefold rate`

use std::io::{self, Write};

use anyhow::Result;
use ninefold::{Difficulty, Rating, Technique};
use ninefold_formats::{Board, RatingReport, Record};

use crate::{
    runner::{
        Answer, CsvRow, Format, InputArgs, JobSize, JsonObject, Layout, OutputArgs, Session,
        Status, Writer, hide_puzzle_formats, hide_variants,
    },
    shared::{
        reasoning::NotUniqueAnswer,
        timeout::{TimeoutArgs, Undecided},
        watch::Watch,
    },
    terminal::{
        Drawing, prose,
        style::{BOLD, FAINT},
    },
};

const EXAMPLES: &str = "\
Examples:
  ninefold rate puzzle.txt
  ninefold rate puzzles.txt > rated.txt   # Ctrl-C keeps the lines so far
  ninefold rate puzzles.txt --up-to 7.5   # spend no time on harder ones
  ninefold rate data.csv --format csv -o rated.csv";

/// Rate puzzles on the Sudoku Explainer scale, from 1.0 to 11.9
///
/// A rating is written ER/EP/ED: that of the hardest step, which is the puzzle's rating; of the
/// hardest step up to the first digit placed; and of the first step. The levels are easy (to 1.2),
/// medium (to 2.5), hard (to 4.4), expert (to 7.5) and extreme.
///
/// In a pipe or a file, each puzzle gives one line: the puzzle, a space, and its rating or
/// `unsolvable`, `multiple` or `undecided`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_args = hide_variants, mut_args = hide_puzzle_formats)]
pub struct Args {
    /// Stop as soon as a puzzle is known to rate above R, and write >R
    #[arg(long, value_name = "R")]
    up_to: Option<Rating>,

    #[command(flatten)]
    timeout: TimeoutArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

const COLUMNS: &[&str] = &["rating", "pearl", "diamond", "level", "hardest", "status"];

pub fn run(args: &Args) -> Result<Status> {
    let session = Session::open(&args.output, Layout { columns: COLUMNS, ..Layout::default() })?;
    let up_to = args.up_to.unwrap_or(Rating::MAX);

    session.each_chunk(&args.input, JobSize::One, |chunk, writer| {
        chunk.for_each(writer, |puzzle, writer| {
            let (board, clues) = (puzzle.board(), puzzle.board().clues());
            let watch = Watch::start(&session, &args.timeout, false);
            let rated = session.solver.rate_with(&clues, up_to, watch.reasoning(puzzle.number));
            let unrated = Unrated { session: &session, board, record: puzzle.record };
            match rated {
                Ok(Ok(found)) => {
                    let report = found.map_or(RatingReport::Above(up_to), RatingReport::Rated);
                    writer
                        .emit(puzzle.record, &Rated { board, report, is_alone: chunk.is_alone() });
                }
                Ok(Err(fault)) => {
                    let answer = NotUniqueAnswer::new(&session, puzzle, fault);
                    unrated.emit(writer, answer.word(), &answer);
                }
                Err(_) => unrated.emit(writer, Undecided::WORD, &Undecided),
            }
        });
    })?;
    session.finish()
}

/// A puzzle that gets no rating. Its line still starts with the puzzle.
struct Unrated<'a> {
    session: &'a Session,
    board: Board,
    record: Record<'a>,
}

impl Unrated<'_> {
    fn emit(self, writer: &mut Writer, word: &str, answer: &impl Answer) {
        if self.session.format() == Format::Line {
            writer.write(|out| writeln!(out, "{} {word}", self.board));
            writer.raise(answer.exit_status());
        } else {
            writer.emit(self.record, answer);
        }
    }
}

struct Rated {
    board: Board,
    report: RatingReport,
    /// On a terminal a lone puzzle is drawn, and each of many takes two lines.
    is_alone: bool,
}

impl Rated {
    fn difficulty(&self) -> Option<Difficulty> {
        if let RatingReport::Rated(difficulty) = self.report { Some(difficulty) } else { None }
    }
}

impl Answer for Rated {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{} {}", self.board, self.report)
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let hardest = self.difficulty().and_then(|it| Some((it.level(), it.hardest?.title())));
        if !self.is_alone {
            writeln!(out, "{FAINT}{}{FAINT:#}", self.board)?;
            write!(out, "{BOLD}{}{BOLD:#}", self.report)?;
            return match hardest {
                Some((level, technique)) => writeln!(out, "  {level}  {technique}"),
                None => writeln!(out),
            };
        }
        let drawing = match self.board {
            Board::Sukaku(_) => Drawing::new(&self.board),
            _ => Drawing::new(&self.board.givens()),
        };
        write!(out, "{drawing}")?;
        prose::write_verdict(out, &self.report.sentences())?;
        if hardest.is_some() {
            let key = "the hardest step / the hardest to the first digit / the first step";
            writeln!(out, "ER/EP/ED: {}\n  {FAINT}{key}{FAINT:#}", self.report)?;
        }
        Ok(())
    }

    fn json(&self, object: &mut JsonObject) {
        object.report(self.report.to_json());
    }

    fn csv(&self, row: &mut CsvRow) -> io::Result<()> {
        let status = self.report.status();
        let Some(difficulty) = self.difficulty() else {
            return row.write(&[&self.report.to_string(), "", "", "", "", status]);
        };
        let [rating, pearl, diamond] =
            [difficulty.rating, difficulty.pearl, difficulty.diamond].map(|it| it.to_string());
        let hardest = difficulty.hardest.map_or("", Technique::name);
        row.write(&[&rating, &pearl, &diamond, difficulty.level().name(), hardest, status])
    }
}
