//! `ninefold trace`

mod animation;
mod events;

use std::{
    io::{self, Write},
    num::NonZero,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use anyhow::Result;
use ninefold::textbook::{Backtracker, Event, Method, Work};
use ninefold_formats::search_tree_svg;

use crate::{
    runner::{
        DestinationArgs, Format, InputArgs, InputPuzzle, JobSize, JsonObject, Layout, OutputArgs,
        Session, Status, Writer, hide_variants, values,
    },
    terminal::message::Message,
};
use events::Events;

const EXAMPLES: &str = "\
Examples:
  ninefold trace puzzle.txt                     # space pauses, n steps, q skips to the end
  ninefold trace puzzle.txt --speed 3
  ninefold trace puzzle.txt --method fewest
  ninefold trace puzzle.txt | head
  ninefold trace puzzle.txt -o tree.svg --depth 5";

/// Unless `--depth` is given, a tree has as many of these levels as fit a screen's width.
const LEVELS: usize = 12;
const SCREEN_BRANCHES: usize = 32;
const MOST_BRANCHES: usize = 500;

const METHODS: [(&str, Method); 3] =
    [("scan", Method::Scan), ("tables", Method::Tables), ("fewest", Method::Fewest)];

/// Watch textbook backtracking solve a puzzle, try by try
///
/// The search takes the blank cells in reading order, tries the digits 1 to 9 in each, and undoes
/// a digit that leads nowhere. A terminal shows it moving. In a pipe or a file each event is a
/// line, such as `try r1c4 1 blocked by r1c3`, `place r1c4 2` or `undo r1c4 2`, and the last line
/// gives the tries and undos made.
///
/// With --method fewest it takes the blank with the fewest candidates, and tries only those.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_args = hide_variants, mut_arg("threads", |arg| arg.hide(true)))]
pub struct Args {
    /// How to search; scan and tables make the same tries
    #[arg(long, default_value = "tables", ignore_case = true)]
    #[arg(value_parser = values::one_of(METHODS))]
    method: Method,

    /// Go on past the first solution, to the end of the search
    #[arg(long)]
    all: bool,

    /// Give up after this many tries
    #[arg(long, value_name = "N", default_value = "10000000", value_parser = values::limit)]
    #[arg(alias = "try-limit")]
    limit: u64,

    /// On a terminal, show this many events a second [default: slowly at first, then ever faster]
    #[arg(long, value_name = "N", value_parser = values::limit)]
    speed: Option<u64>,

    /// In SVG, draw this many levels of the tree, up to 500 branches across [default: what fits a screen]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=81))]
    depth: Option<u8>,

    #[command(flatten)]
    input: InputArgs,

    /// How to show the search
    #[arg(short, long, value_enum, ignore_case = true, help_heading = "Output")]
    format: Option<TraceFormat>,
    #[command(flatten)]
    destination: DestinationArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum TraceFormat {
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
    let format = match args.format.or(wants_svg.then_some(TraceFormat::Svg)) {
        Some(TraceFormat::Svg) => return draw(args, Session::open_raw(&destination)?),
        Some(TraceFormat::Text) => Some(Format::Text),
        Some(TraceFormat::Line) => Some(Format::Line),
        Some(TraceFormat::Json) => Some(Format::Json),
        None => None,
    };
    let layout = Layout { paragraphs: true, ..Layout::default() };
    let session = Session::open(&OutputArgs { format, destination }, layout)?;

    session.each_puzzle(&args.input, JobSize::One, |puzzle, writer| {
        let mut events = args.events(puzzle);
        writer.separate();
        match session.format() {
            Format::Text => animation::show(&session, writer, &mut events, args.speed),
            Format::Json => list_json(writer, puzzle, &mut events),
            _ => list(writer, &mut events),
        }
        writer.raise(events.status());
    })?;
    session.finish()
}

impl Args {
    fn events(&self, puzzle: InputPuzzle) -> Events {
        let backtracker = Backtracker::new(self.method).with_try_limit(self.limit);
        Events::new(puzzle.board(), backtracker.trace(&puzzle.board().clues()), self.all)
    }
}

fn list(writer: &mut Writer, events: &mut Events) {
    while let Some(event) = events.next() {
        writer.write(|out| write_event(out, event, events));
    }
    if events.verdict() != "solved" {
        writer.write(|out| writeln!(out, "{}", events.verdict()));
    }
    let work = events.work();
    writer.write(|out| writeln!(out, "{} tries, {} undos", work.tries, work.undos));
}

fn write_event(out: &mut Vec<u8>, event: Event, events: &Events) -> io::Result<()> {
    match event {
        Event::Try { cell, digit, blocker: None } => writeln!(out, "try {cell} {digit}"),
        Event::Try { cell, digit, blocker: Some(blocker) } => {
            writeln!(out, "try {cell} {digit} blocked by {blocker}")
        }
        Event::Place { cell, digit } => writeln!(out, "place {cell} {digit}"),
        Event::Undo { cell, digit } => writeln!(out, "undo {cell} {digit}"),
        Event::Solved => writeln!(out, "solved {}", events.grid()),
        _ => Ok(()),
    }
}

fn list_json(writer: &mut Writer, puzzle: InputPuzzle, events: &mut Events) {
    while let Some(event) = events.next() {
        let (name, cell, digit, blocker) = match event {
            Event::Try { cell, digit, blocker } => ("try", cell, digit, Some(blocker)),
            Event::Place { cell, digit } => ("place", cell, digit, None),
            Event::Undo { cell, digit } => ("undo", cell, digit, None),
            Event::Solved => {
                write_json(writer, "solved", |object| {
                    _ = object.grid("solution", Some(events.grid()))
                });
                continue;
            }
            _ => continue,
        };
        write_json(writer, name, |object| {
            object.member("cell", format_args!("{cell}")).member("digit", digit.get());
            if let Some(blocker) = blocker {
                object.member("blocker", blocker.map(|cell| cell.to_string()));
            }
        });
    }
    let Work { tries, placements, undos, guesses, .. } = events.work();
    write_json(writer, "end", |object| {
        object.member("status", events.verdict()).member("solutions", events.solutions);
        object.member("tries", tries).member("placements", placements).member("undos", undos);
        object.member("guesses", guesses).other(puzzle.record);
    });
}

fn write_json(writer: &mut Writer, event: &str, fill: impl FnOnce(&mut JsonObject)) {
    writer.write(|out| JsonObject::write(out, |object| fill(object.member("event", event))));
}

fn draw(args: &Args, session: Session) -> Result<Status> {
    let (levels, branches) =
        args.depth.map_or((LEVELS, SCREEN_BRANCHES), |depth| (depth.into(), MOST_BRANCHES));
    let (has_drawn, has_warned) = (AtomicBool::new(false), AtomicBool::new(false));
    session.each_puzzle(&args.input, JobSize::One, |puzzle, writer| {
        if !has_drawn.swap(true, Relaxed) {
            let mut events = args.events(puzzle);
            writer.write(|out| {
                out.write_all(search_tree_svg(&mut events, levels, branches).as_bytes())
            });
            writer.tell(Message::plain(events.conclusion()));
            writer.raise(events.status());
        } else if !has_warned.swap(true, Relaxed) {
            writer
                .tell(Message::warning("an SVG holds one tree, so only the first puzzle is drawn"));
        }
    })?;
    // Without `finish`, an old picture is not replaced by an empty file.
    if has_drawn.into_inner() { session.finish() } else { Ok(Status::Failed) }
}
