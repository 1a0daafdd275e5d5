//! HoDoKu library lines: `:technique:digits:puzzle:removed candidates:…`.
//!
//! A `+` in the puzzle marks the next digit as an entry. A candidate is written digit, row, column.

use ninefold::{Cell, Digit, Position};

use crate::read::{Cause, Fault, cell, is_digits, puzzle};
use crate::{Board, marks};

/// The position on a line, if it is a library line.
pub fn read(text: &str) -> Option<Result<Board, Fault<'_>>> {
    let mut fields = text.trim().strip_prefix(':')?.split(':');
    let (technique, cells) = (fields.next()?, fields.nth(1)?);
    let removed = fields.next().unwrap_or_default();
    is_digits(technique.get(..4)?).then(|| position(cells, removed).map(Board::from))
}

fn position<'a>(cells: &'a str, removed: &'a str) -> Result<Position, Fault<'a>> {
    let board = puzzle::read(&cells.replace('+', "")).map_err(|(_, cause)| (cells, cause))?;
    let mut position = Position::from(board.givens());
    for (earlier, (at, plus)) in cells.match_indices('+').enumerate() {
        let entry = Cell::new(at - earlier).and_then(|at| Some((at, position.givens.get(at)?)));
        let (cell, digit) = entry.ok_or((plus, Cause::Expected("a digit after '+'")))?;
        position.givens.set(cell, None);
        position.entries.set(cell, digit);
    }
    for text in removed.split_whitespace() {
        let expected = Cause::Expected("a candidate as digit, row and column");
        let (cell, digit) = candidate(text).ok_or((text, expected))?;
        position.strike(cell, digit);
    }
    Ok(marks::after_removals(position))
}

fn candidate(text: &str) -> Option<(Cell, Digit)> {
    let digits: Vec<Digit> =
        text.chars().map(|mark| Digit::new(cell::value(mark)?)).collect::<Option<_>>()?;
    let [digit, row, column] = digits.try_into().ok()?;
    Some((Cell::at(row.index(), column.index())?, digit))
}
