//! The commands. Each module has `Args`, whose doc comment is its help, and `run`.

mod check;
mod completions;
mod convert;
mod count;
mod man;
mod search;
mod solve;
mod trace;

use anyhow::Result;

use crate::frame::Status;

/// In the order that the help lists them.
#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Args),
    Count(count::Args),
    Check(check::Args),
    Trace(trace::Args),
    Convert(convert::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Solve(args) => solve::run(&args),
            Self::Count(args) => count::run(&args),
            Self::Check(args) => check::run(&args),
            Self::Trace(args) => trace::run(&args),
            Self::Convert(args) => convert::run(&args),
            Self::Completions(args) => completions::run(&args),
            Self::Man(args) => man::run(&args),
        }
    }
}
