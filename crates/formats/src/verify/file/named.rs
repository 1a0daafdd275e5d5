//! Answers that a file has under a name: in a member of each JSON object, or in a table's column.

use std::io::{self, Read};
use std::ops::Range;

use super::lines::{Lines, cell_count};
use crate::read::table::row::{Row, split_simple};
use crate::read::{LINE_LIMIT, Line, names};
use crate::verify::answer::{is_nothing, says_unsolvable, stands_for_grid};
use crate::verify::field::{index, members, names_answers, unquoted};

/// In the order of trust. An answer may have commas of its own.
pub const DELIMITERS: [u8; 3] = *b"\t;,";
/// JSON may have new names in every object, so only this many are remembered.
const MOST_NAMES: usize = 100;

/// The name that the answers go under: the user's, or else the only likely one in the file.
pub struct Column {
    pub name: Option<String>,
    is_users: bool,
    unlikely: Vec<String>,
}

impl Column {
    pub fn new(name: Option<&str>) -> Self {
        Self { name: name.map(String::from), is_users: name.is_some(), unlikely: Vec::new() }
    }

    /// Its place among the names of a header or an object.
    fn find(&mut self, all: &[&str]) -> io::Result<Option<usize>> {
        for &name in all.iter().filter(|_| !self.is_users) {
            if self.name.as_deref() == Some(name) || self.unlikely.iter().any(|it| it == name) {
                continue;
            } else if !names_answers(name) {
                self.unlikely.extend((self.unlikely.len() < MOST_NAMES).then(|| name.into()));
            } else if let Some(other) = self.name.replace(name.into()) {
                return Err(in_doubt(&format!(
                    "{other:?} and {name:?} could each hold the answers"
                )));
            }
        }
        let all = all.iter().map(|name| name.as_bytes());
        Ok(self.name.as_ref().and_then(|name| names::position(all, name)))
    }

    /// The place of the `status` that `ninefold solve` writes beside each `solution`.
    fn find_status(&self, all: &[&str]) -> Option<usize> {
        let is_ours = self.name.as_deref().is_none_or(|name| name == "solution");
        all.iter().position(|&name| is_ours && name == "status")
    }

    /// The answer in a JSON string or object. Damaged JSON is left as it stands.
    pub fn in_json(&mut self, json: &str, side: usize) -> io::Result<Vec<u8>> {
        let Some(members) = members(json) else { return Ok(unquoted(json).into_owned().into()) };
        let all: Vec<&str> = members.iter().map(|(name, _)| &**name).collect();
        let (answer, status) = (self.find(&all)?, self.find_status(&all));
        let has_grid = || members.iter().any(|it| cell_count(it.1.as_bytes(), side) >= side * side);
        if self.name.is_none() && has_grid() {
            return Err(in_doubt("no member has a name such as \"solution\" or \"prediction\""));
        }
        let text = |at: Option<usize>| at.map_or(&[][..], |at| members[at].1.as_bytes());
        Ok(or_status(text(answer), text(status)).into())
    }
}

fn in_doubt(cause: &str) -> io::Error {
    io::Error::other(format!("{cause}; name one with --answer-column"))
}

/// An answer or, if there is none, a status that says that there is no solution.
fn or_status<'a>(answer: &'a [u8], status: &'a [u8]) -> &'a [u8] {
    let text = String::from_utf8_lossy;
    if answer.len() < 9 && is_nothing(&text(answer)) && says_unsolvable(&text(status)) {
        status
    } else {
        answer
    }
}

pub struct Table {
    delimiter: u8,
    width: usize,
    answer: usize,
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
        let first = Row::new(&Line::new(1, line), delimiter);
        let (all, width) = (Vec::from_iter(first.texts.iter().map(String::as_str)), first.width());
        let has_grid = all.iter().any(|text| cell_count(text.as_bytes(), 9) >= side * side / 2);
        // `Sorry, no answer` and `Empty response` are answers, though they may end in a name.
        let is_prose = all.iter().any(|text| text.contains(' '))
            && (width == 1 || line.windows(2).any(|it| it == b", "));
        let is_name = |text: &&str| text.starts_with(char::is_alphabetic) && !is_prose;
        // pandas gives its index a column with no name.
        let are_names = !has_grid && all.iter().filter(|text| !text.is_empty()).all(is_name);
        let number = column.name.as_deref().and_then(index);
        let has_name = are_names || column.is_users && number.is_none();
        let named = if has_name { column.find(&all)? } else { None };
        let answer = match (named.or(number), &column.name) {
            (Some(at), _) if at < width => at,
            (_, Some(name)) => {
                return Err(io::Error::other(format!("there is no column {name:?}")));
            }
            _ if are_names && all.iter().filter(|text| !text.is_empty()).count() > 1 => {
                return Err(in_doubt(
                    "no column has a name such as \"solution\" or \"prediction\"",
                ));
            }
            _ => return Ok(None),
        };
        if named.is_some() || are_names && !stands_for_grid(all[answer]) {
            lines.skip()?;
        }
        let status = column.find_status(&all);
        Ok(Some(Self { delimiter, width, answer, status, row: Vec::new(), places: Vec::new() }))
    }

    /// Takes a row, and adds its answer to `text`.
    pub fn take(&mut self, lines: &mut Lines<impl Read>, text: &mut Vec<u8>) -> io::Result<bool> {
        let Self { delimiter, width, answer, status, row, places } = self;
        row.clear();
        // With one column, an empty line is an empty field.
        while row.is_empty() || *width > 1 && row.trim_ascii().is_empty() {
            row.clear();
            if !lines.take(row)? {
                return Ok(false);
            }
        }
        if split_simple(without_end(row), *delimiter, places) {
            let field = |at: usize| &row[places.get(at).cloned().unwrap_or_default()];
            text.extend(or_status(field(*answer), status.map_or(&[], field)));
            return Ok(true);
        }
        // Quotes hide something, perhaps line ends. The row goes on while their number is odd.
        let (mut quotes, mut counted) = (0, 0);
        loop {
            quotes += memchr::memchr_iter(b'"', &row[counted..]).count();
            counted = row.len();
            if quotes % 2 == 0 || !lines.take(row)? {
                break;
            } else if row.len() > LINE_LIMIT {
                return Err(lines.left_open());
            }
        }
        let row = Row::new(&Line::new(0, without_end(row)), *delimiter);
        let field = |at: usize| row.text(at).as_bytes();
        text.extend(or_status(field(*answer), status.map_or(&[], field)));
        Ok(true)
    }
}

fn without_end(line: &[u8]) -> &[u8] {
    line.strip_suffix(b"\n").unwrap_or(line)
}
