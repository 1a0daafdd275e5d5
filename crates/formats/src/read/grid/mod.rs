//! Puzzles written as nine rows: bare, drawn, in Markdown or from a spreadsheet.
//!
//! [`row`] says what one line might be, [`Stack`] gathers rows and finds where each grid starts,
//! and [`read`] turns nine rows into a puzzle. It decides the style from all nine together, so that
//! a damaged row is judged by its neighbours.

mod aligned;
mod divide;
mod doubts;
pub(super) mod row;
mod sheet;
mod stack;

pub(super) use stack::Stack;

use super::{Cause, Invalid, Line, cell, marks};
use crate::{Board, InputFormat};

/// The text of each cell of each row.
type Cells<'a> = Vec<Vec<&'a str>>;

/// Reads nine rows.
pub(super) fn read(rows: &[&Line], format: Option<InputFormat>) -> Result<Board, Invalid> {
    let texts: Vec<&str> = rows.iter().map(|line| row::content(&line.text)).collect();
    let split = |cells: &dyn Fn(&str) -> Vec<&str>| -> Cells<'_> {
        texts.iter().map(|text| cells(text)).collect()
    };

    let mut cells = if let Some(delimiter) = most(texts.iter().map(|text| row::delimiter(text))) {
        sheet::fields(&texts, delimiter)
    } else {
        let mut words = split(&row::words);
        if most(words.iter().map(|row| (row.len() >= 9).then_some(()))).is_some() {
            sheet::drop_labels(&mut words);
            if marks::are_marks(words.iter().flatten().copied()) {
                return marks::read(nine_wide(rows, &words)?, format);
            }
        }
        let cells = split(&row::loose_cells);
        if aligned::has_spaces_for_blanks(&cells) { aligned::cells(rows)? } else { cells }
    };
    sheet::drop_labels(&mut cells);
    sheet::trim(rows, &mut cells)?;
    Ok(cell::grid(nine_wide(rows, &cells)?)?.into())
}

/// The cells in reading order, each with its line, if every row has nine.
pub(super) fn nine_wide<'a>(
    rows: &'a [&'a Line],
    cells: &'a [Vec<&'a str>],
) -> Result<impl Iterator<Item = (&'a Line, &'a str)>, Invalid> {
    let rows = rows.iter().zip(cells);
    match rows.clone().enumerate().find(|(_, (_, cells))| cells.len() != 9) {
        Some((row, (line, cells))) => {
            Err(line.invalid(Cause::RowLength { row, found: cells.len() }))
        }
        None => Ok(rows.flat_map(|(&line, cells)| cells.iter().map(move |&text| (line, text)))),
    }
}

/// The answer that more than half of the rows give.
fn most<T: PartialEq>(answers: impl Iterator<Item = Option<T>>) -> Option<T> {
    let mut answers: Vec<Option<T>> = answers.collect();
    // Boyer and Moore's vote finds the only possible winner in one pass.
    let (mut leader, mut lead) = (0, 0);
    for (index, answer) in answers.iter().enumerate() {
        if lead == 0 {
            leader = index;
        }
        lead += if *answer == answers[leader] { 1 } else { -1 };
    }
    let votes = answers.iter().filter(|&answer| *answer == answers[leader]).count();
    if votes * 2 > answers.len() { answers.swap_remove(leader) } else { None }
}
