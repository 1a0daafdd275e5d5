//! The ways to write one cell, and 81 of them in a row.

use std::cell::LazyCell;

use ninefold::{Cell, Digit, DigitSet, Grid};

use super::{Cause, Fault};

const BLANKS: [u8; 6] = *b".-_xX*";

/// The value of a character: 1 to 9, or 0 for a blank.
pub fn value(character: char) -> Option<u8> {
    let byte = u8::try_from(character).ok()?;
    if BLANKS.contains(&byte) { Some(0) } else { byte.is_ascii_digit().then(|| byte - b'0') }
}

/// Whether a character is a digit or a blank.
pub fn is_cell(character: char) -> bool {
    value(character).is_some()
}

/// Whether some character is a blank, as none is in a solution.
pub fn has_blank(text: &str) -> bool {
    text.contains(|character| value(character) == Some(0))
}

/// How many characters are digits or blanks.
pub fn count(text: &str) -> usize {
    text.chars().filter(|&character| is_cell(character)).count()
}

/// The grid that these bytes are, if they are exactly 81 cells. This is the fast path: it has no
/// branches, so that it compiles to vector instructions.
#[inline]
pub fn plain(bytes: &[u8]) -> Option<Grid> {
    let mut values: [u8; 81] = bytes.try_into().ok()?;
    for byte in &mut values {
        let is_blank = BLANKS.iter().fold(false, |found, blank| found | (blank == byte));
        *byte = if is_blank { 0 } else { byte.wrapping_sub(b'0') };
    }
    Grid::from_values(values).ok()
}

/// Whether no cell is blank, as in a solution.
#[inline]
pub fn is_full(grid: &Grid) -> bool {
    grid.values().iter().fold(true, |full, &value| full & (value != 0))
}

/// Whether this is a language's word for nothing.
pub fn is_null(text: &str) -> bool {
    ["null", "none", "nil", "nan", "na", "<na>", "np.nan", "undefined", "&nbsp;"]
        .iter()
        .any(|word| text.eq_ignore_ascii_case(word))
}

/// Whether this is what stands where a grid has been lost: nothing, a word for it, or a few cells
/// with dots that no number has.
pub fn is_lost(text: &str) -> bool {
    let has_dots = text.contains("..") || text.starts_with('.') || text.ends_with('.');
    text.is_empty()
        || is_null(text)
        || text.eq_ignore_ascii_case("n/a")
        || has_dots && is_stub(text)
}

/// Whether this may be the start of a puzzle, though it may also be a number.
pub fn is_stub(text: &str) -> bool {
    let is_cells = || text.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
    (4..60).contains(&text.len()) && is_cells() && has_blank(text)
}

/// The text without the spaces and quotes around it.
pub fn unquote(text: &str) -> &str {
    text.trim_matches(|character: char| character.is_whitespace() || "\"'`".contains(character))
}

pub fn is_empty(field: &str) -> bool {
    unquote(field).is_empty()
}

/// Whether some cells are blanks, and all of those are written out.
pub fn are_blanks_written(cells: &[&str]) -> bool {
    !cells.iter().any(|text| is_empty(text)) && cells.iter().any(|text| field(text) == Some(0))
}

/// The value of a cell that stands by itself, as in a spreadsheet or an array: `5`, `"5"`, `5.0`,
/// `**5**`, `5u8`, `None`, `-1`, or nothing at all.
pub fn field(text: &str) -> Option<u8> {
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
        _ => (is_null(text) || is_minus_one(text)).then_some(0),
    }
}

fn is_minus_one(text: &str) -> bool {
    matches!(unquote(text), "-1" | "-1." | "-1.0")
}

/// The grid of 81 cells that stand by themselves, or the first that is no cell.
pub fn grid<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> Result<Grid, (Cell, &'a str)> {
    // Where there are zeros too, -1 is a slip, or else the digits run from 0 to 8.
    let has_zero = LazyCell::new(|| cells.clone().any(|text| unquote(text).starts_with('0')));
    let mut grid = Grid::EMPTY;
    for (cell, text) in Cell::all().zip(cells.clone()) {
        let value = field(text).filter(|_| !(text.len() > 1 && is_minus_one(text) && *has_zero));
        grid.set(cell, Digit::new(value.ok_or((cell, text))?));
    }
    Ok(grid)
}

/// The fault of a text that is no cell.
pub fn stray((cell, text): (Cell, &str)) -> Fault<'_> {
    (text, Cause::Value { cell, found: text.chars().take(20).collect() })
}

/// The fault of a text that is no list of candidates.
pub fn stray_marks(cell: Cell, text: &str) -> Fault<'_> {
    (text, Cause::Marks { cell, found: text.chars().take(20).collect() })
}

/// The candidates in a list such as `124`.
pub fn marks(text: &str) -> Option<DigitSet> {
    text.chars().map(Digit::from_char).collect()
}
