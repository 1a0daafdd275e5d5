//! `ninefold trace`

mod animation;
mod watch;

use std::{
    io::{self, Write},
    num::NonZero,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use anyhow::Result;
use ninefold::textbook::{Backtracker, Event, Method};
use ninefold_formats::search_tree_svg;
use serde_json::{Value, json};

use crate::{
    frame::{
        self, DestinationArgs, Format, InputArgs, Layout, OutputArgs, Pace, Page, Puzzle, Session,
        Status,
    },
    terminal::message::Message,
};
use watch::Watch;

const EXAMPLES: &str = "\
Examples:
  ninefold trace puzzle.txt                     # space pauses, n steps, q skips to the end
  ninefold trace puzzle.txt --speed 3
  ninefold trace puzzle.txt | head
  ninefold trace puzzle.txt -o tree.svg --depth 5";

/// Unless `--depth` is given, a tree has as many of these levels as fit a screen's width.
const LEVELS: usize = 12;
const SCREEN_BRANCHES: usize = 32;
const MOST_BRANCHES: usize = 500;

/// Watch textbook backtracking solve a puzzle, try by try
///
/// The search takes the blank cells in reading order, tries the digits 1 to 9 in each, and undoes
/// a digit that leads nowhere. A terminal shows it moving. In a pipe or a file each event is a
/// line, such as `try r1c4 1 blocked by r1c3`, `place r1c4 2` or `undo r1c4 2`, and the last line
/// gives the tries and undos made.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Go on past the first solution, to the end of the search
    #[arg(long)]
    all: bool,

    /// Give up after this many tries
    #[arg(long, value_name = "N", default_value = "10000000", value_parser = frame::limit)]
    limit: u64,

    /// Animate this many events a second [default: slowly at first, then ever faster]
    #[arg(long, value_name = "N", value_parser = frame::limit)]
    speed: Option<u64>,

    /// Draw this many levels of the tree, up to 500 branches across [default: what fits a screen]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=81))]
    depth: Option<u8>,

    #[command(flatten)]
    input: InputArgs,

    /// How to show the search
    #[arg(short, long, value_enum, ignore_case = true, help_heading = "Output")]
    format: Option<Form>,
    #[command(flatten)]
    destination: DestinationArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Form {
    /// The animation, or in a pipe its last frame; the default on a terminal
    Text,
    /// One line for each event; the default in a pipe or a file
    Line,
    /// One JSON object for each event
    Json,
    /// The top of the search tree; the default with --depth, or for a file named .svg
    Svg,
}

pub fn run(args: &Args) -> Result<Status> {
    // One search at a time: there is one screen, and events are written as they happen.
    let destination =
        DestinationArgs { output: args.destination.output.clone(), threads: NonZero::new(1) };
    let extension = destination.output.as_ref().and_then(|path| path.extension());
    let wants_svg =
        args.depth.is_some() || extension.is_some_and(|end| end.eq_ignore_ascii_case("svg"));
    let format = match args.format.or(wants_svg.then_some(Form::Svg)) {
        Some(Form::Svg) => return draw(args, Session::open_raw(&destination)?),
        Some(Form::Text) => Some(Format::Text),
        Some(Form::Line) => Some(Format::Line),
        Some(Form::Json) => Some(Format::Json),
        None => None,
    };
    let layout = Layout { paragraphs: true, ..Layout::default() };
    let session = Session::open(&OutputArgs { format, destination }, layout)?;

    session.each_puzzle(&args.input, Pace::OneByOne, |puzzle, page| {
        let mut watch = args.watch(puzzle);
        page.separate();
        match session.format() {
            Format::Text => animation::show(&session, page, &mut watch, args.speed),
            Format::Json => list_json(page, &mut watch),
            _ => list(page, &mut watch),
        }
        page.raise(watch.status());
    })?;
    session.finish()
}

impl Args {
    fn watch(&self, puzzle: Puzzle) -> Watch {
        let backtracker = Backtracker::new(Method::Tables).with_try_limit(self.limit);
        Watch::new(puzzle.board(), backtracker.trace(&puzzle.board().clues()), self.all)
    }
}

fn list(page: &mut Page, watch: &mut Watch) {
    while let Some(event) = watch.next() {
        page.write(|out| write_event(out, event, watch));
    }
    if watch.verdict() != "solved" {
        page.write(|out| writeln!(out, "{}", watch.verdict()));
    }
    let work = watch.work();
    page.write(|out| writeln!(out, "{} tries, {} undos", work.tries, work.undos));
}

fn write_event(out: &mut Vec<u8>, event: Event, watch: &Watch) -> io::Result<()> {
    match event {
        Event::Try { cell, digit, blocker: None } => writeln!(out, "try {cell} {digit}"),
        Event::Try { cell, digit, blocker: Some(blocker) } => {
            writeln!(out, "try {cell} {digit} blocked by {blocker}")
        }
        Event::Place { cell, digit } => writeln!(out, "place {cell} {digit}"),
        Event::Undo { cell, digit } => writeln!(out, "undo {cell} {digit}"),
        Event::Solved => writeln!(out, "solved {}", watch.grid()),
        _ => Ok(()),
    }
}

fn list_json(page: &mut Page, watch: &mut Watch) {
    let mut write = |object: Value| page.write(|out| writeln!(out, "{object}"));
    while let Some(event) = watch.next() {
        let (name, cell, digit, blocker) = match event {
            Event::Try { cell, digit, blocker } => ("try", cell, digit, Some(blocker)),
            Event::Place { cell, digit } => ("place", cell, digit, None),
            Event::Undo { cell, digit } => ("undo", cell, digit, None),
            Event::Solved => {
                write(json!({ "event": "solved", "solution": watch.grid().to_string() }));
                continue;
            }
            _ => continue,
        };
        let mut object = json!({ "event": name, "cell": cell.to_string(), "digit": digit.get() });
        if let Some(blocker) = blocker {
            object["blocker"] = blocker.map(|cell| cell.to_string()).into();
        }
        write(object);
    }
    let work = watch.work();
    write(json!({
        "event": "end",
        "status": watch.verdict(),
        "solutions": watch.solutions(),
        "tries": work.tries,
        "placements": work.placements,
        "undos": work.undos,
    }));
}

fn draw(args: &Args, session: Session) -> Result<Status> {
    let (levels, branches) =
        args.depth.map_or((LEVELS, SCREEN_BRANCHES), |depth| (depth.into(), MOST_BRANCHES));
    let (has_drawn, has_warned) = (AtomicBool::new(false), AtomicBool::new(false));
    session.each_puzzle(&args.input, Pace::OneByOne, |puzzle, page| {
        if !has_drawn.swap(true, Relaxed) {
            let mut watch = args.watch(puzzle);
            page.write(|out| {
                out.write_all(search_tree_svg(&mut watch, levels, branches).as_bytes())
            });
            page.tell(Message::plain(watch.conclusion()));
            page.raise(watch.status());
        } else if !has_warned.swap(true, Relaxed) {
            page.tell(Message::warning("an SVG holds one tree, so only the first puzzle is drawn"));
        }
    })?;
    // Without `finish`, an old picture is not replaced by an empty file.
    if has_drawn.into_inner() { session.finish() } else { Ok(Status::Failed) }
}
