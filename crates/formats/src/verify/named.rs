//! Answers that a file has under a name: in a member of each JSON object, or in a table's column.

use std::io::{self, Read};
use std::ops::Range;

use ninefold::Answer;

use super::answer::{read_answer, says_unsolvable};
use super::column::{index, members, names_answers, position, unquoted};
use super::lines::Lines;
use crate::prose::all_of;
use crate::read::table::row::{Row, split_simple};
use crate::read::{LINE_LIMIT, Line, names};

/// The answer in a JSON string or object. Damaged JSON is left as it stands.
pub fn from_json(json: &str, column: Option<&str>) -> io::Result<Vec<u8>> {
    let Some(members) = members(json) else { return Ok(unquoted(json).into_owned().into()) };
    let names: Vec<&str> = members.iter().map(|(name, _)| &**name).collect();
    let (answer, status) = (choose(&names, column)?, names.iter().position(|&it| it == "status"));
    let text = |at: Option<usize>| at.map_or(&[][..], |at| &members[at].1);
    let is_ours = answer.map_or(column.is_none(), |at| names[at] == "solution");
    Ok(match (answer, column) {
        _ if is_ours && stands_in(text(status), text(answer)) => text(status),
        (None, None) => b"?",
        _ => text(answer),
    }
    .into())
}

/// Whether a status says why there is no answer, as `ninefold solve` writes it.
fn stands_in(status: &[u8], answer: &[u8]) -> bool {
    read_answer(answer) == Answer::Missing && says_unsolvable(&String::from_utf8_lossy(status))
}

/// Which of some names has the answers: the one that is wanted, or else the only likely one.
fn choose(names: &[&str], wanted: Option<&str>) -> io::Result<Option<usize>> {
    if let Some(wanted) = wanted {
        return Ok(position(names.iter().map(|name| name.as_bytes()), wanted));
    }
    match &(0..names.len()).filter(|&at| names_answers(names[at])).collect::<Vec<_>>()[..] {
        likely @ [_, _, ..] => Err(io::Error::other(format!(
            "{} could each hold the answers; name one with --answer-column",
            all_of(likely.iter().map(|&at| format!("{:?}", names[at])))
        ))),
        likely => Ok(likely.first().copied()),
    }
}

pub struct Table {
    delimiter: u8,
    pub width: usize,
    pub has_header: bool,
    answer: usize,
    status: Option<usize>,
    places: Vec<Range<usize>>,
}

impl Table {
    /// The table that starts with this line, if it is a header or the user has named a column.
    pub fn under(line: &[u8], wanted: Option<&str>, side: usize) -> io::Result<Option<Self>> {
        let delimiter = *b"\t;,".iter().find(|it| line.contains(it)).unwrap_or(&b',');
        let header = Row::new(&Line::new(1, line.trim_ascii_end()), delimiter);
        let names: Vec<&str> = header.texts.iter().map(String::as_str).collect();
        let is_header = !names.iter().any(|name| name.len() >= side * side);
        let named = if is_header { choose(&names, wanted)? } else { None };
        let (answer, width) = match (named.or(wanted.and_then(index)), wanted) {
            (Some(at), _) if at < names.len() => (at, names.len()),
            (_, Some(wanted)) => {
                return Err(io::Error::other(format!("there is no column {wanted:?}")));
            }
            _ => return Ok(None),
        };
        // Words such as `Sorry, no answer` are the first answer.
        if wanted.is_none()
            && names[answer].contains(' ')
            && (width == 1 || line.windows(2).any(|it| it == b", "))
        {
            return Ok(None);
        }
        let is_ours = |_: &usize| names::same(names[answer], "solution");
        let status = names.iter().position(|&name| name == "status").filter(is_ours);
        let has_header = named.is_some() || names.iter().any(|name| names_answers(name));
        Ok(Some(Self { delimiter, width, has_header, answer, status, places: Vec::new() }))
    }

    /// Takes a row, and leaves its answer in `text`.
    pub fn take(&mut self, lines: &mut Lines<impl Read>, text: &mut Vec<u8>) -> io::Result<bool> {
        // With one column, an empty line is an empty field.
        while text.is_empty() || self.width > 1 && text.trim_ascii().is_empty() {
            text.clear();
            if !lines.take(text)? {
                return Ok(false);
            }
        }
        if split_simple(without_end(text), self.delimiter, &mut self.places) {
            let place = |at: usize| self.places.get(at).cloned().unwrap_or_default();
            let stands_in =
                |status: &Range<usize>| stands_in(&text[status.clone()], &text[place(self.answer)]);
            let place = self.status.map(place).filter(stands_in).unwrap_or(place(self.answer));
            text.truncate(place.end);
            text.drain(..place.start);
            return Ok(true);
        }
        // Quotes hide something, perhaps a line end.
        while text.iter().filter(|&&byte| byte == b'"').count() % 2 == 1 && lines.take(text)? {
            if text.len() > LINE_LIMIT {
                return Err(lines.left_open());
            }
        }
        let row = Row::new(&Line::new(0, without_end(text)), self.delimiter);
        let (answer, status) = (row.text(self.answer), self.status.map_or("", |at| row.text(at)));
        *text =
            if stands_in(status.as_bytes(), answer.as_bytes()) { status } else { answer }.into();
        Ok(true)
    }
}

fn without_end(line: &[u8]) -> &[u8] {
    line.strip_suffix(b"\n").unwrap_or(line)
}
