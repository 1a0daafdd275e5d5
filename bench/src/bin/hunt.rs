//! Hunts for slow boards, and reports ninefold's slowest beside the `sudoku` crate's.

#[allow(dead_code)]
#[path = "../../../crates/ninefold/tests/engine/boards.rs"]
mod boards;
#[path = "../../../crates/ninefold/tests/engine/hunter.rs"]
mod hunter;

use std::{
    env,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, channel},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use ninefold::{Candidates, Cell, Digit, Grid};
use ninefold_bench::{peer_sudoku, timed, warn_unless_peer_is_native};

/// Times `solve` (verdict and least solution) on each hunted board. The `sudoku` crate counts to 2
/// on those that are plain grids; it cannot read pencil marks.
#[derive(Parser)]
struct Args {
    /// Boards in all, shared evenly between the families
    #[arg(long, default_value_t = 1_000_002)]
    boards: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Seconds that the peer may spend on each family. It then skips the rest
    #[arg(long, default_value_t = 10.0)]
    peer_seconds: f64,
    /// Answer grids on standard input with the peer's count and seconds
    #[arg(long, hide = true)]
    serve_peer: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    if args.serve_peer {
        return serve_peer();
    }
    warn_unless_peer_is_native();
    println!(
        "| Family | Boards | ninefold's slowest | `sudoku` 0.8's slowest | in its first |\n|---|--:|--:|--:|--:|"
    );
    let mut worst = (0.0, Candidates::ALL);
    for family in hunter::FAMILIES {
        let boards = args.boards / hunter::FAMILIES.len();
        let (mut slowest, mut grids) = (0.0, Vec::new());
        hunter::hunt(family, args.seed, boards, |board, _| {
            // A pause of the machine is not the board's fault, so a record has to be repeated.
            let mut seconds = f64::INFINITY;
            for _ in 0..3 {
                if seconds > slowest {
                    seconds = seconds.min(timed(|| ninefold::solve(board)).1);
                }
            }
            slowest = seconds.max(slowest);
            if seconds > worst.0 {
                worst = (seconds, *board);
            }
            grids.extend(Some(board.singles()).filter(|grid| Candidates::from(grid) == *board));
        });
        let peer = time_peer(&grids, args.peer_seconds)?;
        println!("| {family:?} | {boards} | {:.2} ms | {peer} |", slowest * 1e3);
    }
    println!("\nThe slowest, as 729 pencil marks:\n{}", sukaku(&worst.1));
    Ok(())
}

fn sukaku(board: &Candidates) -> String {
    let marks = |cell| {
        Digit::all().map(move |digit| if board[cell].contains(digit) { digit.into() } else { '.' })
    };
    Cell::all().flat_map(marks).collect()
}

/// The peer's last two columns. It runs in a process of its own, so that it can be stopped.
fn time_peer(grids: &[Grid], budget: f64) -> Result<String> {
    if grids.is_empty() {
        return Ok(" | ".into());
    }
    let (mut child, answers) = start_peer()?;
    let mut input = child.stdin.take().context("no pipe to the peer")?;
    let (mut slowest, mut spent, mut tried, mut cut_off) = (0.0, 0.0, 0, "");
    for grid in grids {
        if spent >= budget {
            break;
        }
        tried += 1;
        input.write_all(format!("{grid}\n").as_bytes())?;
        let Ok(answer) = answers.recv_timeout(Duration::from_secs_f64(budget)) else {
            (slowest, cut_off) = (budget, "over ");
            break;
        };
        let (count, seconds) = answer.split_once(' ').context("a garbled answer")?;
        ensure!(count.parse::<u64>()? == ninefold::count(grid, 2), "the counts differ on {grid}");
        let seconds: f64 = seconds.parse()?;
        (slowest, spent) = (seconds.max(slowest), spent + seconds);
    }
    child.kill()?;
    child.wait()?;
    Ok(format!("{cut_off}{:.0} ms | {tried}", slowest * 1e3))
}

fn start_peer() -> Result<(Child, Receiver<String>)> {
    let mut command = Command::new(env::current_exe()?);
    let mut child =
        command.arg("--serve-peer").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let output = BufReader::new(child.stdout.take().context("no pipe from the peer")?);
    let (sender, answers) = channel();
    thread::spawn(move || {
        output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    Ok((child, answers))
}

fn serve_peer() -> Result<()> {
    for line in std::io::stdin().lines() {
        let puzzle = peer_sudoku(&line?.parse()?);
        let (count, seconds) = timed(|| puzzle.solutions_count_up_to(2));
        println!("{count} {seconds}");
    }
    Ok(())
}
