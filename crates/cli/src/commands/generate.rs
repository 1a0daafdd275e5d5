//! `ninefold generate`

use std::{
    fmt::Display,
    io::{self, Write},
    ops::{ControlFlow, RangeInclusive},
    str::FromStr,
};

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use indicatif::HumanCount;
use ninefold::{
    Generated, Level, OutOfEffort, Position, Puzzles, Rating, Recipe, Symmetry, Technique,
};
use ninefold_formats::{Batch, Board, position_line};

use crate::{
    runner::{
        self, Answer, Format, JsonObject, Layout, OutputArgs, Session, Status, Writer, ascii,
    },
    shared::options,
    terminal::{Drawing, message::Message, style::BOLD},
};

const EXAMPLES: &str = "\
Examples:
  ninefold generate --difficulty easy
  ninefold generate -n 1000 --seed 42 --difficulty hard --symmetry half-turn --format csv
  ninefold generate -n 5 --rating 4.2..5.0 --clues 24..28
  ninefold generate -n 12 --requires x-wing | ninefold print -o practice.pdf
  ninefold generate --requires skyscraper --position | ninefold hint --only skyscraper -f text";

/// Make puzzles to order
///
/// Every puzzle has one solution, and no given to spare unless it is easy or --clues asks for more.
/// The same seed and options give the same puzzles on any machine.
///
/// In a pipe or a file, each puzzle is one line, with dots for blanks. CSV and JSON add the
/// solution, the number of clues, the rating and the level.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value = "1", value_parser = runner::limit)]
    count: u64,

    /// The number that decides which puzzles come [default: a new one, which is shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Leave out the seed's first N puzzles, to go on from an earlier run
    #[arg(long, value_name = "N", default_value_t = 0, requires = "seed")]
    skip: u64,

    /// How hard the puzzles are
    #[arg(short, long, visible_alias = "level", value_name = "LEVEL", help_heading = "Puzzles")]
    #[arg(value_parser = levels(), ignore_case = true)]
    difficulty: Option<Level>,

    /// Their Sudoku Explainer rating, such as 4.2..5.0 (both included), 7.. or 3.2
    #[arg(long, value_name = "RANGE", conflicts_with = "difficulty", help_heading = "Puzzles")]
    #[arg(value_parser = |text: &str| range(text, Rating::MIN..=Rating::MAX))]
    rating: Option<RangeInclusive<Rating>>,

    /// A technique needed to solve them, such as x-wing; may be repeated
    ///
    /// Nothing harder is needed, unless --difficulty or --rating allows it.
    #[arg(long, value_name = "TECHNIQUE", value_delimiter = ',', help_heading = "Puzzles")]
    requires: Vec<Technique>,

    /// Give each puzzle played up to where the required technique applies, for `ninefold hint`
    #[arg(long, requires = "requires", help_heading = "Puzzles")]
    position: bool,

    /// How many givens they have, such as 24..28 (both included), ..22 or 30
    #[arg(long, value_name = "RANGE", help_heading = "Puzzles")]
    #[arg(value_parser = |text: &str| range(text, 0..=81usize))]
    clues: Option<RangeInclusive<usize>>,

    /// The symmetry of the pattern of givens
    #[arg(long, default_value_t, help_heading = "Puzzles")]
    #[arg(value_parser = options::symmetries(), ignore_case = true)]
    symmetry: Symmetry,

    /// Give up on a puzzle after the work of making this many unrated ones
    #[arg(long, value_name = "N", default_value_t = Recipe::DEFAULT_EFFORT)]
    #[arg(value_parser = runner::limit)]
    effort: u64,

    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let columns: &[&str] = &["solution", "clues", "rating", "level", "position"];
    let columns = &columns[..if args.position { 5 } else { 4 }];
    let session =
        Session::open(&args.output, Layout { columns, boards: true, ..Layout::default() })?;
    let seed = options::seed_or_random(args.seed);
    let shows_rating = matches!(session.format(), Format::Text | Format::Json | Format::Csv);
    let end = args.skip.checked_add(args.count).context("--skip and -n add up to too many")?;
    let puzzles = session
        .solver
        .with_threads(session.threads)
        .generate(&args.recipe(seed).with_always_rate(shows_rating), args.skip..end)?;
    if args.seed.is_none() {
        options::tell_seed(&session, seed);
    }

    // The generator has its own threads, which also share the search for one rare puzzle.
    session.progress().counter.set_length(args.count);
    let result = session
        .without_input(|writer| write_all(args, &session, &args.recipe(seed), puzzles, writer));

    if let Err(OutOfEffort { index, tries, effort, .. }) = result {
        let [tries, effort, made, count] =
            [tries, effort, index - args.skip, args.count].map(HumanCount);
        session.tell(&Message::error(format!(
            "gave up on puzzle {} after {tries} tries, an effort of {effort}; made {made} of {count}",
            index + 1,
        )));
        let advice = "such puzzles are rare or do not exist; ask for less, or raise --effort";
        session.tell(&Message::note(advice));
        if index == args.skip {
            // Without `finish`, an old file is not replaced by an empty one.
            return Ok(Status::Unsolved);
        }
        session.raise(Status::Unsolved);
    }
    session.finish()
}

impl Args {
    fn recipe(&self, seed: u64) -> Recipe {
        let mut recipe = Recipe::new(seed).with_symmetry(self.symmetry).with_effort(self.effort);
        if let Some(ratings) = self.rating.clone().or(self.difficulty.map(Level::ratings)) {
            recipe = recipe.with_ratings(ratings);
        }
        if let Some(clues) = self.clues.clone() {
            recipe = recipe.with_clues(clues);
        }
        self.requires.iter().copied().fold(recipe, Recipe::requiring)
    }
}

fn write_all(
    args: &Args,
    session: &Session,
    recipe: &Recipe,
    mut puzzles: Puzzles,
    writer: &mut Writer,
) -> Result<(), OutOfEffort> {
    let (progress, effort) = (session.progress(), HumanCount(args.effort));
    let (mut has_warned, mut has_lost) = (false, false);
    for number in (args.skip..args.skip + args.count).map(|index| index + 1) {
        let report = |spent: u64| {
            let percent = u128::from(spent) * 100 / u128::from(args.effort);
            progress.note(match percent {
                0 => String::new(),
                _ => format!("puzzle {number} has taken {percent}% of the effort allowed"),
            });
            if percent >= 10 && !std::mem::replace(&mut has_warned, true) {
                writer.tell(Message::note(format!(
                    "still looking for puzzle {number}; the search stops at an effort of {effort}"
                )));
            }
            writer.flush();
            ControlFlow::Continue(())
        };
        let Ok(Some(made)) = puzzles.next_with(report) else { break };
        let made = made?;
        let position = args.position.then(|| recipe.position(&made.puzzle)).flatten();
        let is_lost = position.is_some_and(|it| !holds(session.format(), it));
        if is_lost && !std::mem::replace(&mut has_lost, true) {
            writer.tell(Message::warning(
                "this format cannot hold all the entries and candidates of --position; \
                 --format line keeps everything",
            ));
        }
        let batch = Batch::from_iter([made.puzzle.into()]);
        writer.emit(batch.record(0), &Made { number, made, position });
        progress.counter.inc(1);
    }
    Ok(())
}

fn holds(format: Format, position: Position) -> bool {
    match format {
        Format::Board(format) => format.holds(&position.into()),
        Format::Variant(_) => position == position.givens.into(),
        Format::Text | Format::Line | Format::Json | Format::Csv | Format::Raw => true,
    }
}

struct Made {
    number: u64,
    made: Generated,
    /// Where the required technique applies, if that was asked for.
    position: Option<Position>,
}

impl Made {
    fn clues(&self) -> usize {
        self.made.puzzle.filled().len()
    }

    fn rating(&self) -> Rating {
        self.made.difficulty.expect("the formats that show a rating ask for one").rating
    }
}

impl Answer for Made {
    fn line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        match &self.position {
            Some(position) => out.write_all(position_line(position).as_bytes()),
            None => out.write_all(&self.made.puzzle.to_ascii()),
        }
    }

    fn text(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let (Self { number, made, .. }, clues, rating) = (self, self.clues(), self.rating());
        let board = self.position.unwrap_or(made.puzzle.into());
        let (drawing, level) = (Drawing::new(&Board::from(board)), rating.level());
        writeln!(
            out,
            "{drawing}{BOLD}Puzzle {number}:{BOLD:#} {level}, rated {rating}, {clues} clues"
        )?;
        let line = |position| writeln!(out, "ninefold hint '{}'", position_line(position));
        self.position.as_ref().map_or(Ok(()), line)
    }

    fn json(&self, object: &mut JsonObject) {
        object.grid("solution", Some(self.made.solution)).member("clues", self.clues());
        object.member("rating", f64::from(self.rating()));
        object.member("level", self.rating().level().name());
        if let Some(position) = &self.position {
            object.member("position", position_line(position));
        }
    }

    fn fields(&self, write: impl FnOnce(&[&str]) -> io::Result<()>) -> io::Result<()> {
        let (solution, rating) = (self.made.solution.to_ascii(), self.rating());
        let (clues, level) = (self.clues().to_string(), rating.level().name());
        let (rating, position) = (rating.to_string(), self.position.as_ref().map(position_line));
        let fields = [ascii(&solution), &clues, &rating, level];
        write(&fields.into_iter().chain(position.as_deref()).collect::<Vec<_>>())
    }

    fn board(&self) -> Result<Board, &str> {
        Ok(self.position.unwrap_or(self.made.puzzle.into()).into())
    }
}

fn levels() -> impl TypedValueParser<Value = Level> {
    let describe = |level: Level| {
        let (least, most) = level.ratings().into_inner();
        PossibleValue::new(level.name()).help(match level {
            Level::Easy => format!("Rated up to {most}, with 36 givens: for beginners"),
            Level::Extreme => format!("Rated {least} or more"),
            _ => format!("Rated {least} to {most}"),
        })
    };
    PossibleValuesParser::new(Level::all().map(describe)).try_map(|name| name.parse::<Level>())
}

/// Reads `a..b`, `a..=b` or `a-b`, which all include `b`; `a..` or `..b`; or `a` alone.
fn range<T: FromStr<Err: Display> + Copy>(
    text: &str,
    whole: RangeInclusive<T>,
) -> Result<RangeInclusive<T>, String> {
    let ends = ["..=", "..", "-"].into_iter().find_map(|dots| text.split_once(dots));
    let (least, most) = ends.unwrap_or((text, text));
    let read = |end: &str, default: &T| match end.trim() {
        "" if text.contains("..") => Ok(*default),
        end => end.parse().map_err(|error| format!("{error}; a range is written LEAST..MOST")),
    };
    Ok(read(least, whole.start())?..=read(most, whole.end())?)
}
