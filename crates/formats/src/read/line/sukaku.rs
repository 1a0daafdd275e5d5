//! Sukaku: nine characters for each cell, where a digit is a candidate and a blank is not.

use ninefold::{Candidates, Cell, DigitSet};

use crate::read::{Cause, Fault, cell, characters};
use crate::{Board, marks};

/// The puzzle that this word is, if it has the 729 characters.
pub fn parse(word: &str) -> Option<Board> {
    if word.len() != 729 || first_stray(word).is_some() {
        return None;
    }
    Some(marks::as_clues(Candidates::from_fn(|cell| {
        let places = word.bytes().skip(cell.index() * 9).take(9).rev();
        DigitSet::from_bits(
            places.fold(0, |bits, byte| bits << 1 | u16::from(matches!(byte, b'1'..=b'9'))),
        )
    })))
}

/// The spot at which a word fails to be a Sukaku, and the cause.
pub fn diagnose(word: &str) -> Fault<'_> {
    match word.chars().count() {
        729 => first_stray(word).unwrap_or((word, Cause::NotAPuzzle)),
        length => (word, Cause::SukakuLength(length)),
    }
}

/// The first character that is neither a blank nor the digit that belongs in its place.
fn first_stray(word: &str) -> Option<Fault<'_>> {
    let places = Cell::all().flat_map(|cell| (1..=9).map(move |digit| (cell, digit)));
    let ((cell, _), stray) = places.zip(characters(word)).find(|&((_, digit), text)| {
        !text.starts_with(|mark| cell::value(mark).is_some_and(|it| it == 0 || it == digit))
    })?;
    Some(cell::stray_marks(cell, stray))
}
