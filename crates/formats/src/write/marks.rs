//! Candidates: pencil-mark grids and Sukaku lines.

use std::fmt::{self, Write};

use ninefold::{Candidates, Cell, Digit, DigitSet, Position};

use super::grid::{bands, boxed_row};
use crate::{
    Board,
    read::{read_one, tidy},
};

pub(super) fn digits(marks: DigitSet) -> String {
    marks.iter().map(char::from).collect()
}

/// The whole puzzle as one word: 81 characters, or 729 for a Sukaku.
pub(super) fn one_line(board: &Board) -> String {
    match board {
        Board::Position(position) => position.givens.to_string(),
        Board::Sukaku(_) => sukaku(board),
    }
}

/// An ordinary puzzle has all nine candidates in its blanks, so that only givens stand alone.
pub(super) fn sukaku(board: &Board) -> String {
    let candidates = board.clues();
    let place =
        |cell, digit| if candidates[cell].contains(digit) { char::from(digit) } else { '.' };
    Cell::all().flat_map(|cell| Digit::all().map(move |digit| place(cell, digit))).collect()
}

pub(super) fn pencil_marks(out: &mut impl Write, board: &Board) -> fmt::Result {
    let position = match *board {
        Board::Position(position) => tidy(position),
        Board::Sukaku(candidates) => {
            let list = |marks: DigitSet| if marks.is_empty() { "-".into() } else { digits(marks) };
            return draw(out, Cell::all().map(|cell| list(candidates[cell])).collect());
        }
    };
    // Bare digits are the custom. Braces go round as few candidates as keep them from being read
    // as givens, or a player's marks as a Sukaku.
    let mut text = String::new();
    for braced_up_to in [0, 1, 9] {
        text.clear();
        draw(&mut text, cells(&position, braced_up_to))?;
        if matches!(read_one(&text), Ok(Board::Position(read)) if read.givens == position.givens) {
            break;
        }
    }
    out.write_str(&text)
}

fn cells(position: &Position, braced_up_to: usize) -> Vec<String> {
    let allowed = Candidates::allowed_by(&position.grid());
    let text = |cell| {
        let written = position.marks.map(|marks| marks[cell]).filter(|marks| !marks.is_empty());
        match (
            position.givens.get(cell),
            position.entries.get(cell),
            written.unwrap_or(allowed[cell]),
        ) {
            (Some(given), ..) => given.to_string(),
            (_, Some(entry), _) => format!("+{entry}"),
            (.., marks) if marks.len() <= braced_up_to => format!("{{{}}}", digits(marks)),
            (.., marks) => digits(marks),
        }
    };
    Cell::all().map(text).collect()
}

fn draw(out: &mut impl Write, cells: Vec<String>) -> fmt::Result {
    let widths: [usize; 9] = std::array::from_fn(|column| {
        cells.iter().skip(column).step_by(9).map(String::len).max().unwrap_or_default() + 1
    });
    let padded: Vec<String> = cells
        .iter()
        .zip(widths.iter().cycle())
        .map(|(text, width)| format!("{text:width$}"))
        .collect();
    let dashes: Vec<String> =
        widths.chunks(3).map(|widths| "-".repeat(widths.iter().sum::<usize>() + 4)).collect();
    let rule = format!("+{}+", dashes.join("+"));
    writeln!(out, "{rule}")?;
    bands(out, &padded, Some(&rule), boxed_row)?;
    writeln!(out, "{rule}")
}
