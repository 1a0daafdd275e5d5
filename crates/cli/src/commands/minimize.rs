//! `ninefold minimize`

use anyhow::Result;
use ninefold::{Grid, Symmetry};

use crate::{
    runner::{InputArgs, OutputArgs, Status},
    shared::{options, rewrite},
};

const EXAMPLES: &str = "\
Examples:
  ninefold minimize puzzle.txt
  ninefold minimize puzzles.txt --symmetry half-turn --seed 7";

/// Take out the givens that a puzzle can do without
///
/// Givens go until none can go without letting in a second solution. In a pipe or a file, each
/// puzzle gives one line: the smaller puzzle, or `unsolvable` or `multiple`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Take givens out in groups, so that a puzzle with this symmetry keeps it
    #[arg(long, default_value_t, value_parser = options::symmetries(), ignore_case = true)]
    symmetry: Symmetry,

    /// Picks among a puzzle's minimal forms, which need not be of one size
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let session = rewrite::open(&args.output, &["minimal", "status"])?;
    let minimize = |grids: &[Grid]| session.solver.minimize_many(grids, args.symmetry, args.seed);
    rewrite::each(&session, &args.input, minimize, None)?;
    session.finish()
}
