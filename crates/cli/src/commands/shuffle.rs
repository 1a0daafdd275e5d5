//! `ninefold shuffle`

use anyhow::Result;
use ninefold::{Grid, shuffle};

use crate::{
    runner::{InputArgs, OutputArgs, Status},
    shared::{options, rewrite},
};

const EXAMPLES: &str = "\
Examples:
  ninefold shuffle puzzle.txt
  ninefold shuffle puzzles.txt --seed 7 -o disguised.txt";

/// Disguise puzzles as equivalent ones
///
/// Digits are renamed, rows and columns reordered, and the grid perhaps transposed. The logic stays
/// the same. The result depends only on the puzzle and the seed.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The number that decides the disguise [default: a new one, which is shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let session = rewrite::open(&args.output, &["shuffled", "status"])?;
    let seed = options::seed_or_random(args.seed);
    let disguise = |grids: &[Grid]| grids.iter().map(|grid| Ok(shuffle(grid, seed))).collect();
    rewrite::each(&session, &args.input, disguise, None)?;
    if args.seed.is_none() {
        options::tell_seed(&session, seed);
    }
    session.finish()
}
