//! Folds look-alikes, such as full-width digits and curly quotes, to the characters that the parsers know.

use std::{borrow::Cow, iter::repeat_n};

/// The text with plain characters for their look-alikes, and without invisible ones.
pub fn folded(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { fold(text).map(|(_, folded)| folded).collect() }
}

/// The place in the written text of a place in the folded text.
pub fn unfold(written: &str, at: usize) -> usize {
    let mut sources = fold(written).flat_map(|(from, folded)| repeat_n(from, folded.len_utf8()));
    if written.is_ascii() { at } else { sources.nth(at).unwrap_or(written.len()) }
}

/// The folded characters, each with the byte that it comes from.
fn fold(text: &str) -> impl Iterator<Item = (usize, char)> {
    text.char_indices().flat_map(|(at, character)| {
        let times = match character {
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => 0,
            '…' => 3,
            _ => 1,
        };
        repeat_n((at, plain(character)), times)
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
