//! Reads the options that hold a player's work on a classic puzzle.

use ninefold::{Candidates, Cell, Digit, Grid};
use serde_json::Value;

use super::{
    Entries,
    error::{Error, Result},
    options::{Options, text},
};
use crate::{Board, read_one};

/// An item of `entries` is a whole grid, or a list such as `r1c6=8 r3c6-9`.
pub fn entries(options: &mut Options) -> Result<Entries> {
    let mut entries = Entries::default();
    options.list("entries", |value| {
        let text = text(value);
        let is_list = text.trim().is_empty() || text.trim_start().starts_with(['r', 'R']);
        let grid = match Grid::from_ascii(text.as_bytes()) {
            Some(grid) => Board::from(grid),
            None if is_list => return entries.add_list(&text).map_err(|it| it.cause),
            None => read_one(&text).map_err(|error| {
                let cause = Error::from(error).cause;
                format!("expected a list such as \"r1c6=8 r3c6-9\", or a grid ({cause})")
            })?,
        };
        entries.add_grid(&grid, "your grid");
        Ok(())
    })?;
    entries.marks = options.take("marks", marks)?;
    entries.marking = options.word("marking")?.unwrap_or_default();
    Ok(entries)
}

/// For a job that takes work on classic puzzles only, when the puzzle is not one.
#[cfg(feature = "variants")]
pub fn refuse_any(work: &Result<Entries>) -> Result<()> {
    match work {
        Ok(entries) if entries.is_empty() => Ok(()),
        _ => Err(super::ErrorKind::Option.because(format!("here, {}", Entries::ONLY_CLASSIC))),
    }
}

/// 81 cells, each a string such as `"124"` or a list such as `[1, 2, 4]`.
fn marks(value: &Value) -> Result<Candidates, String> {
    let cells = value.as_array().filter(|cells| cells.len() == 81);
    let cells = cells.ok_or("expected the digits of each of 81 cells")?;
    let mut marks = Candidates::EMPTY;
    for (cell, written) in Cell::all().zip(cells).filter(|(_, written)| !written.is_null()) {
        let digits = written.as_array().map_or(text(written), |it| it.iter().map(text).collect());
        let digits = digits.chars().map(Digit::from_char).collect::<Option<_>>();
        marks[cell] = digits.ok_or_else(|| format!("expected digits from 1 to 9 in {cell}"))?;
    }
    Ok(marks)
}
