//! HoDoKu library lines: `:technique:digits:puzzle:removed candidates:…`.
//!
//! A `+` in the puzzle marks the next digit as an entry. A candidate is written digit, row, column.

use ninefold::{Cell, Digit, Position};

use super::{Cause, Invalid, Line, cell, line, marks, text::is_digits};
use crate::Board;

/// The position on a line, if it is a library line.
pub(super) fn read(line: &Line) -> Option<Result<Board, Invalid>> {
    let mut fields = line.text.trim().strip_prefix(':')?.split(':');
    let (technique, puzzle) = (fields.next()?, fields.nth(1)?);
    let removed = fields.next().unwrap_or_default();
    is_digits(technique.get(..4)?).then(|| position(line, puzzle, removed).map(Board::from))
}

fn position(line: &Line, puzzle: &str, removed: &str) -> Result<Position, Invalid> {
    let cells = puzzle.replace('+', "");
    let whole = if cells.len() == puzzle.len() { puzzle } else { &cells };
    let mut position = Position::from(line::read_field(line, puzzle, whole)?.givens());
    for (earlier, (at, _)) in puzzle.match_indices('+').enumerate() {
        let entry = Cell::new(at - earlier).and_then(|at| Some((at, position.givens.get(at)?)));
        let expected = || line.invalid_at(&puzzle[at..=at], Cause::Expected("a digit after '+'"));
        let (cell, digit) = entry.ok_or_else(expected)?;
        position.givens.set(cell, None);
        position.entries.set(cell, digit);
    }
    for text in removed.split_whitespace() {
        let expected = Cause::Expected("a candidate as digit, row and column");
        let (cell, digit) = candidate(text).ok_or_else(|| line.invalid_at(text, expected))?;
        marks::strike(&mut position, cell, digit);
    }
    Ok(marks::tidy(position))
}

fn candidate(text: &str) -> Option<(Cell, Digit)> {
    let digits: Vec<Digit> =
        text.chars().map(|mark| Digit::new(cell::value(mark)?)).collect::<Option<_>>()?;
    let [digit, row, column] = digits.try_into().ok()?;
    Some((Cell::at(row.index(), column.index())?, digit))
}
