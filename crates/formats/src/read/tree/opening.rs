//! Tells whether a line starts nested data.

use crate::read::{CELL_BREAK, cell, tokens};

const OPENERS: [char; 3] = ['[', '{', '('];

pub fn is_xml(text: &str) -> bool {
    let starts =
        |start: &&str| text.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start));
    ["<?xml", "<opensudoku", "<game ", "<sudoku"].iter().any(starts)
}

/// Whether a line starts an array or an object, and is not a grid's row, a title or a puzzle with a remark.
pub fn is_brackets(text: &str) -> bool {
    let Some(first) = text.find(OPENERS).filter(|_| !text.contains(CELL_BREAK)) else {
        return false;
    };
    let (mut depth, mut deepest, mut cells) = (0_usize, 0, 0);
    let mut outside = String::new();
    for mark in text.chars() {
        depth += usize::from(OPENERS.contains(&mark));
        deepest = deepest.max(depth);
        if depth == 0 {
            outside.push(mark);
        }
        cells += usize::from(depth > 0 && cell::is_cell(mark));
        depth = depth.saturating_sub(usize::from("]})".contains(mark)));
    }
    let (opener, after) = (&text[first..=first], text[first + 1..].trim_start());
    let is_aside = deepest == 1 && opener == "(" && after.starts_with(char::is_alphabetic);
    let is_object = opener == "{" && after.starts_with(['"', '\'']) && after.contains(':');
    let has_groups = text.matches(OPENERS).count() > 2 && !text.contains([',', '"', '\'']);
    let is_marks = deepest == 1 && depth == 0 && has_groups;
    let has_puzzle_outside =
        tokens(&outside, |mark| !cell::is_cell(mark)).any(|run| run.len() > 40);
    (depth > 0 || is_object || cells > 40 || deepest > 1 && cells > 3)
        && !(is_aside || is_marks || has_puzzle_outside || text.contains("](http"))
}

/// How a line begins: everything before its first value, without the digits of a name such as
/// `board2`, and its first key. A lone bracket says too little.
pub fn of(text: &str) -> Option<(String, String)> {
    let rest = text[text.find(OPENERS)?..].trim_start_matches(OPENERS);
    let brackets = text[..text.len() - rest.len()].replace(|it: char| it.is_ascii_digit(), "");
    let (key, _) = rest.split_once(':').unwrap_or_default();
    (brackets.trim().len() > 1 || !rest.trim().is_empty()).then(|| (brackets, key.into()))
}
