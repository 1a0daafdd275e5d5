//! `ninefold hint`

use std::io::{self, Write};

use anyhow::{Result, ensure};
use ninefold::{CellSet, Hint, Ladder, NotUnique, Obstacle, Position, Technique, TechniqueSet};
use ninefold_formats::{
    Board, HintDegree, HintReport, StepReport, jobs,
    picture::{Highlight, Picture},
};

use crate::{
    runner::{
        Answer, CsvRow, Format, InputArgs, JobSize, JsonObject, Layout, OutputArgs, Session,
        Status, hide_puzzle_formats, hide_variants, values::one_of,
    },
    shared::{
        entries::EntriesArgs,
        reasoning::{LadderArgs, NotUniqueAnswer},
        timeout::{TimeoutArgs, Undecided},
        watch::Watch,
    },
    terminal::{
        Drawing, prose,
        steps::{StepWriter, players_picture, write_pointer, write_with_marks},
        style::FAINT,
    },
};

const EXAMPLES: &str = "\
Examples:
  ninefold hint 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold hint puzzle.txt r1c6=8 r5c5=5        # with your own digits
  ninefold hint puzzle.txt r1c3=124             # with pencil marks
  ninefold hint puzzle.txt r1c3/1 r3c1/1        # with lone marks, such as Snyder's
  ninefold hint puzzle.txt --entries mine.txt   # with your whole grid
  ninefold hint puzzle.txt --show where         # give the least away
  ninefold hint puzzle.txt r3c6-9               # without the candidate 9 in r3c6
  ninefold hint puzzle.txt --all                # list every step that is open
  ninefold hint puzzle.txt --only skyscraper    # show each of one pattern
  ninefold hint game.sdx                        # a saved game";

/// Give the next step from where you are, or point out a mistake
///
/// After the puzzle, list what you have written: r4c7=5 is a 5 in row 4, column 7, r4c7=25 is the
/// pencil marks 2 and 5, r4c7/2 is a lone mark, and r4c7-9 removes a candidate. Wrong entries and
/// marks are named first, without the right digits. Where a step only removes candidates, the hint
/// runs on to the next digit that can be placed.
///
/// In a pipe or a file, each puzzle gives one line: a first word, then sentences. The word is the
/// digit to place, as in r4c7=5; or `where` or `technique` if no more was asked for; `steps` for a
/// list; or `mistakes`, `solved`, `unsolvable`, `multiple` or `undecided`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_args = hide_variants, mut_args = hide_puzzle_formats)]
pub struct Args {
    /// How much to give away; only the whole step names a digit
    #[arg(short, long, value_name = "DEGREE", default_value_t, ignore_case = true)]
    #[arg(value_parser = one_of(HintDegree::all().map(|degree| (degree.name(), degree))))]
    show: HintDegree,

    #[command(flatten)]
    entries: EntriesArgs,

    #[command(flatten)]
    ladder: LadderArgs,

    /// List every step of the human ladder that is open in this very position, easiest first
    #[arg(long)]
    all: bool,

    /// List only the open steps of this technique, such as w-wing, each in full; may be repeated
    #[arg(long, value_name = "TECHNIQUE", value_delimiter = ',', value_parser = jobs::listable_technique)]
    only: Vec<Technique>,

    /// In the text, leave out the grids and the moves inside chains
    #[arg(long)]
    brief: bool,

    #[command(flatten)]
    timeout: TimeoutArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    fn is_list(&self) -> bool {
        self.all || !self.only.is_empty()
    }

    /// The techniques to list, if a list is wanted.
    fn listed(&self) -> Result<Option<TechniqueSet>> {
        ensure!(
            !self.is_list() || self.ladder.techniques != Some(Ladder::Explainer),
            "--all and --only list steps of the human ladder; leave out --techniques explainer"
        );
        Ok(match self.only.as_slice() {
            [] => self.all.then_some(TechniqueSet::ALL),
            only => Some(only.iter().copied().collect()),
        })
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let listed = args.listed()?;
    let (entries, input) = args.entries.split(&args.input)?;
    let layout = Layout { columns: &["hint", "status"], ..Layout::default() };
    let session = Session::open(&args.output, layout)?.showing_grids();
    let ladder = args.ladder.ladder(&session);

    session.each_puzzle(&input, JobSize::One, |puzzle, writer| {
        let board = puzzle.board();
        let start = if let Board::Position(it) = board { it } else { board.givens().into() };
        let position = match entries.onto(start) {
            Ok(position) => position,
            Err(error) => return session.fail(error),
        };
        let watch = Watch::start(&session, &args.timeout, false);
        let tutor = session.solver.tutor_sukaku(&board.clues(), &position);
        let hint = jobs::find_hint(tutor, listed, ladder, &mut watch.reasoning(puzzle.number));
        let Ok(hint) = hint else { return writer.emit(puzzle.record, &Undecided) };
        match hint {
            Ok(hint) => writer.emit(puzzle.record, &Hinted { args, board, position, hint }),
            Err(Obstacle::NotUnique(fault)) => {
                writer.emit(puzzle.record, &NotUniqueAnswer::new(&session, puzzle, fault));
                let is_untouched = position == position.givens.into();
                if fault == NotUnique::Unsolvable
                    && is_untouched
                    && session.format() == Format::Text
                {
                    let advice = "If some of these digits are your own, give only the printed ones \
                                  as the puzzle, and this grid with --entries.";
                    writer.write(|out| prose::write_styled(out, advice, FAINT));
                }
            }
            Err(other) => session.fail(other),
        }
    })?;
    session.finish()
}

struct Hinted<'a> {
    args: &'a Args,
    board: Board,
    /// The board with all that the player has written.
    position: Position,
    hint: Hint,
}

impl Hinted<'_> {
    fn report(&self) -> HintReport<'_> {
        HintReport::new(&self.hint, self.args.show).with_list(self.args.is_list())
    }

    fn write_whole_steps(&self, out: &mut Vec<u8>) -> io::Result<()> {
        for sentence in self.report().opening() {
            prose::write(out, &sentence)?;
            writeln!(out)?;
        }
        let steps = self.report().steps();
        let mut writer = StepWriter::new(out, self.position.givens, self.args.brief).fitting(steps);
        for (index, report) in self.report().step_reports().enumerate() {
            if index > 0 {
                writer.gap()?;
            }
            let is_numbered = steps.len() > 1 && !self.args.is_list();
            let number = if is_numbered { format!("Step {}: ", index + 1) } else { "".into() };
            let title = number + &report.heading();
            writer.write(&title, &steps[index..=index], &report.outline())?;
        }
        Ok(())
    }

    fn next(&self) -> Option<String> {
        let entries = Some(self.report().next_entries()).filter(|entries| !entries.is_empty())?;
        Some(format!("For the next hint, add {} to the command.", entries.join(" ")))
    }

    /// The player's own grid with the cells to look at marked, then sentences.
    fn write_pointer(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let picture = players_picture(self.board, self.position);
        match &self.hint {
            _ if self.args.brief => {}
            Hint::Solved => write!(out, "{}", Drawing::new(picture).in_play())?,
            Hint::Mistakes(it) => {
                write_pointer(out, picture, it.entries | it.marks, Highlight::Wrong)?
            }
            Hint::Steps(steps) if self.args.is_list() => {
                // A list of removals is read against the candidates.
                let picture = match steps.first().filter(|_| self.args.show == HintDegree::Step) {
                    Some(step) => {
                        let mut position = self.position;
                        (position.entries, position.marks) = (step.grid, Some(step.marks));
                        Picture::from(&Board::from(position))
                    }
                    None => picture,
                };
                write_with_marks(out, picture)?;
            }
            Hint::Steps(steps) => {
                let focus = StepReport::new(&steps[self.report().key_step()]).focus(self.args.show);
                let houses: CellSet = focus.houses.iter().flat_map(|house| house.cells()).collect();
                write_pointer(out, picture, houses | focus.cells, Highlight::Notice)?;
            }
        }
        prose::write_verdict(out, &self.report().sentences())
    }
}

impl Answer for Hinted<'_> {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{}", self.report())?;
        let is_human = self.report().steps().iter().any(|step| step.ladder == Ladder::Human);
        self.next().filter(|_| is_human).map_or(Ok(()), |advice| write!(out, " {advice}"))
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let more = HintDegree::all().find(|&degree| degree > self.args.show);
        let advice = match more {
            _ if self.report().steps().is_empty() => return self.write_pointer(out),
            Some(more) => {
                self.write_pointer(out)?;
                format!("For more, use --show {more}.")
            }
            None if self.args.all && self.args.only.is_empty() => {
                self.write_pointer(out)?;
                let name = self.report().steps()[0].technique;
                format!("For the reasons, name a technique, as in --only {name}.")
            }
            None => {
                self.write_whole_steps(out)?;
                // It is never wrapped, so that it can be copied.
                return self.next().map_or(Ok(()), |it| writeln!(out, "{FAINT}{it}{FAINT:#}"));
            }
        };
        prose::write_styled(out, &advice, FAINT)
    }

    fn json(&self, object: &mut JsonObject) {
        object.report(self.report().to_json());
    }

    fn csv(&self, row: &mut CsvRow) -> io::Result<()> {
        row.write(&[&self.report().to_string(), self.report().status()])
    }
}
