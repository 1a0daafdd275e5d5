//! `ninefold explain`

use std::{
    io::{self, Write},
    iter,
};

use anyhow::Result;
use ninefold::{Grid, Step};
use ninefold_formats::{PathReport, Tally};

use crate::{
    runner::{Answer, InputArgs, JobSize, JsonObject, Layout, OutputArgs, Session, Status},
    shared::{
        reasoning::{NotUniqueAnswer, with_progress},
        timeout::{TimeoutArgs, Undecided},
    },
    terminal::{
        prose,
        steps::StepWriter,
        style::{BOLD, FAINT},
    },
};

const EXAMPLES: &str = "\
Examples:
  ninefold explain puzzle.txt
  ninefold explain 671...........1.2...3..8.......14..29.......3.5.82.........243.7...........976..5
  ninefold explain puzzle.txt --brief
  ninefold explain puzzle.txt --format json";

/// Solve a puzzle as a person would, with the reason for every step
///
/// Each step is the easiest there is. It is shown on the grid and told in sentences, runs of singles
/// are folded together, and a summary of the techniques comes last. The path starts from the givens:
/// for help from where you are, use `ninefold hint`.
///
/// In a pipe or a file the text is the same, without colour.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Leave out the grids and the moves inside chains
    #[arg(long)]
    brief: bool,

    /// Explain each single on its own
    #[arg(long)]
    unfold: bool,

    #[command(flatten)]
    timeout: TimeoutArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let columns = &["steps", "techniques", "status"];
    let session =
        Session::open(&args.output, Layout { columns, paragraphs: true, ..Layout::default() })?;

    session.each_puzzle(&args.input, JobSize::One, |puzzle, writer| {
        let (board, record) = (puzzle.board(), puzzle.record);
        match session.solver.explain(&board.clues()) {
            Ok(mut path) => {
                let steps = with_progress(&session, puzzle, &args.timeout, |report| {
                    iter::from_fn(|| path.next_with(&mut *report).transpose()).collect()
                });
                let Ok(steps) = steps else {
                    return writer.emit(record, &Undecided::new(&session));
                };
                writer.emit(record, &Explained { args, givens: board.givens(), steps });
            }
            Err(fault) => writer.emit(record, &NotUniqueAnswer::new(&session, puzzle, fault)),
        }
    })?;
    session.finish()
}

struct Explained<'a> {
    args: &'a Args,
    givens: Grid,
    steps: Vec<Step>,
}

impl Explained<'_> {
    fn report(&self) -> PathReport<'_> {
        PathReport::new(&self.steps).with_folding(!self.args.unfold)
    }

    fn write_summary(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let summary = self.report().summary();
        let Some(width) = summary.iter().map(|tally| tally.technique.title().len()).max() else {
            return writeln!(
                out,
                "{BOLD}The grid is already full.{BOLD:#} There is nothing to explain."
            );
        };
        let steps = prose::counted(self.steps.len() as u64, "step", "steps");
        writeln!(out, "{BOLD}Solved in {steps}{BOLD:#}")?;
        writeln!(out, "  {FAINT}{:width$}  Steps  Rating{FAINT:#}", "Technique")?;
        for Tally { technique, steps, rating, .. } in summary {
            writeln!(out, "  {:width$}  {steps:5}  {rating:>6}", technique.title())?;
        }
        prose::write_verdict(out, &self.report().rating().sentences())
    }
}

impl Answer for Explained<'_> {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let mut text = Vec::new();
        self.text(&mut text)?;
        out.write_all(anstream::adapter::strip_bytes(&text).into_vec().trim_ascii_end())
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let mut writer = StepWriter::new(out, self.givens, self.args.brief).fitting(&self.steps);
        for passage in self.report().passages() {
            writer.write(&passage.title, &self.steps[passage.steps], &passage.outline)?;
            writer.gap()?;
        }
        self.write_summary(out)
    }

    fn json(&self, object: &mut JsonObject) {
        object.report(self.report().to_json());
    }

    fn fields(&self, write: impl FnOnce(&[&str]) -> io::Result<()>) -> io::Result<()> {
        let tally = |tally: &Tally| format!("{}:{}", tally.technique, tally.steps);
        let techniques: Vec<_> = self.report().summary().iter().map(tally).collect();
        write(&[
            &self.steps.len().to_string(),
            &techniques.join(" "),
            self.report().rating().status(),
        ])
    }
}
