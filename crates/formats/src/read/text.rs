//! A line of input, folded to the plain characters that the parsers know.
//!
//! Parsers work on slices of the folded text. To report a fault they hand the slice back, and the
//! line finds the same spot in what the user wrote.

use std::ops::Range;

use super::{Cause, Invalid};

/// Lines up to this many bytes are shown whole. A Sukaku fits.
const SHOWN_WHOLE: usize = 1000;
/// The bytes shown of a longer line, on each side of the fault's start.
const SHOWN_AROUND: usize = 100;

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub number: u64,
    pub text: String,
    /// The characters that come before, if this is a piece of a long line.
    pub offset: usize,
    /// The text as written, if folding changed it.
    written: Option<String>,
}

impl Line {
    pub fn new(number: u64, bytes: &[u8]) -> Self {
        let written = String::from_utf8_lossy(bytes).into_owned();
        if written.is_ascii() && !written.contains('\x1b') {
            return Self { number, text: written, offset: 0, written: None };
        }
        let text = fold(&written).map(|(_, folded)| folded).collect();
        Self { number, text, offset: 0, written: Some(written) }
    }

    /// The folded text of this range of the bytes that the line was made from.
    pub fn part(&self, bytes: &[u8], range: Range<usize>) -> &str {
        let [start, end] = [range.start, range.end].map(|at| Self::new(0, &bytes[..at]).text.len());
        self.text.get(start..end).unwrap_or(&self.text)
    }

    /// Where a slice of the text lies in it.
    pub fn span(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        match start.checked_add(part.len()) {
            Some(end) if end <= self.text.len() => start..end,
            _ => 0..self.text.len(),
        }
    }

    /// A fault in the line as a whole.
    pub fn invalid(&self, cause: Cause) -> Invalid {
        self.invalid_at(self.text.trim(), cause)
    }

    /// A fault in a slice of the text.
    pub fn invalid_at(&self, part: &str, cause: Cause) -> Invalid {
        let Range { start, end } = self.span(part);
        let (start, end) = (self.unfold(start), self.unfold(end));
        let written = self.written.as_ref().unwrap_or(&self.text);
        let shown = match written.len() {
            0..=SHOWN_WHOLE => 0..written.len(),
            _ => {
                written.floor_char_boundary(start.saturating_sub(SHOWN_AROUND))
                    ..written.floor_char_boundary(start + SHOWN_AROUND)
            }
        };
        let end = end.min(shown.end);
        let [before, marked, after] = [shown.start..start, start..end, end..shown.end]
            .map(|range| written[range].replace(is_unprintable, "\u{fffd}"));
        Invalid {
            line: self.number,
            column: self.offset + written[..start].chars().count() + 1,
            span: before.len()..before.len() + marked.len(),
            text: before + &marked + &after,
            cause,
        }
    }

    /// The place in the written text of a place in the folded text.
    fn unfold(&self, at: usize) -> usize {
        let Some(written) = &self.written else { return at };
        let mut passed = 0;
        let found = fold(written).find(|(_, folded)| {
            passed += folded.len_utf8();
            passed > at
        });
        found.map_or(written.len(), |(source, _)| source)
    }
}

/// Controls, and the marks that reorder text on a screen.
fn is_unprintable(character: char) -> bool {
    character.is_control() && character != '\t'
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The folded characters, each with the byte that it comes from. Terminal colours and invisible
/// characters are left out.
fn fold(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut in_colour = false;
    text.char_indices().flat_map(move |(at, character)| {
        let hidden = in_colour || character == '\x1b';
        in_colour = hidden && matches!(character, '\x1b' | '[' | ';' | '0'..='9');
        let times = match character {
            _ if hidden => 0,
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => 0,
            '…' => 3,
            _ => 1,
        };
        std::iter::repeat_n((at, plain(character)), times)
    })
}

fn plain(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        '…' | '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' => '.',
        '‐'..='—' | '−' => '-',
        '×' => 'x',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => '|',
        // The rest of the box-drawing block occurs only in rules.
        '─'..='╿' => '=',
        _ if character.is_whitespace() && !character.is_ascii() => ' ',
        _ => character,
    }
}

/// The characters of some text, each as a slice that a fault can point at.
pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split_inclusive(|_| true)
}

/// The non-empty stretches between separators.
pub(super) fn tokens(
    text: &str,
    is_separator: impl Fn(char) -> bool + Clone,
) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|token| !token.is_empty())
}

/// Whether this is a number with digits alone.
pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
