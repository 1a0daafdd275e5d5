//! The `ninefold` command: one file for each command in [`commands`], on the shared [`frame`].

mod commands;
mod frame;
mod help;
mod terminal;

use std::{env, ffi::OsString, process::ExitCode};

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, error::ErrorKind};

use crate::{
    commands::Command,
    frame::{NoInput, Status},
    terminal::message::Message,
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
    let arguments: Vec<_> = env::args_os().map(frame::shield_from_options).collect();
    let status = run(&arguments).unwrap_or_else(|error| {
        Message::error(format!("{error:#}")).print();
        Status::Failed
    });
    status.into()
}

fn run(arguments: &[OsString]) -> Result<Status> {
    let mut definition = Cli::command();
    let matches = match definition.try_get_matches_from_mut(arguments) {
        Ok(matches) => matches,
        Err(error) if error.kind() == ErrorKind::DisplayVersion => return help::version(),
        Err(error) => return help::usage(&error),
    };
    let result = Cli::from_arg_matches(&matches)?.command.run();
    if result.as_ref().is_err_and(|error| error.is::<NoInput>()) {
        let command =
            matches.subcommand_name().and_then(|name| definition.find_subcommand_mut(name));
        command
            .into_iter()
            .for_each(|command| Message::plain(command.render_help().ansi()).print());
    }
    result
}
