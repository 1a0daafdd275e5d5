//! One row of a table, and the grids in its fields.

use std::ops::Range;

use csv::ByteRecord;

use crate::read::{CELL_BREAK, Found, Line, cell, puzzle, span};

pub struct Row {
    pub line: Line,
    /// The fields stay bytes, so that text in any encoding passes through.
    pub fields: ByteRecord,
    /// The folded and trimmed text of each field.
    pub texts: Vec<String>,
    /// Whether the row ends inside quotes. Its quotes are then left as they stand.
    pub is_open: bool,
}

impl Row {
    pub fn new(line: &Line, delimiter: u8) -> Self {
        let (mut fields, mut places, mut is_open) = (ByteRecord::new(), Vec::new(), false);
        if split_simple(line.bytes(), delimiter, &mut places) {
            fields.extend(places.into_iter().map(|place| &line.bytes()[place]));
        } else {
            // A row that is still open swallows the line that is added here.
            let (input, mut csv) = ([line.bytes(), b"\nx"].concat(), csv::ReaderBuilder::new());
            let mut csv = csv.delimiter(delimiter).has_headers(false).from_reader(&input[..]);
            csv.read_byte_record(&mut fields).expect("any bytes are CSV");
            is_open = csv.position().byte() == input.len() as u64;
        }
        if is_open {
            fields = line.bytes().split(|&byte| byte == delimiter).collect();
        }
        let texts = fields.iter().map(|field| Line::new(0, field).text.trim().into()).collect();
        Self { line: line.clone(), fields, texts, is_open }
    }

    pub fn width(&self) -> usize {
        self.texts.len()
    }

    pub fn text(&self, column: usize) -> &str {
        self.texts.get(column).map_or("", String::as_str)
    }

    pub fn has(&self, test: fn(&str) -> bool) -> bool {
        self.texts.iter().any(|text| test(text))
    }

    /// Whether these columns are meant as a grid: one that holds it, or one for each cell.
    pub fn has_grid_in(&self, columns: &Range<usize>) -> bool {
        match columns.len() {
            1 => puzzle::is_meant(self.text(columns.start)),
            _ => columns.clone().filter(|&at| cell::field(self.text(at)) > Some(0)).count() > 8,
        }
    }

    /// The grid in these columns, or why they hold none.
    pub fn read(&self, columns: &Range<usize>) -> Found {
        let board = match columns.len() {
            1 => puzzle::read(self.text(columns.start)),
            _ => cell::grid(columns.clone().map(|at| self.text(at)))
                .map(Into::into)
                .map_err(cell::stray),
        };
        let in_line = |part| columns.clone().find_map(|at| self.find(at, part));
        let fault = |(part, cause)| self.line.invalid_at((in_line(part).unwrap_or(part), cause));
        Found::new(self.line.number, board.map_err(fault))
    }

    /// Where a part of a field's text is in the line. Quotes may have moved the field on.
    fn find(&self, column: usize, part: &str) -> Option<&str> {
        let (text, part) = (self.text(column), span(self.text(column), part)?);
        let before: usize = self.texts.iter().take(column).map(|text| text.len() + 1).sum();
        let rest = self.line.text.get(before..)?;
        rest[rest.find(text)?..].get(part)
    }
}

/// Finds a row's fields unless quotes hide something in it. `csv` takes several times as long over
/// a row as the engine takes over its puzzle, so it gets only the rest.
#[inline]
pub fn split_simple(row: &[u8], delimiter: u8, places: &mut Vec<Range<usize>>) -> bool {
    places.clear();
    let mut start = 0;
    for end in memchr::memchr_iter(delimiter, row).chain([row.len()]) {
        places.push(match &row[start..end] {
            _ if delimiter == CELL_BREAK as u8 => start..end,
            [b'"', inner @ .., b'"'] if !inner.contains(&b'"') => start + 1..end - 1,
            [b'"', ..] => return false,
            _ => start..end,
        });
        start = end + 1;
    }
    true
}
