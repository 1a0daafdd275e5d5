//! `ninefold explain`

use std::io::{self, Write};

use anyhow::Result;
use ninefold::{Grid, Hint, Ladder, Mistakes, Obstacle, Step};
use ninefold_formats::{
    Board, HintDegree, HintReport, PathReport, RatingReport, Tally, jobs,
    picture::{Highlight, Picture},
};

use crate::{
    runner::{
        Answer, CsvRow, InputArgs, JobSize, JsonObject, Layout, OutputArgs, Session, Status,
        hide_puzzle_formats, hide_variants,
    },
    shared::{
        entries::EntriesArgs,
        reasoning::{LadderArgs, NotUniqueAnswer},
        timeout::{TimeoutArgs, Undecided},
        watch::Watch,
    },
    terminal::{
        prose,
        steps::{StepWriter, players_picture, write_pointer},
        style::{BOLD, FAINT},
    },
};

const EXAMPLES: &str = "\
Examples:
  ninefold explain puzzle.txt
  ninefold explain 671...........1.2...3..8.......14..29.......3.5.82.........243.7...........976..5
  ninefold explain puzzle.txt --brief
  ninefold explain puzzle.txt r1c6=8 r3c6-9   # from where you are
  ninefold explain puzzle.txt --format json
  ninefold explain puzzles.txt --compact      # a line of steps for each puzzle";

/// Solve a puzzle as a person would, with the reason for every step
///
/// Each step is shown on the grid and told in sentences, runs of singles are folded together, and a
/// summary of the techniques comes last. The path starts from the givens, or from your entries if
/// you list some as for `ninefold hint`.
///
/// In a pipe or a file the text has no colour, and the steps are Sudoku Explainer's unless you add
/// --techniques human.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_args = hide_variants, mut_args = hide_puzzle_formats)]
pub struct Args {
    /// In the text, leave out the grids and the moves inside chains
    #[arg(long)]
    brief: bool,

    /// Give only each step's technique and moves, in a line, or as `trace` in JSON and CSV
    #[arg(long, conflicts_with_all = ["brief", "unfold"])]
    compact: bool,

    /// Explain each single on its own
    #[arg(long)]
    unfold: bool,

    /// Start from the entries and marks of a saved game
    #[arg(long)]
    resume: bool,

    #[command(flatten)]
    entries: EntriesArgs,
    #[command(flatten)]
    ladder: LadderArgs,
    #[command(flatten)]
    timeout: TimeoutArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

const COLUMNS: [&str; 4] = ["steps", "techniques", "status", "trace"];

pub fn run(args: &Args) -> Result<Status> {
    let (entries, input) = args.entries.split(&args.input)?;
    let columns = &COLUMNS[..if args.compact { 4 } else { 3 }];
    let session = Session::open(
        &args.output,
        Layout { columns, paragraphs: !args.compact, ..Layout::default() },
    )?;

    let ladder = args.ladder.ladder(&session);
    session.each_puzzle(&input, JobSize::One, |puzzle, writer| {
        let (board, record) = (puzzle.board(), puzzle.record);
        let start = match board {
            Board::Position(saved) if args.resume || !entries.is_empty() => saved,
            _ => board.givens().into(),
        };
        let position = match entries.onto(start) {
            Ok(position) => position,
            Err(error) => return session.fail(error),
        };
        match session.solver.tutor_sukaku(&board.clues(), &position) {
            Ok(tutor) => {
                let watch = Watch::start(&session, &args.timeout, false);
                match jobs::whole_path(
                    &tutor,
                    &position,
                    ladder,
                    &mut watch.reasoning(puzzle.number),
                ) {
                    Ok((steps, rating)) => {
                        let givens = position.givens;
                        writer.emit(record, &Explained { args, givens, ladder, steps, rating });
                    }
                    Err(_) => writer.emit(record, &Undecided),
                }
            }
            Err(Obstacle::Mistakes(mistakes)) => {
                let picture = players_picture(board, position);
                writer.emit(record, &Mistaken { picture, mistakes });
            }
            Err(Obstacle::NotUnique(fault)) => {
                writer.emit(record, &NotUniqueAnswer::new(&session, puzzle, fault));
            }
            Err(other) => session.fail(other),
        }
    })?;
    session.finish()
}

/// What stands in for a path that would start from wrong entries.
struct Mistaken {
    picture: Picture,
    mistakes: Mistakes,
}

impl Mistaken {
    fn report<T>(&self, read: impl FnOnce(HintReport) -> T) -> T {
        read(HintReport::new(&Hint::Mistakes(self.mistakes), HintDegree::Step))
    }
}

impl Answer for Mistaken {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        self.report(|report| write!(out, "{report}"))
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let cells = self.mistakes.entries | self.mistakes.marks;
        write_pointer(out, self.picture.clone(), cells, Highlight::Wrong)?;
        self.report(|report| prose::write_verdict(out, &report.sentences()))
    }

    fn json(&self, object: &mut JsonObject) {
        object.report(self.report(|report| report.to_json()));
    }

    fn csv(&self, row: &mut CsvRow) -> io::Result<()> {
        row.write_word(self.report(|report| report.status()))
    }

    fn exit_status(&self) -> Status {
        Status::Unsolved
    }
}

struct Explained<'a> {
    args: &'a Args,
    givens: Grid,
    ladder: Ladder,
    steps: Vec<Step>,
    rating: RatingReport,
}

impl Explained<'_> {
    fn report(&self) -> PathReport<'_> {
        PathReport::new(&self.steps).with_folding(!self.args.unfold).with_rating(self.rating)
    }

    fn trace(&self) -> String {
        self.report().trace().join("; ")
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
        // Ratings do not order the human ladder, so they are left out of its table.
        let rated = |text: String| if self.ladder == Ladder::Human { "".into() } else { text };
        let heading = rated("  Rating".into());
        writeln!(out, "  {FAINT}{:width$}  Steps{heading}{FAINT:#}", "Technique")?;
        for Tally { technique, steps, rating, .. } in summary {
            let rating = rated(format!("  {rating:>6}"));
            writeln!(out, "  {:width$}  {steps:5}{rating}", technique.title())?;
        }
        if self.ladder == Ladder::Human {
            // The rating's hardest technique is the scale's, which this path may well not use.
            let rating = self.report().rating().sentences();
            return prose::write_verdict(out, &rating[..1]);
        }
        prose::write_verdict(out, &self.report().rating().sentences())
    }
}

impl Answer for Explained<'_> {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        if self.args.compact {
            return out.write_all(self.trace().as_bytes());
        }
        let mut text = Vec::new();
        self.text(&mut text)?;
        out.write_all(anstream::adapter::strip_bytes(&text).into_vec().trim_ascii_end())
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        if self.args.compact {
            return self.report().trace().iter().try_for_each(|step| writeln!(out, "{step}"));
        }
        let mut writer = StepWriter::new(out, self.givens, self.args.brief).fitting(&self.steps);
        for passage in self.report().passages() {
            writer.write(&passage.title, &self.steps[passage.steps], &passage.outline)?;
            writer.gap()?;
        }
        self.write_summary(out)
    }

    fn json(&self, object: &mut JsonObject) {
        let report = self.report();
        object.report(if self.args.compact { report.to_compact_json() } else { report.to_json() });
    }

    fn csv(&self, row: &mut CsvRow) -> io::Result<()> {
        let tally = |tally: &Tally| format!("{}:{}", tally.technique, tally.steps);
        let techniques: Vec<_> = self.report().summary().iter().map(tally).collect();
        let (steps, techniques) = (self.steps.len().to_string(), techniques.join(" "));
        let trace = self.args.compact.then(|| self.trace());
        let fields = [&steps, &techniques, self.report().rating().status()];
        row.write(&fields.into_iter().chain(trace.as_deref()).collect::<Vec<_>>())
    }
}
