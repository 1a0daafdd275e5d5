//! `ninefold canon`

use std::{
    collections::HashSet,
    mem,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use anyhow::Result;
use ninefold::{Grid, canon};
use parking_lot::Mutex;

use crate::{
    runner::{InputArgs, JobSize, OutputArgs, Status, hide_variants},
    shared::{
        converter::{self, Converter},
        rewrite,
    },
    terminal::{message::Message, prose::counted},
};

const EXAMPLES: &str = "\
Examples:
  ninefold canon puzzle.txt
  ninefold canon a.txt b.txt --dedup -o distinct.txt
  ninefold canon book.txt --dedup --originals | ninefold print -o book.pdf
  ninefold canon data.csv --dedup --originals --format csv    # your own rows, less the duplicates";

/// Give the canonical form, which equivalent puzzles share
///
/// It is the minimal lexicographic form: of all the puzzles that `shuffle` can make from this one,
/// the least in reading order, a blank being less than 1.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_args = hide_variants)]
pub struct Args {
    /// Leave out each puzzle that is equivalent to an earlier one
    #[arg(long, alias = "unique")]
    dedup: bool,

    /// With --dedup, write the puzzles that stay as they came, and not their canonical forms
    #[arg(long, requires = "dedup")]
    originals: bool,

    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let session = match args.originals {
        true => converter::open(&args.output)?,
        false => rewrite::open(&args.output, &["canon", "status"])?,
    };
    let (seen, dropped) = (Mutex::new(HashSet::new()), AtomicU64::new(0));
    let is_new = |form: &Grid| {
        let is_new = seen.lock().insert(*form);
        dropped.fetch_add((!is_new).into(), Relaxed);
        is_new
    };
    let converter = Converter::new(&session);
    session.each_chunk(&args.input, JobSize::Adaptive, |chunk, writer| {
        let mut has_flushed = false;
        chunk.ask(
            writer,
            |grids| grids.iter().map(|grid| Some(canon(grid))).collect(),
            |sukakus| vec![None; sukakus.len()],
            |puzzle, form, writer| {
                // After a flush no earlier chunk is running, so the forms are seen in input order.
                if args.dedup && !mem::replace(&mut has_flushed, true) {
                    writer.flush();
                }
                match (form, args.originals) {
                    (Some(form), _) if args.dedup && !is_new(form) => {}
                    (Some(_), true) => converter.write(puzzle, puzzle.board(), writer),
                    (None, true) => writer
                        .refuse(puzzle.record, &"it is set in pencil marks; this needs givens"),
                    (_, false) => rewrite::emit(&session, puzzle, form.map(Ok), writer),
                }
            },
        );
    })?;
    converter.finish();
    if let dropped @ 1.. = dropped.into_inner() {
        let duplicates = counted(dropped, "duplicate", "duplicates");
        session.tell(&Message::note(format!("left out {duplicates}")));
    }
    session.finish()
}
