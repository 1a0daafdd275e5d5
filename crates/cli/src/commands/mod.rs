//! The commands. Each module has `Args`, whose doc comment is its help, and `run`.

mod candidates;
mod canon;
mod check;
mod completions;
mod convert;
mod count;
mod explain;
mod generate;
mod guesses;
mod hint;
mod man;
mod minimize;
mod print;
mod rate;
mod shuffle;
mod solve;
mod trace;
mod verify;

use anyhow::Result;

use crate::runner::Status;

/// In the order that the help lists them.
#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Args),
    Count(count::Args),
    Check(check::Args),
    Verify(verify::Args),
    Candidates(candidates::Args),
    Hint(hint::Args),
    Explain(explain::Args),
    Rate(rate::Args),
    Guesses(guesses::Args),
    Trace(trace::Args),
    Generate(generate::Args),
    Print(print::Args),
    Minimize(minimize::Args),
    Shuffle(shuffle::Args),
    Canon(canon::Args),
    Convert(convert::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    /// `definition` gives the whole command line, for the commands that describe it.
    pub fn run(self, definition: fn() -> clap::Command) -> Result<Status> {
        match self {
            Self::Solve(args) => solve::run(&args),
            Self::Count(args) => count::run(&args),
            Self::Check(args) => check::run(&args),
            Self::Verify(args) => verify::run(&args),
            Self::Candidates(args) => candidates::run(&args),
            Self::Hint(args) => hint::run(&args),
            Self::Explain(args) => explain::run(&args),
            Self::Rate(args) => rate::run(&args),
            Self::Guesses(args) => guesses::run(&args),
            Self::Trace(args) => trace::run(&args),
            Self::Generate(args) => generate::run(&args),
            Self::Print(args) => print::run(&args),
            Self::Minimize(args) => minimize::run(&args),
            Self::Shuffle(args) => shuffle::run(&args),
            Self::Canon(args) => canon::run(&args),
            Self::Convert(args) => convert::run(&args),
            Self::Completions(args) => completions::run(&args, definition()),
            Self::Man(_) => man::run(definition()),
        }
    }
}
