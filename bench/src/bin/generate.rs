//! The generator beside the `sudoku` crate, QQWing and Simon Tatham's Solo, on one thread, in one run.

use std::{
    hint::black_box,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use ninefold::{
    Generated, Grid, Level, Recipe, Solver,
    variant::{Kind, Outcome, RuleName},
};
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

/// A size, a rule and a level; Solo's nearest parameters; and how many Solo makes in a round.
type Row = (usize, Option<RuleName>, Option<Level>, &'static str, u64);

/// Solo's Trivial (`dt`) takes hidden singles in boxes, its Basic (`db`) all singles, and its
/// Intermediate (`di`) locked candidates. Its killers may always need cage sums across a house.
const KINDS: [Row; 16] = {
    use {Level::*, RuleName::*};
    [
        (4, None, Some(Medium), "2x2dt", 3000),
        (6, None, Some(Easy), "2x3dt", 2000),
        (6, None, Some(Medium), "2x3db", 400),
        (12, None, Some(Medium), "3x4db", 100),
        (12, None, Some(Hard), "3x4di", 40),
        (16, None, Some(Easy), "4x4dt", 40),
        (16, None, Some(Medium), "4x4db", 30),
        (16, None, Some(Hard), "4x4di", 12),
        (6, Some(Jigsaw), Some(Medium), "6jdb", 600),
        (9, Some(Jigsaw), Some(Medium), "9jdb", 40),
        (9, Some(Jigsaw), Some(Hard), "9jdi", 30),
        (6, Some(Killer), None, "2x3kdt", 1000),
        (6, Some(Killer), Some(Medium), "2x3kdb", 200),
        (9, Some(Killer), None, "3x3kdt", 100),
        (9, Some(Killer), Some(Medium), "3x3kdb", 60),
        (9, Some(Killer), Some(Hard), "3x3kdi", 20),
    ]
};

/// Times the generator against its peers, and prints a Markdown table.
#[derive(Parser)]
struct Args {
    /// The QQWing command. Without it, the levels are not measured
    #[arg(long, value_name = "COMMAND")]
    qqwing: Option<PathBuf>,

    /// Solo's command, which is `sgt-solo` in Debian. Without it, other sizes and rules are not measured
    #[arg(long, value_name = "COMMAND")]
    solo: Option<PathBuf>,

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
    if let Some(command) = &args.solo {
        for (side, rule, level, parameters, count) in KINDS {
            let words =
                rule.map(|it| format!(" {it}")).into_iter().chain(level.map(|it| format!(" {it}")));
            let name = format!("{side}×{side}{}", String::from_iter(words));
            let ours = |seed| variants(seed, side, rule, level, 10 * count);
            let theirs = || solo(command, parameters, count);
            compare(&name, &ours, &format!("Solo `{parameters}`"), &theirs)?;
        }
    }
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

/// Seconds a puzzle, with Solo's symmetry of givens. The general engine then checks a sample.
fn variants(
    seed: u64,
    side: usize,
    rule: Option<RuleName>,
    level: Option<Level>,
    count: u64,
) -> Result<f64> {
    let (solver, mut recipe) = (Solver::new(), Recipe::new(seed).with_levels(level));
    if rule != Some(RuleName::Killer) {
        recipe = recipe.with_symmetry(ninefold::Symmetry::HalfTurn);
    }
    let kind = rule.into_iter().fold(Kind::default().with_size(side), Kind::with_rule);
    let (sample, seconds) = timed(|| {
        let mut sample = Vec::new();
        for (index, made) in solver.generate_variant(&recipe, &kind, 0..count)?.enumerate() {
            sample.extend(Some(made?).filter(|_| index % 20 == 0));
        }
        anyhow::Ok(sample)
    });
    for made in sample? {
        let is_unique =
            solver.solve_variant(&made.puzzle) == Outcome::Unique(made.solution.clone());
        ensure!(is_unique, "{made:?} lacks one solution");
    }
    Ok(seconds / count as f64)
}

/// Seconds a puzzle, less the time that Solo takes to start.
fn solo(command: &Path, parameters: &str, count: u64) -> Result<f64> {
    let run = |count: u64, parameters| {
        let args = ["--generate", &count.to_string(), parameters];
        let (output, seconds) = timed(|| Command::new(command).args(args).output());
        let output = output.with_context(|| format!("running {}", command.display()))?;
        let puzzles = String::from_utf8(output.stdout)?.lines().count() as u64;
        ensure!(puzzles == count, "{} gave {puzzles} puzzles", command.display());
        Ok(seconds)
    };
    Ok((run(count, parameters)? - run(1, "2x2")?) / count as f64)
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
