//! Times the engine for variants and large grids beside its peers, and checks every answer.
//!
//! Each solver counts a puzzle's solutions up to 2. Times are the thread's processor time, from the
//! parsed puzzle to the verdict, so set-up counts. A quick puzzle gets the best of three runs.

mod cases;
mod peer;
mod plain_sat;

use std::{
    ops::ControlFlow::{Break, Continue},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use cases::{Case, Kind};
use clap::Parser;
use ninefold::{Solver, variant::Outcome};
use peer::Peer;
use rustix::time::{ClockId, clock_gettime};

/// Runs that take fewer milliseconds than this are repeated.
const QUICK: f64 = 20.0;

#[derive(Parser)]
struct Arguments {
    /// A folder of tab-separated files of puzzles, as docs/performance.md describes.
    data: PathBuf,
    /// A command that runs Interactive Sudoku Solver, such as `node iss.mjs FOLDER`.
    #[arg(long)]
    iss: Option<String>,
    /// A command that runs Large-Sudoku-Solver, and answers as iss.mjs does.
    #[arg(long)]
    large: Option<String>,
    /// Also run batsat on plain clauses, on the large grids.
    #[arg(long)]
    batsat: bool,
    /// Stop batsat after this many seconds on a puzzle, and count that as its time.
    #[arg(long, default_value_t = 20.0)]
    batsat_seconds: f64,
    /// Only these sets.
    #[arg(long, value_delimiter = ',')]
    sets: Vec<String>,
    /// Not these sets.
    #[arg(long, value_delimiter = ',')]
    skip: Vec<String>,
    /// Give the peers only every Nth puzzle of a set.
    #[arg(long, default_value = "1")]
    every: std::num::NonZeroUsize,
    /// Fail if a puzzle takes ninefold more seconds than this.
    #[arg(long, default_value_t = 120.0)]
    limit: f64,
}

fn milliseconds() -> f64 {
    let time = clock_gettime(ClockId::ThreadCPUTime);
    time.tv_sec as f64 * 1e3 + time.tv_nsec as f64 / 1e6
}

/// The time of a run that gives a count and its time, once the count has been checked.
fn best(who: &str, case: &Case, mut run: impl FnMut() -> Result<(usize, f64)>) -> Result<f64> {
    let mut best = f64::INFINITY;
    for _ in 0..3 {
        let (count, time) = run()?;
        ensure!(count == case.count, "{who} counts {count} solutions of {}", case.name);
        best = best.min(time);
        if best > QUICK {
            break;
        }
    }
    Ok(best)
}

fn ninefold(case: &Case, limit: f64) -> Result<(usize, f64)> {
    let start = milliseconds();
    let in_time = |_| if milliseconds() - start < limit * 1e3 { Continue(()) } else { Break(()) };
    let outcome = Solver::new().solve_variant_with(&case.puzzle, in_time);
    let time = milliseconds() - start;
    let Ok(outcome) = outcome else { anyhow::bail!("{} is undecided after {limit} s", case.name) };
    let is_right = outcome.solution().is_none_or(|it| case.puzzle.is_solved_by(it))
        && outcome.unique().is_none_or(|it| it.to_string() == case.solution);
    ensure!(is_right, "ninefold's solution of {} is wrong", case.name);
    let count = match outcome {
        Outcome::Unsolvable => 0,
        Outcome::Unique(_) => 1,
        Outcome::Multiple(_) => 2,
    };
    Ok((count, time))
}

/// A run that is stopped is given the benefit of the doubt.
fn batsat(case: &Case, limit: f64) -> Result<(usize, f64)> {
    let start = milliseconds();
    let count = plain_sat::count_to_two(&case.puzzle, move || milliseconds() - start > limit * 1e3);
    if count.is_none() {
        println!("  batsat was stopped on {}", case.name);
    }
    Ok((count.unwrap_or(case.count), milliseconds() - start))
}

/// The median, the total and the greatest.
fn summary(times: impl Iterator<Item = f64>) -> [f64; 3] {
    let mut times: Vec<f64> = times.collect();
    times.sort_by(f64::total_cmp);
    let median = times[(times.len() - 1) / 2].midpoint(times[times.len() / 2]);
    [median, times.iter().sum(), times[times.len() - 1]]
}

/// Prints a peer's times, and how many times ours they are on the same puzzles.
fn compare(peer: &str, times: &[(f64, f64)]) {
    if !times.is_empty() {
        let [our_median, our_total, _] = summary(times.iter().map(|it| it.0));
        let [median, total, _] = summary(times.iter().map(|it| it.1));
        let (count, at_median, in_total) = (times.len(), median / our_median, total / our_total);
        println!(
            "  {peer:8} {count:3} puzzles, median {median:.3} ms ({at_median:.2}×), total {total:.1} ms ({in_total:.2}×)"
        );
    }
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let mut sets = cases::read(&arguments.data)?;
    let mut iss = arguments.iss.as_deref().map(Peer::start).transpose()?;
    let mut large = arguments.large.as_deref().map(Peer::start).transpose()?;
    if let Some(iss) = &mut iss {
        // Its compiler needs a few seconds of every kind of rule.
        for case in
            sets.values().flatten().filter(|case| case.iss_time.is_some_and(|ms| ms < 100.0))
        {
            iss.run(&case.text)?;
        }
    }
    sets.retain(|set, _| arguments.sets.is_empty() || arguments.sets.contains(set));
    sets.retain(|set, _| !arguments.skip.contains(set));
    for (set, cases) in sets {
        let (mut ours, mut theirs) = (Vec::new(), [Vec::new(), Vec::new(), Vec::new()]);
        for (index, case) in cases.iter().enumerate() {
            let time = best("ninefold", case, || ninefold(case, arguments.limit))?;
            ours.push(time);
            if index % arguments.every != 0 {
                continue;
            }
            // These two cannot be stopped, so each gets only what the data says that it finishes.
            if let Some(iss) = iss.as_mut().filter(|_| case.iss_time.is_some()) {
                theirs[0].push((time, best("ISS", case, || iss.run(&case.text))?));
            }
            if let Some(large) = large.as_mut().filter(|_| case.large_time.is_some()) {
                theirs[1].push((time, best("Large", case, || large.run(&case.text))?));
            }
            if arguments.batsat && case.kind == Kind::Grid {
                theirs[2]
                    .push((time, best("batsat", case, || batsat(case, arguments.batsat_seconds))?));
            }
        }
        let ([median, total, worst], count) = (summary(ours.iter().copied()), cases.len());
        let slowest = &cases[ours.iter().position(|&time| time == worst).unwrap_or(0)].name;
        println!(
            "{set}: {count} right, median {median:.3} ms, total {total:.1} ms, worst {worst:.1} ms ({slowest})"
        );
        ["ISS", "Large", "batsat"]
            .iter()
            .zip(&theirs)
            .for_each(|(peer, times)| compare(peer, times));
    }
    Ok(())
}
