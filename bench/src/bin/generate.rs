//! The generator beside the `sudoku` crate and QQWing, on one thread, in one run.

use std::{
    hint::black_box,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use ninefold::{Generated, Grid, Level, Recipe, Solver};
use ninefold_bench::{best_of_interleaved, peer_sudoku, timed, warn_unless_peer_is_native};
use sudoku::{Sudoku, Symmetry};

/// Each level up to 7.5, QQWing's nearest to it, and how many of ours to make in a round.
///
/// QQWing's `easy` needs hidden singles, its `intermediate` pairs or locked candidates, and its
/// `expert` more. Its `simple`, naked singles alone, is far slower to make than `easy`.
const LEVELS: [(Level, &str, u64); 4] = [
    (Level::Easy, "easy", 20_000),
    (Level::Medium, "easy", 4_000),
    (Level::Hard, "intermediate", 1_000),
    (Level::Expert, "expert", 400),
];
const UNRATED: u64 = 20_000;
const SUDOKU_PUZZLES: usize = 2_000;
const QQWING_PUZZLES: usize = 40;

/// Times the generator against its peers, and prints a Markdown table.
#[derive(Parser)]
struct Args {
    /// The QQWing command. Without it, the levels are not measured
    #[arg(long, value_name = "COMMAND")]
    qqwing: Option<PathBuf>,

    /// Each time is the best of this many rounds
    #[arg(long, default_value_t = 5)]
    rounds: usize,
}

fn main() -> Result<()> {
    let args = Args::parse();
    warn_unless_peer_is_native();
    println!("Microseconds a puzzle on one thread, {}.\n", Solver::new().instruction_set());
    println!("| Puzzles | ninefold | Peer | Peer's time | Ratio |\n|---|--:|---|--:|--:|");
    let compare = |name: &str,
                   ours: &dyn Fn(u64) -> Result<f64>,
                   peer: &str,
                   theirs: &dyn Fn() -> Result<f64>| {
        let mut seed = 0;
        let best = best_of_interleaved(args.rounds, 2, |rival| {
            seed += 1;
            if rival == 0 { ours(seed) } else { theirs() }
        })?;
        let (ours, theirs) = (best[0] * 1e6, best[1] * 1e6);
        println!("| {name} | {ours:.1} | {peer} | {theirs:.0} | {:.1}× |", theirs / ours);
        anyhow::Ok(())
    };

    compare("minimal, unrated", &|seed| ninefold(seed, None, UNRATED), "`sudoku`", &sudoku)?;
    let Some(command) = &args.qqwing else { return Ok(()) };
    for (level, nearest, count) in LEVELS {
        let (ours, theirs) =
            (|seed| ninefold(seed, Some(level), count), || qqwing(command, nearest));
        compare(level.name(), &ours, &format!("QQWing {nearest}"), &theirs)?;
    }
    Ok(())
}

/// Seconds a puzzle. The `sudoku` crate then checks a sample of them.
fn ninefold(seed: u64, level: Option<Level>, count: u64) -> Result<f64> {
    let recipe = level.into_iter().fold(Recipe::new(seed), Recipe::with_level);
    let puzzles = ninefold::Solver::new().generate(&recipe, 0..count)?;
    let (made, seconds) = timed(|| puzzles.collect::<Result<Vec<_>, _>>());
    let is_unique = |puzzle: &Grid| peer_sudoku(puzzle).is_uniquely_solvable();
    for Generated { puzzle, difficulty, .. } in made?.into_iter().step_by(20) {
        let is_needed = |cell| {
            let mut fewer = puzzle;
            fewer.set(cell, None);
            !is_unique(&fewer)
        };
        ensure!(is_unique(&puzzle), "{puzzle} lacks one solution");
        ensure!(difficulty.map(|it| it.level()) == level, "{puzzle} is of another level");
        let is_minimal = || puzzle.filled().iter().all(is_needed);
        ensure!(level == Some(Level::Easy) || is_minimal(), "{puzzle} is not minimal");
    }
    Ok(seconds / count as f64)
}

fn sudoku() -> Result<f64> {
    let make = |_| _ = black_box(Sudoku::generate_with_symmetry(Symmetry::None));
    Ok(timed(|| (0..SUDOKU_PUZZLES).for_each(make)).1 / SUDOKU_PUZZLES as f64)
}

fn qqwing(command: &Path, difficulty: &str) -> Result<f64> {
    let count = QQWING_PUZZLES.to_string();
    let args = ["--generate", &count, "--difficulty", difficulty, "--one-line"];
    let (output, seconds) = timed(|| Command::new(command).args(args).output());
    let output = output.with_context(|| format!("running {}", command.display()))?;
    let text = String::from_utf8(output.stdout)?;
    let puzzles = text.lines().filter(|line| line.parse::<Grid>().is_ok()).count();
    ensure!(puzzles == QQWING_PUZZLES, "{} gave {puzzles} puzzles", command.display());
    Ok(seconds / QQWING_PUZZLES as f64)
}
