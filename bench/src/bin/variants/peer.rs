//! A solver in another process. For each puzzle, on a line, it prints a line with the number of
//! solutions up to 2 and the milliseconds that it took.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use anyhow::{Context, Result};

pub struct Peer {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Peer {
    pub fn start(command: &str) -> Result<Self> {
        let mut shell = Command::new("sh");
        let mut child =
            shell.args(["-c", command]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let answers = BufReader::new(child.stdout.take().expect("it is piped"));
        Ok(Self { child, answers })
    }

    pub fn run(&mut self, puzzle: &str) -> Result<(usize, f64)> {
        writeln!(self.child.stdin.as_mut().expect("it is piped"), "{puzzle}")?;
        let mut line = String::new();
        self.answers.read_line(&mut line)?;
        let (count, time) = line.trim().split_once(' ').context("a peer gave no answer")?;
        Ok((count.parse()?, time.parse()?))
    }
}

impl Drop for Peer {
    /// Waiting closes its input, which ends it.
    fn drop(&mut self) {
        _ = self.child.wait();
    }
}
