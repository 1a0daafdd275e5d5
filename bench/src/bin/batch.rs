//! Times one call of `Solver::solve_many`: the yardstick of `python_batch.py`, which runs this.

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use ninefold::Solver;
use ninefold_bench::{read_corpus, timed};

/// Prints the seconds taken and the number of puzzles with one solution.
#[derive(Parser)]
struct Args {
    corpus: PathBuf,
    /// The corpus is repeated to make up this many puzzles.
    size: usize,
    threads: usize,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let puzzles: Vec<_> = read_corpus(&args.corpus)?.into_iter().cycle().take(args.size).collect();
    let solver = Solver::new().with_threads(args.threads);
    let (outcomes, seconds) = timed(|| solver.solve_many(&puzzles));
    println!("{seconds} {}", outcomes.iter().filter_map(|outcome| outcome.unique()).count());
    Ok(())
}
