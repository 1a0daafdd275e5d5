//! Tells whether a line is the first row of a table, and finds the header among the lines above.

use super::row::Row;
use crate::read::{CELL_BREAK, Line, Meaning, cell, is_digits, names, puzzle};

/// In the order of trust. Commas come last, as they may be decimal ones.
const DELIMITERS: [u8; 4] = *b"|\t;,";

/// How a table starts.
pub struct Start {
    pub delimiter: u8,
    pub header: Option<Row>,
    /// Rows that were taken for words, as they have lost their puzzles.
    pub earlier: Vec<Row>,
}

/// The start of the table whose first row with a puzzle this is. `wanted` is the user's column.
pub fn find(headings: &[Line], line: &Line, wanted: Option<&str>) -> Option<Start> {
    let fitting = |(at, heading): (usize, &Line)| {
        let delimiter = widest_split(heading);
        let (header, row) = (Row::new(heading, delimiter), Row::new(line, delimiter));
        let is_named = names_puzzles(&header, wanted);
        let has_cells = !names::cell_columns(&header.texts).is_empty();
        let names = header.texts.iter().filter(|name| !name.trim().is_empty());
        let fits = if has_cells {
            header.width() > 81 && header.width() == row.width()
        } else if is_named && names.clone().count() > 1 {
            header.width() == row.width()
                || row.fields.is_open
                || row.width() > 1 && row.has_puzzle()
        } else if is_named {
            header.width() == row.width() && (row.fields.is_open || row.has_puzzle())
        } else {
            let is_data = names.clone().any(|name| is_digits(name.trim()));
            let is_next = headings[at + 1..].iter().all(|it| is_lost_row(it, &row, delimiter));
            let is_as_wide = header.width().abs_diff(row.width()) <= 1;
            header.width() > 1
                && row.width() > 1
                && is_as_wide
                && is_next
                && !is_data
                && row.has_puzzle()
        };
        fits.then_some((is_named, at, delimiter, header))
    };
    let found = headings.iter().enumerate().filter_map(fitting).max_by_key(|it| (it.0, it.1));
    let (below, delimiter, header) = match found {
        Some((_, at, delimiter, header)) => (at + 1, delimiter, Some(header)),
        None => (0, delimiters(line).find(|&it| is_row(&Row::new(line, it)))?, None),
    };
    let row = Row::new(line, delimiter);
    let lost = headings[below..].iter().rev().take_while(|it| is_lost_row(it, &row, delimiter));
    let mut earlier: Vec<Row> = lost.map(|line| Row::new(line, delimiter)).collect();
    earlier.reverse();
    Some(Start { delimiter, header, earlier })
}

/// Whether a line has a name in it that a puzzle column might have, and no puzzle.
pub fn names_puzzles(row: &Row, wanted: Option<&str>) -> bool {
    // `Puzzle 1` is a heading.
    let is_known = |name: &String| {
        wanted.is_some_and(|wanted| names::same(name, wanted))
            || Meaning::of(name).is_puzzle() && !name.contains(|mark: char| mark.is_ascii_digit())
    };
    row.texts.iter().any(is_known) && !row.has_puzzle()
}

/// The delimiter that splits a line into the most fields.
pub fn widest_split(line: &Line) -> u8 {
    let width = |&delimiter: &u8| line.bytes().iter().filter(|&&byte| byte == delimiter).count();
    delimiters(line).max_by_key(width).unwrap_or(b',')
}

fn delimiters(line: &Line) -> impl Iterator<Item = u8> + use<> {
    let all: &[u8] = if line.is_cells { &[CELL_BREAK as u8] } else { &DELIMITERS };
    all.iter().copied()
}

/// Whether a row needs no header to be a table's: it has a puzzle beside other fields.
fn is_row(row: &Row) -> bool {
    let cells = row.texts.iter().filter(|text| cell::field(text).is_some()).count();
    let digits = row.texts.iter().filter(|text| cell::field(text) > Some(0)).count();
    let is_spread =
        cells >= 81 && digits > 16 && row.width() > 81 && puzzle::spread(&row.line.text).is_none();
    row.width() > 1 && row.has_puzzle() || is_spread
}

/// Whether a line is as wide as a row, and has a number where that has its first, such as an id.
fn is_lost_row(line: &Line, row: &Row, delimiter: u8) -> bool {
    let lost = Row::new(line, delimiter);
    let id = (0..row.width()).find(|&at| is_digits(row.text(at)) && row.text(at).len() < 20);
    let counts = lost.texts.iter().zip(0..).all(|(text, number)| text.parse() == Ok(number));
    lost.width() == row.width() && id.is_some_and(|at| is_digits(lost.text(at))) && !counts
}
