//! The ways to write one cell, and 81 of them in a row.

use ninefold::{Cell, Digit, DigitSet, Grid};

use super::{Cause, Invalid, Line, text::characters};

const BLANKS: [u8; 6] = *b".-_xX*";

/// The value of a character: 1 to 9, or 0 for a blank.
pub(super) fn value(character: char) -> Option<u8> {
    let byte = u8::try_from(character).ok()?;
    if BLANKS.contains(&byte) { Some(0) } else { byte.is_ascii_digit().then(|| byte - b'0') }
}

/// Whether a character is a digit or a blank.
pub(super) fn is_cell(character: char) -> bool {
    value(character).is_some()
}

/// How many characters are digits or blanks.
pub(super) fn count(text: &str) -> usize {
    text.chars().filter(|&character| is_cell(character)).count()
}

/// The grid that these bytes are, if they are exactly 81 cells. This is the fast path: it has no
/// branches, so that it compiles to vector instructions.
#[inline]
pub(super) fn plain(bytes: &[u8]) -> Option<Grid> {
    let mut values: [u8; 81] = bytes.try_into().ok()?;
    for byte in &mut values {
        let is_blank = BLANKS.iter().fold(false, |found, blank| found | (blank == byte));
        *byte = if is_blank { 0 } else { byte.wrapping_sub(b'0') };
    }
    Grid::from_values(values).ok()
}

/// Whether no cell is blank, as in a solution.
#[inline]
pub(super) fn is_full(grid: &Grid) -> bool {
    grid.values().iter().fold(true, |full, &value| full & (value != 0))
}

/// Whether this is a language's word for nothing.
pub(super) fn is_null(text: &str) -> bool {
    ["null", "none", "nil", "nan", "na", "<na>", "np.nan", "undefined", "&nbsp;"]
        .iter()
        .any(|word| text.eq_ignore_ascii_case(word))
}

/// The text without the spaces and quotes around it.
pub(super) fn unquote(text: &str) -> &str {
    text.trim_matches(|character: char| character.is_whitespace() || "\"'`".contains(character))
}

/// The value of a cell that stands by itself, as in a spreadsheet or an array: `5`, `"5"`, `5.0`,
/// `**5**`, `5u8`, `None`, or nothing at all.
pub(super) fn field(text: &str) -> Option<u8> {
    let text = unquote(text);
    match text.as_bytes() {
        [] => Some(0),
        &[byte] | &[b'*', b'*', byte, b'*', b'*'] => value(byte.into()),
        [digit @ b'0'..=b'9', rest @ ..] => {
            let is_whole = match rest {
                [b'.' | b',', zeros @ .., b'e' | b'E', b'+', b'0', b'0']
                | [b'.' | b',', zeros @ ..] => zeros.iter().all(|&zero| zero == b'0'),
                _ => ["u8", "i8", "u32", "i32", "usize", "L", "e0", "E+00"].contains(&&text[1..]),
            };
            is_whole.then_some(digit - b'0')
        }
        _ => is_null(text).then_some(0),
    }
}

/// The grid of 81 cells that stand by themselves, each with the line that it is on.
pub(super) fn grid<'a>(cells: impl Iterator<Item = (&'a Line, &'a str)>) -> Result<Grid, Invalid> {
    let mut grid = Grid::EMPTY;
    for (cell, (line, text)) in Cell::all().zip(cells) {
        let value = field(text).ok_or_else(|| line.invalid_at(text, Cause::value(cell, text)))?;
        grid.set(cell, Digit::new(value));
    }
    Ok(grid)
}

/// The candidates in a list such as `124`.
pub(super) fn marks(text: &str) -> Option<DigitSet> {
    text.chars().map(Digit::from_char).collect()
}

/// The first character of a run of cells that is not one, and why.
pub(super) fn first_stray(text: &str) -> Option<(&str, Cause)> {
    let (cell, stray) = Cell::all().zip(characters(text)).find(|(_, text)| count(text) == 0)?;
    Some((stray, Cause::value(cell, stray)))
}
