//! What the whole command costs beyond the engine: time, memory, and the gain from a second thread.

use std::{
    fs::{self, File},
    hint::black_box,
    io::{BufRead, BufReader, BufWriter, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use ninefold::{Grid, Solver};
use ninefold_bench::{best_of_interleaved, read_corpus, timed};

/// The hard corpus is repeated up to this many lines, so that starting the process does not count.
const HARD_LINES: usize = 200_000;
/// The large count: the empty board, up to this limit.
const LIMIT: &str = "20000000";

/// Times the `ninefold` command against the library's batch call, in one run
#[derive(Parser)]
struct Args {
    /// The release build of the command
    binary: PathBuf,
    /// Easy puzzles, each with one solution
    easy: PathBuf,
    /// Hard puzzles, each with one solution
    hard: PathBuf,
    /// The easy puzzles are repeated up to this many lines
    #[arg(long, default_value_t = 5_000_000)]
    lines: usize,
    /// Each time is the best of this many
    #[arg(long, default_value_t = 5)]
    rounds: usize,
}

/// A corpus, repeated to some length.
struct Workload {
    puzzles: Vec<Grid>,
    solutions: Vec<Grid>,
    lines: usize,
}

impl Workload {
    fn new(path: &Path, lines: usize) -> Result<Self> {
        let puzzles = read_corpus(path)?;
        let solutions = ninefold::solve_many(&puzzles).into_iter().map(|outcome| outcome.unique());
        let solutions = solutions.collect::<Option<_>>().context("a puzzle is not unique")?;
        Ok(Self { puzzles, solutions, lines })
    }

    fn rows(&self) -> impl Iterator<Item = (&Grid, &Grid)> {
        self.puzzles.iter().zip(&self.solutions).cycle().take(self.lines)
    }

    /// Writes one puzzle a line or, as the common data sets have it, a table with the solutions.
    fn write(&self, path: PathBuf, as_csv: bool) -> Result<PathBuf> {
        let mut file = BufWriter::new(File::create(&path)?);
        file.write_all(if as_csv { b"puzzle,solution\n" } else { b"" })?;
        for (puzzle, solution) in self.rows() {
            match as_csv {
                true => writeln!(file, "{},{solution}", puzzle.to_string().replace('.', "0"))?,
                false => writeln!(file, "{puzzle}")?,
            }
        }
        // Otherwise the disk would still be busy while the command is timed.
        file.into_inner()?.sync_all()?;
        Ok(path)
    }

    /// The library's time for as many puzzles, in memory and on one thread.
    fn engine_seconds(&self, solver: &Solver) -> f64 {
        let sizes = (0..self.lines).step_by(self.puzzles.len()).map(|done| self.lines - done);
        let batches = sizes.map(|left| &self.puzzles[..left.min(self.puzzles.len())]);
        timed(|| batches.for_each(|batch| drop(black_box(solver.solve_many(batch))))).1
    }

    /// Checks every line that `command` writes.
    fn verify(&self, mut command: Command) -> Result<()> {
        let mut child = command.stdout(Stdio::piped()).spawn()?;
        let mut lines = BufReader::new(child.stdout.take().context("no output")?).lines();
        for (puzzle, solution) in self.rows() {
            let line = lines.next().context("too few lines")??;
            ensure!(line.as_bytes() == solution.to_ascii(), "{puzzle} gave {line}");
        }
        ensure!(lines.next().is_none() && child.wait()?.success(), "{command:?} ended badly");
        Ok(())
    }
}

fn seconds(mut command: Command) -> Result<f64> {
    let (status, seconds) = timed(|| command.status());
    ensure!(status?.success(), "{command:?} failed");
    Ok(seconds)
}

/// The most memory that `command` has held, in MiB, by the last of Linux's readings before it ends.
/// The figure from `wait4` would not do, as it starts from this process's own.
fn peak_memory(mut command: Command) -> Result<Option<f64>> {
    let mut child = command.spawn()?;
    let mut peak = None;
    while child.try_wait()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let field = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        peak = field.and_then(|kibibytes| kibibytes.trim().parse::<f64>().ok()).or(peak);
        thread::sleep(Duration::from_millis(1));
    }
    ensure!(child.wait()?.success(), "{command:?} failed");
    Ok(peak.map(|kibibytes| kibibytes / 1024.0))
}

fn main() -> Result<()> {
    let args = Args::parse();
    let folder = tempfile::tempdir()?;
    let easy = Workload::new(&args.easy, args.lines)?;
    let hard = Workload::new(&args.hard, HARD_LINES)?;
    let lines = easy.write(folder.path().join("easy.txt"), false)?;
    let table = easy.write(folder.path().join("easy.csv"), true)?;
    let hard_lines = hard.write(folder.path().join("hard.txt"), false)?;
    let empty = folder.path().join("empty.txt");
    fs::write(&empty, Grid::EMPTY.to_string())?;

    let solver = Solver::new();
    let command = |words: &[&str], input: &Path, threads: usize| {
        let mut command = Command::new(&args.binary);
        command.args(words).arg(input).args(["--threads", &threads.to_string()]);
        command.env("NINEFOLD_SIMD", solver.instruction_set().to_string());
        // With a terminal there, the progress bar would be timed too.
        command.stdout(Stdio::null()).stderr(Stdio::null());
        command
    };
    easy.verify(command(&["solve"], &lines, 1))?;
    easy.verify(command(&["solve"], &table, 1))?;
    hard.verify(command(&["solve"], &hard_lines, 2))?;

    let results = folder.path().join("results");
    let to_file = ["solve", "-o", results.to_str().context("an odd temporary folder")?];
    let cases: [(&str, &[&str], &Path); 5] = [
        ("lines", &["solve"], &lines),
        ("lines, written to a file", &to_file, &lines),
        ("CSV", &["solve"], &table),
        ("CSV, written to a file", &to_file, &table),
        ("CSV, written as CSV", &["solve", "--format", "csv"], &table),
    ];
    let best = best_of_interleaved(args.rounds, cases.len() + 1, |rival| {
        _ = fs::remove_file(&results);
        match cases.get(rival) {
            Some((_, words, input)) => seconds(command(words, input, 1)),
            None => Ok(easy.engine_seconds(&solver)),
        }
    })?;
    let engine = best[cases.len()];
    println!("{} easy puzzles on {}, one thread\n", args.lines, solver.instruction_set());
    println!("| Input | Seconds | Ratio to the library |\n|---|--:|--:|");
    println!("| in memory, by the library | {engine:.2} | 1.00 |");
    for ((name, ..), seconds) in cases.iter().zip(best) {
        println!("| {name} | {seconds:.2} | {:.2} |", seconds / engine);
    }

    println!("\n| Work | One thread, s | Two, s | Speed-up |\n|---|--:|--:|--:|");
    let count = ["count", "--limit", LIMIT];
    for (name, words, input) in [
        ("easy lines", &["solve"][..], &lines),
        ("hard lines", &["solve"], &hard_lines),
        ("one large count", &count, &empty),
    ] {
        let best =
            best_of_interleaved(args.rounds, 2, |more| seconds(command(words, input, 1 + more)))?;
        println!("| {name} | {:.2} | {:.2} | {:.2} |", best[0], best[1], best[0] / best[1]);
    }

    println!("\n| Peak memory, MiB | One thread | Two | Sixty-four |\n|---|--:|--:|--:|");
    for (name, words, input) in [
        ("lines", &["solve"][..], &lines),
        ("CSV, written as CSV", &["solve", "--format", "csv"], &table),
        ("one large count", &count, &empty),
        ("a list of ten million solutions", &["count", "--list", "--limit", "1e7"], &empty),
    ] {
        print!("| {name} |");
        for threads in [1, 2, 64] {
            let peak = peak_memory(command(words, input, threads))?;
            print!(" {} |", peak.map_or("unknown".into(), |peak| format!("{peak:.1}")));
        }
        println!();
    }
    Ok(())
}
