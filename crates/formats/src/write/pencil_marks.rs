//! Grids of candidates.

use std::fmt::{self, Write};

use ninefold::{Candidates, Cell, DigitSet, Position};

use super::grid::{bands, boxed_row, digits};
use crate::{
    Board,
    marks::{Written, to_board},
};

/// The cells that are written for a board.
pub(super) fn cells(board: &Board) -> [Written; 81] {
    let position = match *board {
        Board::Position(position) => position.tidied(),
        Board::Sukaku(candidates) => return each_cell(|cell| Written::Bare(candidates[cell])),
    };
    // Bare digits are the custom. Braces go round as few candidates as keep them from being taken
    // for givens, or a player's marks for a Sukaku.
    let keeps_givens = |cells: &_| matches!(to_board(cells, false), Board::Position(meant) if meant.givens == position.givens);
    let mut choices = [0, 1].into_iter().map(|most| braced_up_to(most, position));
    choices.find(keeps_givens).unwrap_or_else(|| braced_up_to(9, position))
}

/// The cells of a position, with braces round those that have at most so many candidates.
fn braced_up_to(most: usize, mut position: Position) -> [Written; 81] {
    position.pencil_in();
    let marks = position.marks.unwrap_or(Candidates::EMPTY);
    each_cell(|cell| match (position.givens.get(cell), position.entries.get(cell)) {
        (Some(given), _) => Written::Bare(given.into()),
        (_, Some(entry)) => Written::Entry(entry),
        _ if marks[cell].len() <= most => Written::Braced(marks[cell]),
        _ => Written::Bare(marks[cell]),
    })
}

fn each_cell(written: impl Fn(Cell) -> Written) -> [Written; 81] {
    std::array::from_fn(|index| written(Cell::new(index as _).expect("there are 81 cells")))
}

pub(super) fn write(out: &mut impl Write, board: &Board) -> fmt::Result {
    let cells = cells(board).map(|written| match written {
        Written::Bare(DigitSet::EMPTY) => "-".into(),
        Written::Bare(marks) => digits(marks),
        Written::Braced(marks) => format!("{{{}}}", digits(marks)),
        Written::Entry(digit) => format!("+{digit}"),
        Written::Unmarked => ".".into(),
    });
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
