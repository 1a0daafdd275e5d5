//! What the benchmarks share: reading a corpus, and timing rivals against each other.

use std::{
    fs,
    io::Write,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use ninefold::Grid;

/// The puzzles of a file that starts each line with one. `#` starts a comment line.
pub fn read_corpus(path: &Path) -> Result<Vec<Grid>> {
    let text = fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))?;
    let lines =
        text.lines().zip(1..).filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    let puzzles = lines.map(|(line, number)| {
        let puzzle = line.get(..81).unwrap_or(line).parse();
        puzzle.with_context(|| format!("{}:{number}", path.display()))
    });
    let puzzles = puzzles.collect::<Result<Vec<Grid>>>()?;
    ensure!(!puzzles.is_empty(), "{} has no puzzles", path.display());
    Ok(puzzles)
}

/// The result of some work, and the seconds that it took.
pub fn timed<R>(work: impl FnOnce() -> R) -> (R, f64) {
    let start = Instant::now();
    let result = work();
    (result, start.elapsed().as_secs_f64())
}

/// Each rival's best time. The rivals take turns, so that a slow spell of the machine hits them all.
/// `run` is given a rival's index and returns its seconds.
pub fn best_of_interleaved(
    rounds: usize,
    rivals: usize,
    mut run: impl FnMut(usize) -> Result<f64>,
) -> Result<Vec<f64>> {
    let mut best = vec![f64::INFINITY; rivals];
    for _ in 0..rounds {
        for (rival, best) in best.iter_mut().enumerate() {
            *best = best.min(run(rival)?);
        }
    }
    Ok(best)
}

/// What a shell command prints, given this input.
pub fn pipe_through(command: &str, input: &str) -> Result<String> {
    let mut child = Command::new("sh")
        .args(["-c", command])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut stdin = child.stdin.take().context("no pipe to the command")?;
    let output = thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output()
    })?;
    ensure!(output.status.success(), "`{command}` failed: {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

/// The same puzzle for the `sudoku` crate.
pub fn peer_sudoku(puzzle: &Grid) -> sudoku::Sudoku {
    sudoku::Sudoku::from_bytes(*puzzle.values()).expect("a grid's values are 0 to 9")
}

/// Warns if the `sudoku` crate was built without the flags that make the comparison fair.
pub fn warn_unless_peer_is_native() {
    if option_env!("PEER_IS_NATIVE").is_none() {
        eprintln!("warning: the sudoku crate is not built for this CPU; run cargo inside bench/");
    }
}
