//! Answers in a column of a table.

use std::io::{self, Read};
use std::ops::Range;

use super::lines::{Lines, cell_count};
use super::named::{Column, or_status, unnamed};
use crate::read::table::row::{Row, split_simple};
use crate::read::{LINE_LIMIT, Line};
use crate::verify::{answer::stands_for_grid, field::index};

/// In the order of trust. An answer may have commas of its own.
pub const DELIMITERS: [u8; 3] = *b"\t;,";

pub struct Table {
    delimiter: u8,
    /// The first line's fields, which are names if it is a header.
    names: Vec<String>,
    /// One column, or one for each cell.
    answer: Range<usize>,
    status: Option<usize>,
    row: Vec<u8>,
    places: Vec<Range<usize>>,
}

impl Table {
    /// The table that starts here, if the line is a header or the user has named a column.
    pub fn open(
        lines: &mut Lines<impl Read>,
        column: &mut Column,
        side: usize,
    ) -> io::Result<Option<Self>> {
        let line = lines.peek(0)?.unwrap_or_default().trim_ascii_end();
        if matches!(line, [] | [b'[' | b'{', ..]) {
            return Ok(None);
        }
        let delimiter = DELIMITERS.into_iter().find(|it| line.contains(it)).unwrap_or(b',');
        let names = Row::new(&Line::new(1, line), delimiter).texts;
        let all: Vec<&str> = names.iter().map(String::as_str).collect();
        let are_names = are_names(&all, line, side);
        let number = column.name.as_deref().and_then(index);
        let has_name = are_names || column.is_users && number.is_none();
        let named = if has_name { column.find(&all)? } else { None };
        let (answer, has_header) = match (named, number, &column.name) {
            (Some(at), ..) => (at..at + 1, true),
            (_, Some(at), _) if at < all.len() => {
                (at..at + 1, are_names && !stands_for_grid(all[at]))
            }
            (.., Some(name)) => {
                return Err(io::Error::other(format!("there is no column {name:?}")));
            }
            _ => match numbered(&all, side) {
                Some(columns) => (columns, true),
                None if are_names && all.iter().filter(|name| !name.is_empty()).count() > 1 => {
                    return Err(unnamed("column"));
                }
                None => return Ok(None),
            },
        };
        let status = column.find_status(&all);
        if has_header {
            lines.skip()?;
        }
        Ok(Some(Self { delimiter, names, answer, status, row: Vec::new(), places: Vec::new() }))
    }

    /// Takes a row, and adds its answer to `text`.
    pub fn take(
        &mut self,
        lines: &mut Lines<impl Read>,
        (column, side): (&Column, usize),
        text: &mut Vec<u8>,
    ) -> io::Result<bool> {
        self.row.clear();
        // With one column, an empty line is an empty field.
        while self.row.is_empty() || self.names.len() > 1 && self.row.trim_ascii().is_empty() {
            self.row.clear();
            if !lines.take(&mut self.row)? {
                return Ok(false);
            }
        }
        if !split_simple(without_end(&self.row), self.delimiter, &mut self.places) {
            self.unquote(lines)?;
        }
        let field = |at: usize| &self.row[self.places.get(at).cloned().unwrap_or_default()];
        let names = self.names.iter().take(self.places.len()).enumerate();
        for (at, name) in names.filter(|(at, _)| !self.answer.contains(at)) {
            column.refuse_rival(name, field(at), side)?;
        }
        text.extend(or_status(field(self.answer.start), self.status.map_or(&[], field)));
        for at in self.answer.clone().skip(1) {
            text.push(b',');
            text.extend(field(at));
        }
        Ok(true)
    }

    /// Finds the fields of a row whose quotes hide something. It goes on while their number is odd.
    fn unquote(&mut self, lines: &mut Lines<impl Read>) -> io::Result<()> {
        let (mut quotes, mut counted) = (0, 0);
        loop {
            quotes += memchr::memchr_iter(b'"', &self.row[counted..]).count();
            counted = self.row.len();
            if quotes % 2 == 0 || !lines.take(&mut self.row)? {
                break;
            } else if self.row.len() > LINE_LIMIT {
                return Err(lines.left_open());
            }
        }
        let fields = Row::new(&Line::new(0, without_end(&self.row)), self.delimiter).fields;
        self.row = fields.as_slice().into();
        self.places = (0..).map_while(|at| fields.range(at)).collect();
        Ok(())
    }
}

/// Whether a line's fields are names. `Sorry, no answer` and `Empty response` are answers.
fn are_names(fields: &[&str], line: &[u8], side: usize) -> bool {
    let is_prose = fields.iter().any(|text| text.contains(' '))
        && (fields.len() == 1 || line.windows(2).any(|it| it == b", "));
    let is_name = |text: &&str| {
        text.starts_with(char::is_alphabetic) && cell_count(text.as_bytes(), 9) < side * side / 2
    };
    !is_prose && fields.iter().filter(|text| !text.is_empty()).all(is_name)
}

/// The columns under a header that counts from 0, as pandas writes for data with no names: one, or
/// one for each cell. An index has an empty name.
fn numbered(names: &[&str], side: usize) -> Option<Range<usize>> {
    let columns = usize::from(names.first()?.is_empty())..names.len();
    let counts = names[columns.clone()].iter().zip(0..).all(|(name, at)| name.parse() == Ok(at));
    (counts && [1, side * side].contains(&columns.len())).then_some(columns)
}

fn without_end(line: &[u8]) -> &[u8] {
    line.strip_suffix(b"\n").unwrap_or(line)
}
