//! The time of `ninefold verify` as a ratio to that of `ninefold solve`, on the same puzzles, and
//! the same for the library's batch calls.

use std::{
    fs::File,
    hint::black_box,
    io::{BufWriter, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use ninefold::{Grid, Solver, Verdict};
use ninefold_bench::{best_of_interleaved, read_corpus, timed};

/// Times `verify` against `solve`, on answers that are all right and all wrong in every blank
#[derive(Parser)]
struct Args {
    /// The release build of the command
    binary: PathBuf,
    /// Puzzles, each with one solution
    corpus: PathBuf,
    /// They are repeated up to this many
    #[arg(long, default_value_t = 1_000_000)]
    lines: usize,
    #[arg(long, default_value = "1")]
    threads: String,
    /// Each time is the best of this many
    #[arg(long, default_value_t = 3)]
    rounds: usize,
}

/// The solution with the next digit in each blank. That gives the longest lines short of changing givens.
fn spoiled(puzzle: &Grid, solution: &Grid) -> Grid {
    let mut values = *solution.values();
    let blanks = values.iter_mut().zip(puzzle.values()).filter(|(_, given)| **given == 0);
    blanks.for_each(|(value, _)| *value = *value % 9 + 1);
    Grid::from_values(values).expect("they are digits")
}

fn main() -> Result<()> {
    let args = Args::parse();
    let (folder, puzzles) = (tempfile::tempdir()?, read_corpus(&args.corpus)?);
    let solutions = ninefold::solve_many(&puzzles).into_iter().map(|outcome| outcome.unique());
    let right: Vec<Grid> = solutions.collect::<Option<_>>().context("a puzzle is not unique")?;
    let wrong: Vec<Grid> = puzzles.iter().zip(&right).map(|(a, b)| spoiled(a, b)).collect();

    let write = |name: &str, header: &str, line: &dyn Fn(usize) -> String| -> Result<()> {
        let lines: Vec<String> = (0..puzzles.len()).map(line).collect();
        let mut file = BufWriter::new(File::create(folder.path().join(name))?);
        file.write_all(header.as_bytes())?;
        lines.iter().cycle().take(args.lines).try_for_each(|line| writeln!(file, "{line}"))?;
        // Otherwise the disk would still be busy while the command is timed.
        Ok(file.into_inner()?.sync_all()?)
    };
    write("puzzles.txt", "", &|at| puzzles[at].to_string())?;
    for (name, answers) in [("right", &right), ("wrong", &wrong)] {
        write(&format!("{name}.txt"), "", &|at| answers[at].to_string())?;
        write(&format!("{name}.csv"), "puzzle,prediction\n", &|at| {
            format!("{},{}", puzzles[at], answers[at])
        })?;
        write(&format!("{name}.jsonl"), "", &|at| {
            format!(r#"{{"puzzle":"{}","prediction":"{}"}}"#, puzzles[at], answers[at])
        })?;
    }

    let binary = args.binary.canonicalize()?;
    let command = |words: &str| command(&binary, folder.path(), words, &args.threads);
    println!("{} puzzles, threads: {}\n", args.lines, args.threads);
    println!("| Input, output | `solve`, s | All right | All wrong |\n|---|--:|--:|--:|");
    for (name, input, answers, format) in [
        ("two files, lines", "puzzles.txt", "--answers KIND.txt", "line"),
        ("CSV, lines", "KIND.csv", "--answer-column prediction", "line"),
        ("CSV, CSV", "KIND.csv", "--answer-column prediction", "csv"),
        ("JSON Lines, JSON", "KIND.jsonl", "--answer-column prediction", "json"),
    ] {
        let verify = |kind| format!("verify {input} {answers}").replace("KIND", kind);
        for kind in ["right", "wrong"] {
            let output = String::from_utf8(command(&verify(kind)).output()?.stdout)?;
            let count = output.lines().filter(|line| line.starts_with(kind)).count();
            ensure!(count == args.lines, "{name}: {count} answers are {kind}");
        }
        let rivals =
            [format!("solve {input}").replace("KIND", "right"), verify("right"), verify("wrong")];
        let best = best_of_interleaved(args.rounds, rivals.len(), |rival| {
            let mut command = command(&format!("{} --format {format}", rivals[rival]));
            let (status, seconds) = timed(|| command.stdout(Stdio::null()).status());
            ensure!(status?.code() == Some(i32::from(rival == 2)), "{command:?} failed");
            Ok(seconds)
        })?;
        print_row(name, &best);
    }
    time_library([puzzles, right, wrong], &args)
}

fn time_library(grids: [Vec<Grid>; 3], args: &Args) -> Result<()> {
    let grids = grids.map(|it| it.into_iter().cycle().take(args.lines).collect::<Vec<_>>());
    let solver = Solver::new();
    let best = best_of_interleaved(args.rounds, grids.len(), |rival| {
        if rival == 0 {
            return Ok(timed(|| black_box(solver.solve_many(&grids[0]))).1);
        }
        let (verdicts, seconds) = timed(|| solver.verify_many(&grids[0], &grids[rival]));
        ensure!(
            verdicts.iter().all(|&it| (it == Verdict::Right) == (rival == 1)),
            "a wrong verdict"
        );
        Ok(seconds)
    })?;
    print_row("Rust's `verify_many`, on one thread", &best);
    Ok(())
}

fn print_row(name: &str, seconds: &[f64]) {
    let (solve, right, wrong) = (seconds[0], seconds[1], seconds[2]);
    println!("| {name} | {solve:.2} | {:.2}× | {:.2}× |", right / solve, wrong / solve);
}

fn command(binary: &Path, folder: &Path, words: &str, threads: &str) -> Command {
    let mut command = Command::new(binary);
    // With a terminal there, the progress bar would be timed too.
    command.args(words.split(' ')).args(["--threads", threads]).stderr(Stdio::null());
    command.current_dir(folder);
    command
}
