//! Times one job of the library, in memory. `versus` and `python_batch.py` run this.
//!
//! It uses only what the first release has, so that it can be built on any release of the library.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::PathBuf,
};

use anyhow::Result;
use clap::{Parser, ValueEnum};
use ninefold::{Recipe, Solver};
use ninefold_bench::{read_corpus, timed};

/// Prints a hash of the answers, and then the seconds taken. `solve` first prints how many puzzles
/// have one solution.
#[derive(Parser)]
struct Args {
    job: Job,
    /// Puzzles, one a line
    corpus: PathBuf,
    /// Repeat or cut the corpus to this many puzzles
    #[arg(long)]
    size: Option<usize>,
    /// Clear the first clue of each puzzle
    #[arg(long)]
    drop_clue: bool,
    /// How far to count
    #[arg(long, default_value_t = u64::MAX)]
    limit: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

#[derive(Clone, ValueEnum)]
enum Job {
    Solve,
    /// Solve, one puzzle a call
    SolveEach,
    Count,
    Rate,
    /// Make as many unrated puzzles as the corpus has
    Generate,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let corpus = read_corpus(&args.corpus)?;
    let size = args.size.unwrap_or(corpus.len());
    let mut puzzles: Vec<_> = corpus.into_iter().cycle().take(size).collect();
    for puzzle in puzzles.iter_mut().filter(|_| args.drop_clue) {
        puzzle.filled().iter().take(1).for_each(|cell| puzzle.set(cell, None));
    }
    let solver = Solver::new().with_threads(args.threads);
    match args.job {
        Job::Solve => {
            let (outcomes, seconds) = timed(|| solver.solve_many(&puzzles));
            println!("{}", outcomes.iter().filter_map(|outcome| outcome.unique()).count());
            report((outcomes, seconds));
        }
        Job::SolveEach => report(timed(|| puzzles.iter().map(|it| solver.solve(it)).collect())),
        Job::Count => report(timed(|| solver.count_many(&puzzles, args.limit))),
        Job::Rate => report(timed(|| puzzles.iter().map(|it| solver.rate(it)).collect())),
        Job::Generate => {
            let made = solver.generate(&Recipe::new(1), 0..size as u64)?;
            report(timed(|| made.map(Result::ok).collect()));
        }
    }
    Ok(())
}

fn report<T: Hash>((answers, seconds): (Vec<T>, f64)) {
    let mut hasher = DefaultHasher::new();
    answers.hash(&mut hasher);
    println!("{:x} {seconds}", hasher.finish());
}
