//! Times ninefold beside other solvers, in memory, on one thread, and verifies every answer.

mod chart;
mod solvers;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use ninefold::{Grid, InstructionSet};
use ninefold_bench::{best_of_interleaved, read_corpus, warn_unless_peer_is_native};

use chart::Row;
use solvers::{Answers, Rival, Task};

/// Times ninefold beside other solvers. A corpus of proper puzzles is solved and proved unique; one
/// with several solutions is counted to 2, and then in full.
#[derive(Parser)]
struct Args {
    /// Files of puzzles, one a line
    #[arg(required = true)]
    corpora: Vec<PathBuf>,
    /// A solver in a shared library, called once a puzzle:
    /// `size_t f(const char *puzzle, size_t limit, uint32_t flags, char *solution, size_t *guesses)`
    #[arg(long, value_name = "NAME=PATH:SYMBOL")]
    library: Vec<String>,
    /// A solver in a shared library, called once a corpus, with digits as numbers:
    /// `void f(const uint8_t *puzzles, size_t n, uint32_t limit, uint8_t *solutions, uint32_t *counts)`
    #[arg(long, value_name = "NAME=PATH:SYMBOL")]
    batch_library: Vec<String>,
    /// A solver as a shell command that reads puzzles and prints solutions, a line each.
    /// Its time includes that reading and printing
    #[arg(long, value_name = "NAME=COMMAND")]
    command: Vec<String>,
    /// The instruction sets to time [default: all that the CPU has]
    #[arg(long, value_delimiter = ',')]
    simd: Vec<InstructionSet>,
    /// Time a random equivalent of each puzzle, made from this seed
    #[arg(long, value_name = "SEED")]
    shuffle: Option<u64>,
    /// Time at most this many puzzles of each corpus, evenly spaced
    #[arg(long, value_name = "N")]
    sample: Option<usize>,
    /// The turns that each solver takes; its best counts
    #[arg(long, default_value_t = 5)]
    rounds: usize,
    /// Draw the ratios in this SVG file
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
}

fn main() -> Result<()> {
    let args = Args::parse();
    warn_unless_peer_is_native();
    let rivals = rivals(&args)?;
    let names: Vec<&str> = rivals.iter().map(|rival| rival.name.as_str()).collect();
    println!("Microseconds a puzzle, and how many times as fast as the fastest peer.\n");
    println!("| Set | {} |\n|---|{}", names.join(" | "), "--:|".repeat(names.len()));

    let mut rows = Vec::new();
    for path in &args.corpora {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let puzzles = puzzles(read_corpus(path)?, &args);
        let tasks = if ninefold::solve_many(&puzzles).iter().all(|it| it.unique().is_some()) {
            vec![(name.to_string(), Task::Solve)]
        } else {
            vec![
                (format!("{name} (limit 2)"), Task::Count { limit: 2 }),
                (format!("{name} (count all)"), Task::Count { limit: u32::MAX }),
            ]
        };
        for (name, task) in tasks {
            let row = measure(name, &rivals, &puzzles, task, args.rounds)?;
            print_row(&row, &rivals);
            rows.push(row);
        }
    }
    if let Some(path) = &args.chart {
        fs::write(path, chart::draw(&rivals, &rows))?;
    }
    Ok(())
}

fn rivals(args: &Args) -> Result<Vec<Rival>> {
    let mut sets = args.simd.clone();
    if sets.is_empty() {
        sets.extend(InstructionSet::available());
    }
    let mut rivals = vec![Ok(Rival::sudoku_crate())];
    rivals.extend(args.library.iter().map(|spec| Rival::library(spec)));
    rivals.extend(args.batch_library.iter().map(|spec| Rival::batch_library(spec)));
    rivals.extend(args.command.iter().map(|spec| Rival::command(spec)));
    rivals.extend(sets.iter().map(|&set| Rival::batch(set)));
    rivals.push(Rival::one_a_call(sets[0]));
    rivals.into_iter().collect()
}

fn puzzles(corpus: Vec<Grid>, args: &Args) -> Vec<Grid> {
    let step = args.sample.map_or(1, |most| corpus.len().div_ceil(most.max(1)));
    let shuffle = |puzzle| args.shuffle.map_or(puzzle, |seed| ninefold::shuffle(&puzzle, seed));
    corpus.into_iter().step_by(step).map(shuffle).collect()
}

fn measure(
    name: String,
    rivals: &[Rival],
    puzzles: &[Grid],
    task: Task,
    rounds: usize,
) -> Result<Row> {
    // The first rival shares no code with ninefold, and every other has to agree with it.
    let mut expected = None;
    let seconds = best_of_interleaved(rounds, rivals.len(), |index| {
        let rival = &rivals[index];
        let Some((answers, seconds)) = rival.run(puzzles, task)? else { return Ok(f64::INFINITY) };
        if let Answers::Solutions(solutions) = &answers {
            let solved = |(solution, puzzle): (&Option<Grid>, _)| {
                solution.is_some_and(|it| it.solves(puzzle))
            };
            ensure!(
                solutions.iter().zip(puzzles).all(solved),
                "{} gave a wrong solution",
                rival.name
            );
        }
        ensure!(*expected.get_or_insert(answers.clone()) == answers, "{} disagrees", rival.name);
        Ok(seconds)
    })
    .with_context(|| name.clone())?;
    let micros = |seconds: &f64| seconds.is_finite().then(|| seconds * 1e6 / puzzles.len() as f64);
    let micros: Vec<_> = seconds.iter().map(micros).collect();
    let peers = rivals.iter().zip(&micros).filter(|(rival, _)| !rival.is_ours);
    let fastest_peer = peers.filter_map(|(_, &micros)| micros).fold(f64::INFINITY, f64::min);
    Ok(Row { name, micros, fastest_peer })
}

fn print_row(row: &Row, rivals: &[Rival]) {
    print!("| {} |", row.name);
    for (rival, micros) in rivals.iter().zip(&row.micros) {
        let Some(micros) = micros else {
            print!(" |");
            continue;
        };
        let decimals = (2.0 - micros.log10().floor()).max(0.0) as usize;
        print!(" {micros:.decimals$}");
        if rival.is_ours {
            print!(" (**{:.1}×**)", row.fastest_peer / micros);
        }
        print!(" |");
    }
    println!();
}
