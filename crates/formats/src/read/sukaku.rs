//! Sukaku: nine characters for each cell, where a digit is a candidate and a blank is not.

use ninefold::{Candidates, Cell, DigitSet};

use super::{Batch, Cause, Found, Line, cell, marks, text::characters};
use crate::Board;

/// The puzzle that this word is, if it has the 729 characters.
pub(super) fn parse(word: &str) -> Option<Board> {
    if word.len() != 729 || first_stray(word).is_some() {
        return None;
    }
    Some(marks::as_clues(Candidates::from_fn(|cell| {
        let places = word.bytes().skip(cell.index() * 9).take(9).rev();
        DigitSet::from_bits(places.fold(0, |bits, byte| bits << 1 | u16::from(is_candidate(byte))))
    })))
}

/// The spot at which a word fails to be a Sukaku, and the cause.
pub(super) fn diagnose(word: &str) -> (&str, Cause) {
    match word.chars().count() {
        729 => first_stray(word).unwrap_or((word, Cause::NotAPuzzle)),
        length => (word, Cause::SukakuLength(length)),
    }
}

fn is_candidate(byte: u8) -> bool {
    (b'1'..=b'9').contains(&byte)
}

/// The first character that is neither a blank nor the digit that belongs in its place.
fn first_stray(word: &str) -> Option<(&str, Cause)> {
    let places = Cell::all().flat_map(|cell| (1..=9).map(move |digit| (cell, digit)));
    let ((cell, _), stray) = places.zip(characters(word)).find(|&((_, digit), text)| {
        !text.starts_with(|mark| cell::value(mark).is_some_and(|it| it == 0 || it == digit))
    })?;
    Some((stray, Cause::Marks { cell, found: stray.into() }))
}

/// Whether a line could be some cells of a Sukaku, and not all.
pub(super) fn is_part(text: &str) -> bool {
    (9..400).contains(&cell::count(text))
        && !text.contains("--")
        && !text.contains(char::is_alphabetic)
}

/// A Sukaku written over several lines. Nine lines of 81 characters could as well be nine puzzles,
/// so this form is read only on request.
#[derive(Default)]
pub(super) struct Wrapped {
    first: Option<Line>,
    cells: String,
}

impl Wrapped {
    pub fn push(&mut self, line: Line, out: &mut Batch) {
        self.cells.extend(line.text.chars().filter(|&mark| !mark.is_whitespace() && mark != '|'));
        self.first.get_or_insert(line);
        if self.cells.len() >= 729 {
            self.finish(out);
        }
    }

    pub fn finish(&mut self, out: &mut Batch) {
        let Some(first) = self.first.take() else { return };
        let cells = std::mem::take(&mut self.cells);
        let board = parse(&cells).ok_or_else(|| first.invalid(diagnose(&cells).1));
        out.push(Found::new(first.number, board));
    }
}
