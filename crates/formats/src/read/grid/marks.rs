//! The cells of pencil-mark grids and `.sdx`.
//!
//! ```text
//! 5  3  124    a lone digit is placed, and several are candidates
//! +5 u5        a player's entry
//! {4} {124}    candidates, even if there is one
//! .  -         a cell that is not marked; a cell with no candidate left
//! ```

use ninefold::DigitSet;

use crate::marks::Written;
use crate::read::cell;

/// Whether these cells, split at spaces, are candidates and not a grid with a slip in it.
pub fn are_marks<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let (mut lists, mut others) = (0, 0);
    for text in cells.filter(|&text| text != "-") {
        match parse(text) {
            Some(Written::Bare(digits)) if digits.len() == 1 => {}
            Some(Written::Unmarked) | None => others += 1,
            Some(_) => lists += 1,
        }
    }
    lists > others
}

pub fn parse(text: &str) -> Option<Written> {
    let list = |text: &str| cell::marks(text).filter(|marks| marks.len() == text.len());
    if let Some(entry) = text.strip_prefix(['+', 'u', 'U']).and_then(|it| list(it)?.single()) {
        return Some(Written::Entry(entry));
    }
    if let Some(inner) = text.strip_prefix(['{', '(', '[']) {
        return list(inner.strip_suffix(['}', ')', ']'])?).map(Written::Braced);
    }
    match text {
        "-" => Some(Written::Bare(DigitSet::EMPTY)),
        "." | "0" => Some(Written::Unmarked),
        _ => list(unflagged(text)).filter(|marks| !marks.is_empty()).map(Written::Bare),
    }
}

/// Candidates without the signs, or the letter, with which forum posts flag the cells of a pattern.
pub fn unflagged(text: &str) -> &str {
    let text = text.trim_matches(['*', '#', '@', '^']);
    let is_letter = |mark: char| mark.is_ascii_alphabetic();
    let bare = text.strip_prefix(is_letter).or_else(|| text.strip_suffix(is_letter));
    // `c1` is the name of a column.
    bare.filter(|digits| digits.len() > 1).unwrap_or(text)
}
