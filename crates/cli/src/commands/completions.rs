//! `ninefold completions`

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::{Cli, frame::Status, help};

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

pub fn run(args: &Args) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "ninefold", &mut script);
    help::print(&script)
}
