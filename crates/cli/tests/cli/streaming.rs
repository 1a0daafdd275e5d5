use std::{
    io::{BufRead, BufReader, Write},
    process::Child,
    sync::mpsc,
    thread,
    time::Duration,
};

use crate::support::*;

/// Fails, where waiting would hang, if `work` does not end.
fn in_time<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    receiver.recv_timeout(Duration::from_secs(120)).expect("the command is stuck")
}

fn read_line(child: &mut Child) -> String {
    let mut line = String::new();
    BufReader::with_capacity(1, child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    line
}

#[test]
fn answers_come_in_input_order() {
    let (mut puzzles, mut answers) = (String::new(), String::new());
    let (puzzle, solution) = (PUZZLE.parse().unwrap(), SOLUTION.parse().unwrap());
    for seed in 0..20_000 {
        let change = ninefold::Transformation::random(seed);
        let (puzzle, answer) = match seed % 997 {
            500 => (PUZZLE[1..].into(), "invalid".into()),
            _ => (change.apply(&puzzle).to_string(), change.apply(&solution).to_string()),
        };
        puzzles += &(puzzle + "\n");
        answers += &(answer + "\n");
    }
    let messages = ["1", "3", "1000000"].map(|threads| {
        let run = run(&["solve", "--threads", threads], &puzzles);
        assert!(run.out == answers, "{threads} threads");
        run.err
    });
    assert_eq!(messages[0].matches("error:").count(), 20);
    assert!(messages.iter().all(|message| *message == messages[0]));
}

#[test]
fn each_line_of_a_slow_pipe_is_answered_before_the_next() {
    for threads in ["1", "3"] {
        let mut child = command(&["solve", "--threads", threads]).spawn().unwrap();
        in_time(move || {
            for (puzzle, answer) in
                [(PUZZLE, SOLUTION), (&PUZZLE[1..], "invalid"), (CLASHING, "unsolvable")]
            {
                writeln!(child.stdin.as_mut().unwrap(), "{puzzle}").unwrap();
                assert_eq!(read_line(&mut child), lines(&[answer]));
            }
            child.wait().unwrap();
        });
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_list_quietly() {
    let mut child = command(&["count", "--list", "--limit", "1e18", EMPTY, EMPTY]).spawn().unwrap();
    assert_eq!(read_line(&mut child).len(), 82);
    drop(child.stdout.take());
    let run = Run::from(in_time(|| child.wait_with_output().unwrap()));
    assert_eq!((&*run.err, run.status), ("", 0));
}

#[test]
fn a_closed_pipe_ends_the_run_while_input_is_still_open() {
    let mut child = command(&["solve", "--threads", "3"]).spawn().unwrap();
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    // Another test's child may hold the pipe open for an instant, so one line might get through.
    thread::spawn(move || {
        while writeln!(stdin, "{PUZZLE}").is_ok() {
            thread::sleep(Duration::from_millis(200));
        }
    });
    let run = Run::from(in_time(|| child.wait_with_output().unwrap()));
    assert_eq!((&*run.err, run.status), ("", 0));
}

#[test]
#[cfg(target_os = "linux")]
fn a_list_larger_than_memory_allows_streams() {
    use std::io::{self, Read};

    let mut child = command(&["count", "--list", "--limit", "1e18", EMPTY, EMPTY]).spawn().unwrap();
    io::copy(&mut child.stdout.as_mut().unwrap().take(40 << 20), &mut io::sink()).unwrap();
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    let kibibytes: u64 = peak.trim_end_matches("kB").trim().parse().unwrap();
    assert!(kibibytes < 32 << 10, "{kibibytes} KiB");
}
