//! `ninefold generate`

mod made;

use std::{
    collections::HashSet,
    fmt::Display,
    mem,
    ops::{ControlFlow, RangeInclusive},
    str::FromStr,
};

use anyhow::{Context, Result, ensure};
use clap::builder::{
    NonEmptyStringValueParser, PossibleValue, PossibleValuesParser, TypedValueParser,
};
use indicatif::HumanCount;
use ninefold::{
    Cancelled, Generated, Level, OutOfEffort, Position, Rating, Recipe, Symmetry, Technique,
    variant::{Kind, RuleName, Shape},
};
use ninefold_formats::{Batch, OutputFormat};

use crate::{
    runner::{Format, Layout, OutputArgs, Session, Status, Writer, values},
    shared::options,
    terminal::message::Message,
};
use made::{Made, MadeVariant};

const EXAMPLES: &str = "\
Examples:
  ninefold generate --difficulty easy
  ninefold generate -n 1000 --seed 42 --difficulty hard --symmetry half-turn --format csv
  ninefold generate -n 50 --difficulty easy,medium,hard --seed 'Volume 1' --format csv
  ninefold generate -n 12 --size 6 --difficulty easy | ninefold print --size 6 -o class.pdf
  ninefold generate -n 14 --size 4 --difficulty easy,easy   # 28, no two with the same solution
  ninefold generate --rules killer --difficulty medium --format link
  ninefold generate -n 5 --rating 4.2..5.0 --clues 24..28
  ninefold generate -n 12 --requires x-wing | ninefold print -o practice.pdf
  ninefold generate --requires skyscraper --position | ninefold hint --only skyscraper -f text";

const SOLUTIONS_OF_4X4: u64 = 288;

/// Make puzzles to order
///
/// Every puzzle has one solution. The same seed and options give the same puzzles on any machine.
///
/// In a pipe or a file, each puzzle is one line: its givens, with dots for blanks, or ISS text if
/// it has more rules. CSV and JSON add the solution, the number of clues, the rating and the level.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many puzzles to make, of each level
    #[arg(short = 'n', long, value_name = "N", default_value = "1", value_parser = values::limit)]
    count: u64,

    /// The number or text that decides which puzzles come [default: a new one, which is shown]
    ///
    /// With text, such as 2026-12-25, any change of options gives unrelated puzzles. With a number,
    /// classic puzzles of different levels or symmetries share their solution grids.
    #[arg(long, value_name = "SEED", value_parser = NonEmptyStringValueParser::new())]
    seed: Option<String>,

    /// Leave out the seed's first N puzzles, to go on from an earlier run
    #[arg(long, value_name = "N", default_value_t = 0, requires = "seed")]
    skip: u64,

    /// How hard the puzzles are; a list makes -n of each, no two with the same solution
    ///
    /// Other sizes and rules have levels of their own. Easy takes singles alone, with half of the
    /// cells given; medium has fewer givens; hard needs locked candidates or pairs; expert needs a
    /// what-if. An easy killer takes only the ways to fill each cage, and a medium one needs cage
    /// sums across a house.
    #[arg(
        short,
        long,
        visible_alias = "level",
        value_name = "LEVEL,...",
        help_heading = "Puzzles"
    )]
    #[arg(value_parser = levels(), ignore_case = true, value_delimiter = ',')]
    difficulty: Vec<Level>,

    /// The cells a side, from 4 to 16 [default: 9]
    #[arg(long, value_name = "N", value_parser = values::side, help_heading = "Puzzles")]
    size: Option<usize>,

    /// The rows and columns of a box, such as 3x2 for upright ones
    #[arg(long, value_name = "RxC", value_parser = values::boxes, help_heading = "Puzzles")]
    boxes: Option<(usize, usize)>,

    /// Add rules: killer, jigsaw, diagonal, windoku, anti-knight, anti-king, non-consecutive, disjoint
    #[arg(long, value_name = "RULE,...", value_delimiter = ',', help_heading = "Puzzles")]
    rules: Vec<RuleName>,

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
    #[arg(value_parser = |text: &str| range(text, 0..=usize::MAX))]
    clues: Option<RangeInclusive<usize>>,

    /// The symmetry of the pattern of givens, or of a killer's cages
    #[arg(long, default_value_t, help_heading = "Puzzles")]
    #[arg(value_parser = options::symmetries(), ignore_case = true)]
    symmetry: Symmetry,

    /// Give up on a puzzle after the work of making this many unrated classic ones
    ///
    /// The default is 1,000,000. It is less for other sizes and rules, and for a request that is
    /// out of reach anyway, such as 17 clues.
    #[arg(long, value_name = "N", value_parser = values::limit)]
    effort: Option<u64>,

    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let columns: &[&str] = &["solution", "clues", "rating", "level", "position"];
    let columns = &columns[..if args.position { 5 } else { 4 }];
    let session =
        Session::open(&args.output, Layout { columns, boards: true, ..Layout::default() })?;
    let (picked, kind) = (options::seed_or_random(None), args.kind());
    let recipe = args.recipe(args.seed.as_deref().map_or(Recipe::new(picked), Recipe::from_text));
    let total = args.count.checked_mul(args.difficulty.len().max(1) as u64);
    let total = total.filter(|it| it.checked_add(args.skip).is_some());
    let total = total.context("--skip and -n add up to too many")?;
    let run = Run { args, session: &session, picked, total };

    // The generator has its own threads, which also share the search for one rare puzzle.
    let solver = session.solver.with_threads(session.threads);
    let indexes = args.skip..args.skip + args.count;
    let made = if kind.is_classic() {
        let shows_rating = matches!(session.format(), Format::Text | Format::Json | Format::Csv);
        let mut puzzles =
            solver.generate(&recipe.clone().with_always_rate(shows_rating), indexes)?;
        let mut has_warned = false;
        run.write_all(
            puzzles.effort(),
            |progress| puzzles.next_with(progress),
            |number, made: Generated, writer| {
                let position = args.position.then(|| recipe.position(&made.puzzle)).flatten();
                let is_lost = position.is_some_and(|it| !holds(session.format(), it));
                if is_lost && !mem::replace(&mut has_warned, true) {
                    writer.tell(Message::warning(
                        "this format cannot hold all the entries and candidates of --position; \
                         --format line keeps everything",
                    ));
                }
                let batch = Batch::from_iter([made.puzzle.into()]);
                writer.emit(batch.record(0), &Made { number, made, position });
            },
        )
    } else {
        let mut puzzles = solver.generate_variant(&recipe, &kind, indexes)?;
        if let Format::Board(format) = session.format() {
            ensure!(
                format == OutputFormat::Grid && args.is_bare_grid(),
                "--format {format} cannot hold such puzzles; try line, json, csv, fpuzzles or link"
            );
        }
        // Only 4×4 has so few solutions that a class would meet one twice.
        let mut seen = (total <= SOLUTIONS_OF_4X4 && args.difficulty.len() < 2).then(HashSet::new);
        run.write_all(
            puzzles.effort(),
            |progress| puzzles.next_with(progress),
            |number, made, writer| {
                let digits = made.solution.digits();
                if seen.as_mut().is_some_and(|it| digits.len() == 16 && !it.insert(digits.to_vec())) {
                    seen = None;
                    writer.tell(Message::note(format!(
                        "puzzle {number} has the solution of an earlier one; a list of levels never \
                         repeats one, so halve -n and name a level twice, as in --difficulty easy,easy"
                    )));
                }
                let made = MadeVariant::new(number, made);
                writer.emit(Batch::from(made.board.clone()).record(0), &made);
            },
        )
    };
    // Without `finish`, an old file is not replaced by an empty one.
    if made == 0 { Ok(Status::Unsolved) } else { session.finish() }
}

impl Args {
    fn recipe(&self, seeded: Recipe) -> Recipe {
        let recipe = seeded.with_symmetry(self.symmetry).with_levels(self.difficulty.clone());
        let recipe = self.rating.clone().into_iter().fold(recipe, Recipe::with_ratings);
        let recipe = self.clues.clone().into_iter().fold(recipe, Recipe::with_clues);
        let recipe = self.effort.into_iter().fold(recipe, Recipe::with_effort);
        self.requires.iter().copied().fold(recipe, Recipe::requiring)
    }

    fn kind(&self) -> Kind {
        let kind = self.size.into_iter().fold(Kind::default(), Kind::with_size);
        let kind =
            self.boxes.iter().fold(kind, |it, &(rows, columns)| it.with_boxes(rows, columns));
        self.rules.iter().copied().fold(kind, Kind::with_rule)
    }

    /// Whether the givens say everything about a puzzle.
    fn is_bare_grid(&self) -> bool {
        let are_usual =
            |(rows, columns)| Shape::with_boxes(rows, columns) == Shape::new(rows * columns);
        self.rules.is_empty() && self.boxes.is_none_or(are_usual)
    }
}

/// What a run does whatever the kind of puzzle.
struct Run<'a> {
    args: &'a Args,
    session: &'a Session,
    /// The seed, unless the user gave one.
    picked: u64,
    total: u64,
}

type Progress<'a> = &'a mut dyn FnMut(u64) -> ControlFlow<()>;

impl Run<'_> {
    /// Writes each puzzle that `next` gives, or says why there are no more. It gives their number.
    fn write_all<T>(
        &self,
        effort: u64,
        mut next: impl FnMut(Progress) -> Result<Option<Result<T, OutOfEffort>>, Cancelled>,
        mut write: impl FnMut(u64, T, &mut Writer),
    ) -> u64 {
        let (&Self { args, session, total, .. }, progress) = (self, self.session.progress());
        if args.seed.is_none() {
            options::tell_seed(session, self.picked);
        }
        progress.counter.set_length(total);
        let (mut made, mut has_warned) = (0, false);
        let end = session.without_input(|writer| {
            loop {
                let number = args.skip.saturating_add(made + 1);
                let mut report = |spent: u64| {
                    let percent = u128::from(spent) * 100 / u128::from(effort);
                    progress.note(match percent {
                        0 => String::new(),
                        _ => format!("puzzle {number} has taken {percent}% of the effort allowed"),
                    });
                    if percent >= 10 && !mem::replace(&mut has_warned, true) {
                        writer.tell(Message::note(format!(
                            "still looking for puzzle {number}; the search stops at an effort of {}",
                            HumanCount(effort)
                        )));
                    }
                    writer.flush();
                    ControlFlow::Continue(())
                };
                let Ok(Some(puzzle)) = next(&mut report) else { return Ok(()) };
                write(number, puzzle?, writer);
                progress.counter.inc(1);
                made += 1;
            }
        });
        if let Err(OutOfEffort { tries, effort, found_grid, .. }) = end {
            let (number, [tries, effort, made, total]) =
                (args.skip + made + 1, [tries, effort, made, total].map(HumanCount));
            session.tell(&Message::error(format!(
                "gave up on puzzle {number} after {tries} tries, an effort of {effort}; \
                 made {made} of {total}"
            )));
            let advice = if found_grid {
                "such puzzles are rare or do not exist; allow other clues or levels, ask for less \
                 symmetry or fewer rules, or raise --effort"
            } else {
                "no try found a full grid that keeps all those rules; ask for fewer rules or a \
                 smaller size, or raise --effort"
            };
            session.tell(&Message::note(advice));
            session.raise(Status::Unsolved);
        }
        made
    }
}

fn holds(format: Format, position: Position) -> bool {
    match format {
        Format::Board(format) => format.holds(&position.into()),
        Format::Variant(_) => position == position.givens.into(),
        Format::Text | Format::Line | Format::Json | Format::Csv | Format::Raw => true,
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
