//! `ninefold verify`

mod answer_file;

use std::{
    ffi::OsString,
    io::{self, IsTerminal, Write},
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use anyhow::{Result, ensure};
use ninefold::{Answer as Given, variant::DigitSet};
use ninefold_formats::{
    Record, VerifyReport,
    jobs::{Score, verify_boards},
    picture::Picture,
    read_answer,
    variant::VariantBoard,
};
use parking_lot::Mutex;

use crate::{
    runner::{
        Answer, Chunk, CsvRow, Format, Input, InputArgs, InputPuzzle, JobSize, JsonObject, Layout,
        OutputArgs, Session, Status, Writer, ascii, hide_puzzle_formats,
    },
    shared::{
        timeout::{TimeoutArgs, Undecided},
        watch::Watch,
    },
    terminal::{Drawing, message::Message, prose, style::BOLD},
};
use answer_file::AnswerFile;

const EXAMPLES: &str = "\
Examples:
  ninefold verify puzzles.txt --answers answers.txt
  ./my-solver < puzzles.txt | ninefold verify puzzles.txt --answers -
  ninefold verify data.csv --answer-column prediction
  ninefold verify runs.jsonl --answer-column output --format json -o verified.jsonl";

/// Verify answers from a model or another solver, and name the wrong cells
///
/// Any solution of an ambiguous puzzle is right, and so is `unsolvable` or `no solution` for a
/// puzzle that has none. The exit status is 1 unless every answer is right.
///
/// In a pipe or a file, each puzzle gives one line: `right`, `wrong` and the cells, `missing` or
/// `unreadable`. A terminal lists the answers that are not right, and then the score.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_args = hide_puzzle_formats)]
#[command(group = clap::ArgGroup::new("source").required(true).multiple(true))]
pub struct Args {
    /// A file with an answer for each puzzle, in order, or - for standard input
    #[arg(long, value_name = "FILE", group = "source", value_hint = clap::ValueHint::FilePath)]
    answers: Option<OsString>,

    /// The column or JSON member with the answers: of that file, or else of the input
    #[arg(long, value_name = "NAME", group = "source")]
    answer_column: Option<String>,

    #[command(flatten)]
    timeout: TimeoutArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let (mut input, column) = (args.input.clone(), args.answer_column.as_deref());
    let source = args.answers.as_deref().map(Input::from_argument);
    ensure!(
        source != Some(Input::Stdin)
            || !Input::from_arguments(&input.inputs).contains(&Input::Stdin),
        "the puzzles and the answers cannot both come from standard input"
    );
    input.answer_column = args.answer_column.clone().filter(|_| source.is_none());
    let layout = Layout { columns: &["status", "cells"], ..Layout::default() };
    let session = Session::open(&args.output, layout)?;
    ensure!(
        !source.as_ref().is_some_and(|source| session.writes_to(source)),
        "the verdicts would take the place of the answers; write to another file"
    );
    let file = source.map(|source| AnswerFile::open(&source, column, input.size)).transpose()?;

    let (score, first_stray) = (Mutex::default(), AtomicU64::new(u64::MAX));
    let run = Run { args, session: &session, file, score, first_stray, has_field: false.into() };
    session.each_chunk(&input, JobSize::Adaptive, |chunk, writer| {
        let mut score = match chunk.variant() {
            Some((puzzle, board)) => run.variant(chunk, puzzle, board, writer),
            None => run.classic(chunk, writer),
        };
        score.unjudged = chunk.records().len() as u64 - score.total();
        *run.score.lock() += score;
    })?;
    run.conclude()?;
    session.finish()
}

struct Run<'a> {
    args: &'a Args,
    session: &'a Session,
    file: Option<AnswerFile>,
    score: Mutex<Score>,
    /// The number of the first puzzle whose answer seems to be another's.
    first_stray: AtomicU64,
    /// Whether any record has had the column or member of `--answer-column`.
    has_field: AtomicBool,
}

impl Run<'_> {
    /// The answer for each record, damaged ones included; or `None` once the file has failed.
    fn answers<T>(&self, chunk: &Chunk, read: impl Fn(&[u8]) -> T) -> Option<Vec<T>> {
        if let Some(file) = &self.file {
            return file.take(chunk, read);
        }
        let (name, mut has_field) = (self.args.answer_column.as_deref()?, false);
        let beside = |record: Record| {
            let text = record.field(name);
            has_field |= text.is_some();
            read(&text.unwrap_or_default())
        };
        let answers = chunk.records().map(beside).collect();
        self.has_field.fetch_or(has_field, Relaxed);
        Some(answers)
    }

    fn classic(&self, chunk: &Chunk, writer: &mut Writer) -> Score {
        let mut score = Score::default();
        let Some(mut answers) = self.answers(chunk, |text| read_answer(text)) else { return score };
        let mut records = chunk.records();
        // A damaged puzzle's answer goes with it. Asking each record for its board would copy it.
        answers.retain(|_| {
            records.next().is_some_and(|it| it.grid_index().is_some() || it.board().is_ok())
        });
        let (verdicts, stray) = verify_boards(&self.session.solver, &chunk.sorted(), &answers);
        let mut place = 0;
        chunk.for_each(writer, |puzzle, writer| {
            if stray == Some(place) {
                self.first_stray.fetch_min(puzzle.number, Relaxed);
            }
            let digits =
                if let Given::Grid(grid) = &answers[place] { &grid.values()[..] } else { &[] };
            let report = VerifyReport::from(verdicts[place]);
            Verified { puzzle, report, digits, is_alone: chunk.is_alone() }
                .emit(&mut score, writer);
            place += 1;
        });
        score
    }

    fn variant(
        &self,
        chunk: &Chunk,
        puzzle: InputPuzzle,
        board: &VariantBoard,
        writer: &mut Writer,
    ) -> Score {
        let mut score = Score::default();
        for answer in self.answers(chunk, |text| board.read_answer(text)).into_iter().flatten() {
            let watch = Watch::start(self.session, &self.args.timeout, chunk.is_alone());
            let digits = if let Given::Grid(digits) = &answer { &digits[..] } else { &[] };
            let progress = watch.counting("solutions");
            match watch.solver.verify_variant_with(&board.variant, &answer, progress) {
                Ok(verdict) => {
                    Verified { puzzle, report: verdict.into(), digits, is_alone: chunk.is_alone() }
                        .emit(&mut score, writer);
                }
                Err(_) => writer.emit(puzzle.record, &Undecided),
            }
        }
        score
    }

    /// Gives the score, and tells of any sign that the answers are not those of these puzzles.
    fn conclude(self) -> Result<()> {
        let (session, score) = (self.session, self.score.into_inner());
        let has_name = self.file.is_some() || self.has_field.into_inner();
        if let Some(file) = self.file {
            file.finish(session, self.args.answer_column.is_some())?;
        }
        let number = self.first_stray.into_inner();
        if number < u64::MAX {
            session.tell(&Message::warning(format!(
                "the answer to puzzle {number} is a full grid that changes most of its givens; \
                 the answers may be out of step with the puzzles"
            )));
        }
        if let Some(name) = &self.args.answer_column
            && score.missing > 0
            && score.missing + score.unjudged == score.total()
        {
            ensure!(has_name, "no puzzle has a column or member {name:?} beside it");
            session.tell(&Message::warning(format!("no record has an answer under {name:?}")));
        }
        match session.format() {
            _ if score.total() == 0 => {}
            Format::Text => session.sink.write(format!("{BOLD}{score}{BOLD:#}\n").as_bytes()),
            _ if io::stderr().is_terminal() => session.tell(&Message::plain(score)),
            _ => {}
        }
        Ok(())
    }
}

struct Verified<'a> {
    puzzle: InputPuzzle<'a>,
    report: VerifyReport,
    /// The answer's grid, if it is one.
    digits: &'a [u8],
    /// On a terminal a lone answer is drawn, and each of many takes a line.
    is_alone: bool,
}

impl Verified<'_> {
    #[inline]
    fn emit(&self, score: &mut Score, writer: &mut Writer) {
        score.count(&self.report);
        // `Writer::emit` would put an empty line between the lines of text.
        writer.encode(self.puzzle.record, self);
    }

    fn picture(&self) -> Picture {
        let digits = self.digits.iter().map(|&digit| DigitSet::only(digit));
        self.report.highlight(self.puzzle.picture().with_candidates(digits))
    }
}

impl Answer for Verified<'_> {
    #[inline]
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        out.write_all(self.report.status().as_bytes())?;
        if self.report.cells().next().is_some() {
            out.push(b' ');
            self.report.write_cells(out);
        }
        Ok(())
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        if self.is_alone && self.report.cells().next().is_some() {
            write!(out, "{}", Drawing::labelled(self.picture()))?;
        } else if self.report.is_right() {
            return Ok(());
        }
        prose::write(out, &format!("Puzzle {}: {}", self.puzzle.number, self.report.sentence()))
    }

    fn json(&self, object: &mut JsonObject) {
        object.verdict(&self.report);
    }

    fn csv(&self, row: &mut CsvRow) -> io::Result<()> {
        let mut cells = Vec::new();
        self.report.write_cells(&mut cells);
        row.write(&[self.report.status(), ascii(&cells)])
    }

    #[inline]
    fn exit_status(&self) -> Status {
        if self.report.is_right() { Status::Done } else { Status::Unsolved }
    }
}
