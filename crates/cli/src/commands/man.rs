//! `ninefold man`

use std::io::{self, Write};

use anyhow::Result;
use clap::Command;
use clap_mangen::{
    Man,
    roff::{Roff, bold, roman},
};

use crate::{help, runner::Status};

const EXAMPLES: &str = "\
Examples:
  ninefold man | man -l -
  ninefold man > ~/.local/share/man/man1/ninefold.1";

/// Write the manual page
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {}

/// One page holds every command, so that one file installs it.
pub fn run(definition: Command) -> Result<Status> {
    let mut definition = definition.disable_help_subcommand(true).propagate_version(false);
    definition.build();
    let mut page = Vec::new();
    let man = Man::new(definition.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    let mut synopsis = Roff::new();
    synopsis.control("SH", ["SYNOPSIS"]);
    synopsis
        .text([bold("ninefold"), roman(" COMMAND [OPTIONS] [INPUT]...")])
        .to_writer(&mut page)?;
    man.render_description_section(&mut page)?;
    examples(&definition, "SH").to_writer(&mut page)?;
    for command in definition.get_subcommands() {
        write_command(command, &mut page)?;
    }
    terms("EXIT STATUS", &help::STATUSES).to_writer(&mut page)?;
    terms("ENVIRONMENT", &help::ENVIRONMENT).to_writer(&mut page)?;
    help::print(&page)
}

/// A command's own page, with its sections demoted to subsections.
fn write_command(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let heading = format!("NINEFOLD {}", command.get_name().to_uppercase());
    Roff::new().control("SH", [heading.as_str()]).to_writer(page)?;
    let (man, mut sections) = (Man::new(command.clone()), Vec::new());
    man.render_synopsis_section(&mut sections)?;
    man.render_description_section(&mut sections)?;
    man.render_options_section(&mut sections)?;
    page.write_all(String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ").as_bytes())?;
    examples(command, "SS").to_writer(page)
}

/// The indented lines of the text that follows a command's help.
fn examples(command: &Command, level: &str) -> Roff {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let mut roff = Roff::new();
    roff.control(level, ["EXAMPLES"]).control("nf", []);
    for example in text.lines().filter_map(|line| line.strip_prefix("  ")) {
        roff.text([roman(example)]);
    }
    roff.control("fi", []);
    roff
}

fn terms(heading: &str, terms: &[(&str, &str)]) -> Roff {
    let mut roff = Roff::new();
    roff.control("SH", [heading]);
    for &(term, meaning) in terms {
        roff.control("TP", []).text([bold(term)]).text([roman(meaning)]);
    }
    roff
}
