//! A line of input, folded to the plain characters that the parsers know.
//!
//! Parsers work on slices of the folded text. To report a fault they hand the slice back, and the
//! line finds the same spot in what the user wrote.

use std::{borrow::Cow, ops::Range};

use anstream::adapter::strip_str;

use super::fold::{folded, unfold};
use super::{CELL_BREAK, Cause, Fault, Invalid, span};

/// Lines up to this many bytes are shown whole. A Sukaku fits.
const SHOWN_WHOLE: usize = 1000;
/// The bytes shown of a longer line, on each side of the fault's start.
const SHOWN_AROUND: usize = 100;

#[derive(Clone, Debug)]
pub struct Line {
    pub number: u64,
    pub text: String,
    /// Whether this is a part of a line that is past the limit, and more of it will follow.
    pub goes_on: bool,
    /// The bytes, if they are more than plain ASCII.
    bytes: Option<Vec<u8>>,
}

impl Line {
    pub fn new(number: u64, bytes: &[u8]) -> Self {
        let is_plain = bytes.iter().fold(true, |plain, &byte| plain & (byte < 128) & (byte != 27));
        let plain = str::from_utf8(bytes).ok().filter(|_| is_plain);
        let text = plain.map_or_else(|| folded(&decode(bytes)).into(), String::from);
        Self { number, text, goes_on: false, bytes: (!is_plain).then(|| bytes.into()) }
    }

    /// Whether it is a workbook's row.
    pub fn is_cells(&self) -> bool {
        self.text.contains(CELL_BREAK)
    }

    /// Whether it has a character that may part the fields of a table.
    pub fn has_fields(&self) -> bool {
        self.text.contains([CELL_BREAK, ',', ';', '\t'])
    }

    /// The line as it was saved, in whatever encoding.
    pub fn bytes(&self) -> &[u8] {
        let bytes = self.bytes.as_deref().unwrap_or(self.text.as_bytes());
        // Files that were joined have byte-order marks in the middle.
        bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
    }

    /// The text before it was folded.
    pub fn written(&self) -> Cow<'_, str> {
        if self.bytes.is_some() { decode(self.bytes()) } else { self.text.as_str().into() }
    }

    /// A fault in the line as a whole.
    pub fn invalid(&self, cause: Cause) -> Invalid {
        self.invalid_at((self.text.trim(), cause))
    }

    /// A fault in a slice of the text.
    pub fn invalid_at(&self, (part, cause): Fault<'_>) -> Invalid {
        let written = self.written();
        let Range { start, end } = span(&self.text, part).unwrap_or(0..self.text.len());
        let mut invalid = locate(&written, unfold(&written, start)..unfold(&written, end), cause);
        invalid.line = self.number;
        if self.is_cells() {
            invalid.column = self.text[..start].matches(CELL_BREAK).count() + 1;
        }
        invalid
    }
}

/// A line's bytes as text, without terminal colours.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let text = String::from_utf8_lossy(bytes);
    if text.contains('\x1b') { strip_str(&text).to_string().into() } else { text }
}

/// A fault in these bytes of a first line.
pub fn locate(line: &str, Range { start, end }: Range<usize>, cause: Cause) -> Invalid {
    let reach = if line.len() <= SHOWN_WHOLE { SHOWN_WHOLE } else { SHOWN_AROUND };
    let shown = line.floor_char_boundary(start.saturating_sub(reach))
        ..line.floor_char_boundary(start + reach);
    let end = end.min(shown.end);
    let [before, marked, after] = [shown.start..start, start..end, end..shown.end]
        .map(|range| line[range].replace(CELL_BREAK, ",").replace(is_unprintable, "\u{fffd}"));
    Invalid {
        column: line[..start].chars().count() + 1,
        span: before.len()..before.len() + marked.len(),
        text: before + &marked + &after,
        ..Invalid::on_line(1, cause)
    }
}

/// Controls, and the marks that reorder text on a screen.
fn is_unprintable(character: char) -> bool {
    character.is_control() && character != '\t'
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
