//! OpenSudoku's saved games: `version: N`, a line break, and for each cell `value|marks|editable|`.
//!
//! Version 1 lists the marks as `1,2,4,` and later ones as a bit mask. Version 4 adds a second
//! kind of marks, and version 5 a colour.

use ninefold::{Candidates, Cell, Digit, DigitSet, Position};

use crate::Board;
use crate::read::{Cause, cell};

/// The game, if the text is meant as one.
pub fn read(text: &str) -> Option<Result<Board, Cause>> {
    let saved = text.trim_start().strip_prefix("version:").filter(|it| it.contains('|'))?;
    let expected = Cause::Expected("a saved game of version 1 to 5, with 81 cells");
    Some(saved_game(saved).map(Board::from).ok_or(expected))
}

fn saved_game(saved: &str) -> Option<Position> {
    let (version, cells) = saved.trim_start().split_once(char::is_whitespace)?;
    let (kinds_of_marks, width) = match version {
        "1" | "2" | "3" => (1, 3),
        "4" => (2, 4),
        "5" => (2, 5),
        _ => return None,
    };
    // Version 2 doubles some bars.
    let fields: Vec<&str> = cells.split('|').map(str::trim).filter(|it| !it.is_empty()).collect();
    if fields.len() != 81 * width {
        return None;
    }
    let (mut position, mut notes) = (Position::default(), Candidates::EMPTY);
    for (cell, fields) in Cell::all().zip(fields.chunks(width)) {
        let digit = Digit::new(cell::field(fields[0])?);
        match fields[width - 1] {
            "0" => position.givens.set(cell, digit),
            "1" => position.entries.set(cell, digit),
            _ => return None,
        }
        for text in &fields[1..=kinds_of_marks] {
            notes[cell] |= match version {
                "1" => cell::marks(&text.replace([',', '-'], ""))?,
                _ => DigitSet::from_bits(text.parse().ok().filter(|&bits| bits < 512)?),
            };
        }
    }
    position.marks = Some(notes);
    Some(position.tidied())
}
