//! `ninefold hint`

use std::{
    io::{self, Write},
    sync::OnceLock,
};

use anyhow::Result;
use ninefold::{CellSet, Hint, NotUnique, Position};
use ninefold_formats::{
    Board, HintDegree, HintReport, StepReport,
    picture::{Highlight, Picture},
};

use crate::{
    runner::{
        Answer, Format, InputArgs, JobSize, JsonObject, Layout, OutputArgs, Session, Status, one_of,
    },
    shared::{
        entries::{EntriesArgs, refuse_strays},
        reasoning::{NotUniqueAnswer, with_progress},
        timeout::{TimeoutArgs, Undecided},
    },
    terminal::{
        Drawing, prose,
        steps::{StepWriter, write_pointer},
        style::FAINT,
    },
};

const EXAMPLES: &str = "\
Examples:
  ninefold hint 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold hint puzzle.txt r1c6=8 r5c5=5        # with your own digits
  ninefold hint puzzle.txt r1c3=124             # with pencil marks
  ninefold hint puzzle.txt --entries mine.txt   # with your whole grid
  ninefold hint puzzle.txt --show where         # give the least away
  ninefold hint game.sdx                        # a saved game";

/// Give the next step from where you are, or point out a mistake
///
/// After the puzzle, list what you have written: r4c7=5 is a 5 in row 4, column 7, and r4c7=25 is
/// the pencil marks 2 and 5. Wrong entries and marks are named first, without the right digits.
/// Where a step only removes candidates, the hint runs on to the next digit that can be placed.
///
/// In a pipe or a file, each puzzle gives one line: a first word, then sentences. The word is the
/// digit to place, as in r4c7=5; or `where` or `technique` if no more was asked for; or `mistakes`,
/// `solved`, `unsolvable`, `multiple` or `undecided`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How much to give away; only the whole step names a digit
    #[arg(short, long, value_name = "DEGREE", default_value_t, ignore_case = true)]
    #[arg(value_parser = one_of(HintDegree::all().map(|degree| (degree.name(), degree))))]
    show: HintDegree,

    #[command(flatten)]
    entries: EntriesArgs,

    /// Leave out the grids and the moves inside chains
    #[arg(long)]
    brief: bool,

    #[command(flatten)]
    timeout: TimeoutArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let (entries, input) = args.entries.split(&args.input)?;
    refuse_strays(&input)?;
    let layout = Layout { columns: &["hint", "status"], ..Layout::default() };
    let session = Session::open(&args.output, layout)?;
    let (solver, entries_error) = (&session.solver, OnceLock::new());

    session.each_puzzle(&input, JobSize::One, |puzzle, writer| {
        let board = puzzle.board();
        let start = if let Board::Position(it) = board { it } else { board.givens().into() };
        let position = match entries.onto(start) {
            Ok(position) => position,
            Err(error) => return drop(entries_error.set(error)),
        };
        let hint = with_progress(&session, puzzle, &args.timeout, |report| {
            solver.hint_sukaku_with(&board.clues(), &position, report)
        });
        let Ok(hint) = hint else { return writer.emit(puzzle.record, &Undecided::new(&session)) };
        match hint {
            Ok(hint) => writer.emit(puzzle.record, &Hinted { args, board, position, hint }),
            Err(fault) => {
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
        }
    })?;
    entries_error.into_inner().map_or_else(|| session.finish(), Err)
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
        HintReport::new(&self.hint, self.args.show)
    }

    fn write_whole_steps(&self, out: &mut Vec<u8>) -> io::Result<()> {
        for sentence in self.report().opening() {
            prose::write(out, &sentence)?;
            writeln!(out)?;
        }
        let steps = self.report().steps();
        let mut writer = StepWriter::new(out, self.position.givens, self.args.brief).fitting(steps);
        for (index, step) in steps.iter().enumerate() {
            if index > 0 {
                writer.gap()?;
            }
            let number = if steps.len() > 1 { format!("Step {}: ", index + 1) } else { "".into() };
            let title = format!("{number}{} ({})", step.technique.title(), step.rating);
            writer.write(&title, &steps[index..=index], &StepReport::new(step).outline())?;
        }
        Ok(())
    }

    /// The player's own grid with the cells to look at marked, then sentences.
    fn write_pointer(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let picture = match self.board {
            Board::Sukaku(_) => Picture::from(&self.board).with_entries(&self.position.entries),
            _ => Picture::from(&Board::from(self.position)),
        };
        match &self.hint {
            _ if self.args.brief => {}
            Hint::Solved => write!(out, "{}", Drawing::new(picture).in_play())?,
            Hint::Mistakes(it) => {
                write_pointer(out, picture, it.entries | it.marks, Highlight::Wrong)?
            }
            Hint::Steps(steps) => {
                let focus = StepReport::new(&steps[0]).focus(self.args.show);
                let houses: CellSet = focus.houses.iter().flat_map(|house| house.cells()).collect();
                write_pointer(out, picture, houses | focus.cells, Highlight::Notice)?;
            }
        }
        prose::write_verdict(out, &self.report().sentences())
    }
}

impl Answer for Hinted<'_> {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{}", self.report())
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let Some(placed) = self.report().steps().last().and_then(|step| step.placement) else {
            return self.write_pointer(out);
        };
        let advice = match HintDegree::all().find(|&degree| degree > self.args.show) {
            Some(more) => {
                self.write_pointer(out)?;
                format!("For more, use --show {more}.")
            }
            None => {
                self.write_whole_steps(out)?;
                format!("For the next hint, add {placed} to the command.")
            }
        };
        prose::write_styled(out, &advice, FAINT)
    }

    fn json(&self, object: &mut JsonObject) {
        object.report(self.report().to_json());
    }

    fn fields(&self, write: impl FnOnce(&[&str]) -> io::Result<()>) -> io::Result<()> {
        write(&[&self.report().to_string(), self.report().status()])
    }
}
