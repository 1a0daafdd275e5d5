//! `ninefold completions`

use anyhow::Result;
use clap_complete::Shell;

use crate::{help, runner::Status};

const EXAMPLES: &str = "\
Examples:
  ninefold completions bash > ~/.local/share/bash-completion/completions/ninefold
  ninefold completions zsh > ~/.zfunc/_ninefold
  ninefold completions fish > ~/.config/fish/completions/ninefold.fish";

/// Write a shell's tab-completion script
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell to write it for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &Args, mut definition: clap::Command) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut definition, "ninefold", &mut script);
    help::print(&script)
}
