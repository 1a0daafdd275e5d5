//! A file of answers, cut into one text for each puzzle.
//!
//! Its start decides how it is laid out, once and for all. So no later answer, however odd, can
//! change how the rest are counted.

use std::io::{self, Read};

use super::lines::{Lines, MOST_AHEAD};
use super::list::List;
use super::named::{Table, from_json};
use super::rows::{has_rows, take_grid};
use crate::read::{LINE_LIMIT, decode, unpack};

/// Reads the answers to a series of puzzles from a stream, in bounded memory.
///
/// They may be one a line, in rows, the items of a JSON array, or a column of a table. Whatever
/// stands in the place of a grid is an answer too, so that the others keep their places.
///
/// ```
/// use ninefold::Answer;
/// use ninefold_formats::{AnswerReader, read_answer};
///
/// let mut reader = AnswerReader::new("unsolvable\n\nI give up\n".as_bytes(), None)?;
/// for expected in [Answer::Unsolvable, Answer::Missing, Answer::Unreadable] {
///     assert_eq!(reader.next_text(9)?.map(read_answer), Some(expected));
/// }
/// assert_eq!(reader.next_text(9)?, None);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(derive_more::Debug)]
#[debug("AnswerReader {{ column: {column:?}, .. }}")]
pub struct AnswerReader<R> {
    lines: Lines<R>,
    column: Option<String>,
    layout: Option<Layout>,
    text: Vec<u8>,
}

enum Layout {
    /// Each line is an answer, even an empty one.
    Lines,
    /// A grid takes several lines, and empty ones mean nothing.
    Rows,
    /// One array, with what is left of the part that is being cut.
    List(List, std::vec::IntoIter<u8>),
    Table(Table),
}

impl<R: Read> AnswerReader<R> {
    /// Opens a stream, which may be compressed or in UTF-16. `column` names the column or JSON member
    /// that has the answers. Without it, just one must have a name such as `solution` or `prediction`.
    pub fn new(input: R, column: Option<&str>) -> io::Result<Self> {
        let (start, bytes) = unpack(input)?;
        if start == b"PK\x03\x04" {
            return Err(io::Error::other(
                "answers are read from a workbook only if they are in a column beside their puzzles",
            ));
        }
        let (lines, column) = (Lines::new(decode(bytes)), column.map(String::from));
        Ok(Self { lines, column, layout: None, text: Vec::new() })
    }

    /// The text of the next answer, for [`read_answer`](crate::read_answer). `side` is its puzzle's number of rows.
    #[inline]
    pub fn next_text(&mut self, side: usize) -> io::Result<Option<&[u8]>> {
        let Self { lines, column, layout, text } = self;
        let layout = match layout {
            Some(layout) => layout,
            None => layout.insert(Layout::of(lines, column.as_deref(), side)?),
        };
        text.clear();
        let is_found = match layout {
            Layout::Lines => lines.take(text)?,
            Layout::Rows => take_grid(lines, side, text)?,
            Layout::List(list, rest) => take_item(lines, list, rest, text)?,
            Layout::Table(table) => return Ok(table.take(lines, text)?.then_some(text)),
        };
        if matches!(text.trim_ascii_start(), [b'{' | b'"', ..]) {
            *text = from_json(&String::from_utf8_lossy(text.trim_ascii()), column.as_deref())?;
        }
        Ok(is_found.then_some(text.trim_ascii()))
    }
}

impl Layout {
    /// The layout that the first lines show. It takes any comments above them, and a table's header.
    fn of(lines: &mut Lines<impl Read>, column: Option<&str>, side: usize) -> io::Result<Self> {
        while lines.peek(0)?.is_some_and(|line| line.starts_with(b"# ")) {
            lines.skip()?;
        }
        let mut start = Vec::new();
        for at in 0..MOST_AHEAD {
            let Some(line) = lines.peek(at)?.filter(|_| start.len() < LINE_LIMIT) else { break };
            start.extend(line);
            match List::holds_answers(&start, side) {
                Some(true) => return Ok(Self::List(List::default(), Vec::new().into_iter())),
                Some(false) => break,
                None => {}
            }
        }
        let has_no_header = matches!(start[..], [] | [b'[' | b'{' | b'\n', ..]);
        let table = if has_no_header { None } else { Table::under(&start, column, side)? };
        // Above rows, a lone `Solution` is a heading.
        let is_quoted = table.is_some() && lines.peek(1)?.is_some_and(|it| it.starts_with(b"\""));
        match table {
            Some(table) if table.width > 1 || is_quoted || !has_rows(lines, side)? => {
                if table.has_header {
                    lines.skip()?;
                }
                Ok(Self::Table(table))
            }
            _ => Ok(if has_rows(lines, side)? { Self::Rows } else { Self::Lines }),
        }
    }
}

/// Takes the next item of an array.
fn take_item(
    lines: &mut Lines<impl Read>,
    list: &mut List,
    rest: &mut std::vec::IntoIter<u8>,
    item: &mut Vec<u8>,
) -> io::Result<bool> {
    while !rest.any(|byte| list.push(byte, item)) {
        let mut part = Vec::new();
        if item.len() > LINE_LIMIT {
            return Err(lines.left_open());
        } else if !lines.take_part(&mut part)? {
            return Ok(!item.is_empty());
        }
        *rest = part.into_iter();
    }
    Ok(true)
}
