//! Tells whether a line is the first row of a table, and finds the header among the lines above.

use super::row::Row;
use crate::read::{CELL_BREAK, Line, Meaning, cell, is_digits, names, puzzle};

/// How a table starts.
pub struct Start {
    pub delimiter: u8,
    pub header: Option<Row>,
    /// Rows that were taken for words, as they have lost their puzzles.
    pub lost: Vec<Row>,
}

/// The start of the table whose first row with a puzzle this is. `wanted` is the user's column.
pub fn find(above: &[Line], line: &Line, wanted: Option<&str>) -> Option<Start> {
    let start = |delimiter, header, row: &Row, between: &[Line]| {
        let mut lost: Vec<Row> = between.iter().map(|line| Row::new(line, delimiter)).collect();
        lost.drain(..lost.iter().rposition(|it| !is_lost_row(it, row)).map_or(0, |at| at + 1));
        Start { delimiter, header, lost }
    };
    let under = |at: usize| {
        let (delimiter, between) = (widest_split(&above[at]), &above[at + 1..]);
        let (header, row) = (Row::new(&above[at], delimiter), Row::new(line, delimiter));
        let is_named = names_puzzles(&header, wanted);
        let is_next = between.iter().all(|it| is_lost_row(&Row::new(it, delimiter), &row));
        fits(&header, &row, is_named, is_next)
            .then(|| (is_named, start(delimiter, Some(header), &row, between)))
    };
    let bare = |it| Some(start(it, None, &Some(Row::new(line, it)).filter(is_row)?, above));
    let found = (0..above.len()).filter_map(under).max_by_key(|(is_named, _)| *is_named);
    found.map(|(_, start)| start).or_else(|| delimiters(line).find_map(bare))
}

/// The start of a table right under a header that has the user's column of answers. Its first row
/// may look like anything, since it may begin with an answer.
pub fn find_answers(above: &[Line], line: &Line, name: &str) -> Option<Start> {
    let last = above.last().filter(|it| it.has_fields() && it.number + 1 == line.number)?;
    let delimiter = widest_split(last);
    let header = Row::new(last, delimiter);
    let is_row = !line.goes_on && (line.has_fields() || line.text.starts_with('"'));
    (is_row && header.texts.iter().any(|text| names::same(text, name))).then(|| Start {
        delimiter,
        header: Some(header),
        lost: Vec::new(),
    })
}

/// Whether a row may be the first under a header. One that names no puzzles must be right above it.
fn fits(header: &Row, row: &Row, is_named: bool, is_next: bool) -> bool {
    let (width, has_puzzle) = (header.width(), row.has(puzzle::is_meant));
    let is_as_wide = width == row.width();
    match header.texts.iter().filter(|name| !name.is_empty()).count() {
        _ if !names::cell_columns(&header.texts).is_empty() => is_as_wide && width > 81,
        2.. if is_named => is_as_wide || row.is_open || row.width() > 1 && has_puzzle,
        _ if is_named => is_as_wide && (row.is_open || has_puzzle),
        _ if !is_next || !has_puzzle || header.has(is_digits) || is_lost_row(header, row) => false,
        _ => width.min(row.width()) > 1 && width.abs_diff(row.width()) <= 1,
    }
}

/// Whether a line has a name in it that a puzzle column might have, and no puzzle.
pub fn names_puzzles(row: &Row, wanted: Option<&str>) -> bool {
    // `Puzzle 1` is a heading.
    let is_known = |name: &str| Meaning::of(name).is_puzzle() && !puzzle::has_digit(name);
    let is_wanted = |wanted| row.texts.iter().any(|name| names::same(name, wanted));
    (row.has(is_known) || wanted.is_some_and(is_wanted)) && !row.has(puzzle::is_meant)
}

/// The delimiter that splits a line into the most fields.
pub fn widest_split(line: &Line) -> u8 {
    let width = |&delimiter: &u8| line.bytes().iter().filter(|&&byte| byte == delimiter).count();
    delimiters(line).max_by_key(width).unwrap_or(b',')
}

/// In the order of trust. Commas come last, as they may be decimal ones.
fn delimiters(line: &Line) -> impl Iterator<Item = u8> {
    if line.is_cells() { &[CELL_BREAK as u8][..] } else { b"|\t;," }.iter().copied()
}

/// Whether a row needs no header to be a table's: it has a puzzle beside other fields.
fn is_row(row: &Row) -> bool {
    let cells = || row.texts.iter().filter_map(|text| cell::field(text));
    let has_cells = cells().count() >= 81 && cells().filter(|&value| value > 0).count() > 16;
    row.width() > 1 && row.has(puzzle::is_meant)
        || row.width() > 81 && has_cells && puzzle::spread(&row.line.text).is_none()
}

/// Whether a line is as wide as a row, and has a number where that has its first, such as an id or
/// a date.
fn is_lost_row(lost: &Row, row: &Row) -> bool {
    let is_number =
        |it: &str| puzzle::has_digit(it) && it.len() < 20 && !it.contains(char::is_alphabetic);
    let is_alike = |a: &str, b: &str| is_number(a) && is_digits(a) == is_digits(b);
    let id = row.texts.iter().position(|text| is_number(text));
    let counts = lost.texts.iter().zip(0..).all(|(text, number)| text.parse() == Ok(number));
    lost.width() == row.width()
        && id.is_some_and(|at| is_alike(lost.text(at), row.text(at)))
        && !counts
}
