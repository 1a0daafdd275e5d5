//! What the program says about itself: examples, usage and version.

use std::path::Path;

use anyhow::Result;
use clap::error::{ContextKind, ContextValue};

use crate::{
    runner::{self, Sink, Status},
    terminal::message::Message,
};

/// The end of `ninefold -h`.
pub const EXAMPLES: &str = "\
Examples:
  ninefold solve puzzle.txt
  ninefold solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold solve data.csv --format csv -o solved.csv
  ninefold solve grid.txt --size 6 --rules diagonal
  ninefold count --limit 1000 puzzle.txt
  ninefold check mistyped.txt
  ninefold verify puzzles.txt --answers answers.txt
  ninefold candidates draft.json
  ninefold hint puzzle.txt r1c6=8 r5c5=5
  ninefold hint photo.jpg
  ninefold explain puzzle.txt
  ninefold rate puzzles.txt
  ninefold trace puzzle.txt
  ninefold generate -n 12 --difficulty easy | ninefold print -o book.pdf
  ninefold convert board.json --format grid

`ninefold help COMMAND` has each command's options and more examples.";

/// Each exit status and its meaning.
pub const STATUSES: [(&str, &str); 3] = [
    ("0", "All done"),
    (
        "1",
        "Some puzzle lacks the one solution needed or ran out of time, or an answer is not right",
    ),
    ("2", "Unreadable input, no puzzle found, a failed write, or wrong usage"),
];

/// Each environment variable and its effect.
pub const ENVIRONMENT: [(&str, &str); 4] = [
    ("NINEFOLD_SIMD", "Use this instruction set: avx512, avx2, sse4.2, sse2 or neon"),
    ("NO_COLOR", "Write no colour"),
    ("CLICOLOR", "If 0, write no colour unless it is forced"),
    ("CLICOLOR_FORCE", "Unless 0, write colour in a pipe too"),
];

/// The end of `ninefold --help`.
pub fn long() -> String {
    let list = |items: &[(&str, &str)]| -> String {
        let width = items.iter().map(|(term, _)| term.len()).max().unwrap_or(0);
        items.iter().map(|(term, meaning)| format!("  {term:width$}  {meaning}\n")).collect()
    };
    format!("Exit status:\n{}\nEnvironment:\n{}\n{EXAMPLES}", list(&STATUSES), list(&ENVIRONMENT))
}

/// Prints the version and the instruction set in use.
pub fn version() -> Result<Status> {
    let set = runner::solver_from_environment()?.instruction_set();
    print(format!("ninefold {} ({set})\n", env!("CARGO_PKG_VERSION")).as_bytes())
}

/// Prints the help that was asked for, or what is wrong with the arguments.
pub fn usage(error: &clap::Error) -> Result<Status> {
    let text = error.render();
    if !error.use_stderr() {
        return print(text.ansi().to_string().as_bytes());
    }
    Message::plain(text.ansi().to_string().trim_end()).print();
    if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
        && (runner::looks_like_puzzle(word) || Path::new(word).is_file())
    {
        Message::note("a command comes first, as in `ninefold solve INPUT`").print();
    }
    Ok(Status::Failed)
}

/// Writes text of our own to standard output.
pub fn print(text: &[u8]) -> Result<Status> {
    let mut sink = Sink::open(None)?;
    sink.is_styled = true;
    sink.write(text);
    Ok(Status::Done)
}
