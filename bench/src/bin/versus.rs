//! Times two builds of one program, taking turns, and says whether their output is the same.

use std::{fs, path::PathBuf, process::Command};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use ninefold_bench::{best_of_interleaved, timed};

/// Times a build of the `ninefold` command, or of the benchmarks' `engine`, beside another.
#[derive(Parser)]
struct Args {
    ours: PathBuf,
    rival: PathBuf,
    /// The arguments of each run, with spaces between them
    #[arg(required = true)]
    runs: Vec<String>,
    /// Take the seconds from the last word of the output, where `engine` prints them
    #[arg(long)]
    self_timed: bool,
    /// The turns that each build takes; its best counts
    #[arg(long, default_value_t = 9)]
    rounds: usize,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let file = tempfile::NamedTempFile::new()?;
    println!("| Run | Rival, s | Ours, s | Times as fast | Output |\n|---|--:|--:|--:|---|");
    for run in &args.runs {
        let mut outputs = [String::new(), String::new()];
        let best = best_of_interleaved(args.rounds, 2, |index| {
            let mut command = Command::new([&args.rival, &args.ours][index]);
            // Standard error is captured too: on a terminal the progress bar would be timed.
            command.args(run.split_whitespace()).stdout(fs::File::create(&file)?);
            let (ended, mut seconds) = timed(|| command.output());
            let ended = ended.with_context(|| format!("running {command:?}"))?;
            ensure!(ended.status.success(), "{command:?}: {}", str::from_utf8(&ended.stderr)?);
            let mut output = fs::read_to_string(&file)?;
            if args.self_timed {
                let last_word = output.rfind(' ').context("the output has no seconds")?;
                seconds = output.split_off(last_word).trim().parse()?;
            }
            outputs[index] = output;
            Ok(seconds)
        })?;
        let (rival, ours) = (best[0], best[1]);
        let output = if outputs[0] == outputs[1] { "same" } else { "**differs**" };
        println!("| `{run}` | {rival:.4} | {ours:.4} | {:.2} | {output} |", rival / ours);
    }
    Ok(())
}
