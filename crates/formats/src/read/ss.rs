//! The moves that follow the grid in a Simple Sudoku file.
//!
//! `I405` enters 5 in cell 40, counting from 0, and `E02004` removes candidate 4 from cell 2.

use ninefold::{Cell, Digit};

use super::{Cause, Found, Line, marks, text::is_digits};
use crate::Board;

/// The border of a saved game. Moves may follow a grid that has it.
pub(crate) const BORDER: &str = "*-----------*";

pub(super) fn is_move(text: &str) -> bool {
    text.trim().strip_prefix(['I', 'E']).is_some_and(|rest| rest.len() >= 2 && is_digits(rest))
}

/// Plays a move on a record.
pub(super) fn play(found: &mut Found, line: &Line) {
    let Ok(Board::Position(position)) = &mut found.board else { return };
    let text = line.text.trim();
    let cell = text[1..3].parse().ok().and_then(Cell::new);
    let digit = text[3..].parse().ok().and_then(Digit::new);
    let Some((cell, digit)) = cell.zip(digit) else {
        found.board = Err(line.invalid(Cause::Expected("a cell from 00 to 80, then a digit")));
        return;
    };
    if text.starts_with('E') {
        marks::strike(position, cell, digit);
    } else {
        position.entries.set(cell, digit);
        if position.marks.is_some() {
            cell.peers().iter().for_each(|peer| marks::strike(position, peer, digit));
        }
    }
    *position = marks::tidy(*position);
}
