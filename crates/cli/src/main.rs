//! The `ninefold` command: one file for each command in [`commands`], all on the one [`runner`].

mod commands;
mod help;
mod runner;
mod shared;
mod terminal;

use std::{ffi::OsString, process::ExitCode};

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, error::ErrorKind};

use crate::{
    commands::Command,
    runner::{NoInput, Status},
    terminal::message::{Message, escape_controls},
};

/// Solve, count, check, explain, rate, generate and print Sudoku puzzles
#[derive(Parser)]
#[command(name = "ninefold", version, propagate_version = true, arg_required_else_help = true)]
#[command(max_term_width = 100, after_help = help::EXAMPLES, after_long_help = help::long())]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    // glibc keeps freed memory up to twice the largest block that it has freed. Without one this
    // large it may give back each job's buffers and fault them in again, a tenth of `solve`'s time.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(1 << 20)));
    // On Windows the shell leaves `*.txt` for the program to expand.
    let arguments: Vec<_> = wild::args_os().map(runner::shield_from_options).collect();
    let status = run(&arguments).unwrap_or_else(|error| {
        Message::error(format!("{error:#}")).print();
        Status::Failed
    });
    ExitCode::from(status as u8)
}

fn run(arguments: &[OsString]) -> Result<Status> {
    let mut definition = Cli::command();
    let matches = match definition.try_get_matches_from_mut(arguments) {
        Ok(matches) => matches,
        Err(error) if error.kind() == ErrorKind::DisplayVersion => return help::version(),
        Err(error) => {
            // clap quotes arguments as they are, so it is asked again about escaped ones.
            let escaped = arguments.iter().map(|it| escape_controls(&it.to_string_lossy()));
            return help::usage(&Cli::try_parse_from(escaped).err().unwrap_or(error));
        }
    };
    let result = Cli::from_arg_matches(&matches)?.command.run(Cli::command);
    if result.as_ref().is_err_and(|error| error.is::<NoInput>())
        && let Some(name) = matches.subcommand_name()
        && let Some(command) = definition.find_subcommand_mut(name)
    {
        Message::plain(command.render_help().ansi()).print();
    }
    result
}
