//! `ninefold canon`

use std::{
    collections::HashSet,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use anyhow::Result;
use ninefold::{Grid, canon};
use parking_lot::Mutex;

use crate::{
    runner::{InputArgs, OutputArgs, Status},
    shared::rewrite,
    terminal::{message::Message, prose::counted},
};

const EXAMPLES: &str = "\
Examples:
  ninefold canon puzzle.txt
  ninefold canon a.txt b.txt --dedup -o distinct.txt
  ninefold canon data.csv --dedup --format csv    # your own rows, less the duplicates";

/// Give the canonical form, which equivalent puzzles share
///
/// It is the minimal lexicographic form: of all the puzzles that `shuffle` can make from this one,
/// the least in reading order, a blank being less than 1.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Leave out each puzzle that is equivalent to an earlier one
    #[arg(long, alias = "unique")]
    dedup: bool,

    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let session = rewrite::open(&args.output, &["canon", "status"])?;
    let (seen, dropped) = (Mutex::new(HashSet::new()), AtomicU64::new(0));
    let is_new = |form: &Grid| {
        let is_new = seen.lock().insert(*form);
        dropped.fetch_add((!is_new).into(), Relaxed);
        is_new
    };
    let forms = |grids: &[Grid]| grids.iter().map(|grid| Ok(canon(grid))).collect();
    rewrite::each(&session, &args.input, forms, if args.dedup { Some(&is_new) } else { None })?;
    if let dropped @ 1.. = dropped.into_inner() {
        let duplicates = counted(dropped, "duplicate", "duplicates");
        session.tell(&Message::note(format!("left out {duplicates}")));
    }
    session.finish()
}
