//! Cutting text into slices, and finding a slice again. Every reader points at a fault in this way.

use std::ops::Range;

/// What stands between the cells of a workbook's row. No cell can hold it, as XML forbids it.
pub const CELL_BREAK: char = '\x1f';

/// Where `part` lies in `text`, if it is a slice of it.
pub fn span(text: &str, part: &str) -> Option<Range<usize>> {
    let start = part.as_ptr().addr().checked_sub(text.as_ptr().addr())?;
    (start + part.len() <= text.len()).then_some(start..start + part.len())
}

/// The characters of some text, each as a slice that a fault can point at.
pub fn characters(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split_inclusive(|_| true)
}

/// The non-empty stretches between separators.
pub fn tokens(text: &str, is_separator: fn(char) -> bool) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|token| !token.is_empty())
}

/// Whether this is a number with digits alone.
pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
