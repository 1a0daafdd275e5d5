//! The number of solutions, in words.

use std::io::{self, Write};

use indicatif::HumanCount;

use crate::{runner::Session, terminal::style::BOLD};

pub fn show_running_total(session: &Session, found: u64) {
    session.progress().note(format!("{} solutions so far", HumanCount(found)));
}

pub fn write_total(out: &mut Vec<u8>, count: u64, reached_limit: bool) -> io::Result<()> {
    let total = format!("{} solution{}", HumanCount(count), if count == 1 { "" } else { "s" });
    match count {
        0 => writeln!(out, "{BOLD}No solution.{BOLD:#}"),
        _ if reached_limit => {
            writeln!(out, "{BOLD}At least {total}.{BOLD:#} Raise --limit to count further.")
        }
        _ => writeln!(out, "{BOLD}Exactly {total}.{BOLD:#}"),
    }
}
