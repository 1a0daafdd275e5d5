//! A file of answers, cut into one text for each puzzle.
//!
//! Its first grid decides how it is laid out, once and for all. So no later answer, however odd, can
//! change how the rest are counted.

mod labels;
mod lines;
mod list;
mod named;
mod rows;
mod table;

use std::io::{self, Read};

use self::{
    labels::Labels,
    lines::{Lines, MOST_AHEAD},
    list::List,
    named::Column,
    rows::{LineKind, take_answer},
    table::Table,
};
use crate::read::{decode, foreign, unpack};

/// Reads the answers to a series of puzzles from a stream, in bounded memory. Whatever stands in the
/// place of a grid is an answer too, so that the others keep their places.
pub struct AnswerReader<R> {
    lines: Lines<R>,
    column: Column,
    layout: Option<Layout>,
    text: Vec<u8>,
}

enum Layout {
    /// Each line is an answer, even an empty one.
    Lines,
    /// A grid takes several lines, and empty ones mean nothing.
    Rows,
    Labelled(Labels),
    List(List),
    Table(Table),
    /// How a photo was read, and its one answer until that is taken.
    #[cfg(feature = "photos")]
    Photo(Box<crate::PhotoReport>, Option<ninefold::Grid>),
}

impl<R: Read> AnswerReader<R> {
    /// Opens a stream, which may be compressed or in UTF-16. `column` names the column or JSON member
    /// that has the answers. Without it, just one must have a name such as `solution` or `prediction`.
    pub fn new(input: R, column: Option<&str>) -> io::Result<Self> {
        let (start, bytes) = unpack(input)?;
        if start == b"PK\x03\x04" {
            return Err(io::Error::other(
                "this is a workbook or a zip archive, such as .npz; save the answers as text or CSV, \
                 or put them in a workbook's column beside their puzzles",
            ));
        }
        let (layout, bytes) = match start {
            #[cfg(feature = "photos")]
            start if crate::read::photo::is_photo(&start) => {
                let mut bytes = bytes;
                let report = crate::read::photo::report(&mut bytes)?.map_err(io::Error::other)?;
                let answer = Some(report.reading.position().grid());
                (Some(Layout::Photo(report.into(), answer)), bytes)
            }
            _ => (None, bytes),
        };
        let (mut lines, column) = (Lines::new(decode(bytes)), Column::new(column));
        if layout.is_none() {
            lines.peek(0)?.map_or(Ok(()), refuse_binary)?;
        }
        Ok(Self { lines, column, layout, text: Vec::new() })
    }

    /// The text of the next answer. `side` is its puzzle's number of rows.
    #[inline]
    pub fn next_text(&mut self, side: usize) -> io::Result<Option<&[u8]>> {
        let Self { lines, column, layout, text, .. } = self;
        let layout = match layout {
            Some(layout) => layout,
            None => layout.insert(Layout::of(lines, column, side)?),
        };
        text.clear();
        let is_found = match layout {
            Layout::Lines => lines.take(text)?,
            Layout::Rows => take_answer(lines, side, text)?,
            Layout::Labelled(labels) => labels.take(lines, side, text)?,
            Layout::List(list) => list.take(lines, text)?,
            #[cfg(feature = "photos")]
            Layout::Photo(_, grid) => grid.take().map(|it| text.extend(it.to_ascii())).is_some(),
            Layout::Table(table) => {
                return Ok(table.take(lines, (column, side), text)?.then_some(text));
            }
        };
        if matches!(text.trim_ascii_start(), [b'{' | b'"', ..]) {
            *text = column.in_json(&String::from_utf8_lossy(text.trim_ascii()), side)?;
        }
        Ok(is_found.then_some(text.trim_ascii()))
    }

    /// How the answer was read, if the file is a photo or a screenshot.
    #[cfg(feature = "photos")]
    pub fn photo(&self) -> Option<&crate::PhotoReport> {
        if let Some(Layout::Photo(report, _)) = &self.layout { Some(report) } else { None }
    }

    /// The column or member that the answers come from, if they have a name.
    pub fn column(&self) -> Option<&str> {
        self.column.name.as_deref()
    }

    /// What has been counted as one answer, for a user whose count is another.
    pub fn unit(&self) -> &'static str {
        match self.layout {
            None | Some(Layout::Lines) => "each line, even an empty one",
            Some(Layout::Rows) => {
                "each grid, and each line of words that has no number and does not end in a colon"
            }
            Some(Layout::Labelled(_)) => "each numbered label",
            Some(Layout::List(_)) => "each item",
            Some(Layout::Table(_)) => "each row",
            #[cfg(feature = "photos")]
            Some(Layout::Photo(..)) => "the picture as one",
        }
    }
}

impl Layout {
    /// The layout that the first lines show. It takes any comments above them, and a table's header.
    fn of(lines: &mut Lines<impl Read>, column: &mut Column, side: usize) -> io::Result<Self> {
        loop {
            if let Some(labels) = Labels::open(lines, side)?.filter(|_| !column.is_users) {
                return Ok(Self::Labelled(labels));
            } else if !lines.peek(0)?.is_some_and(|line| line.starts_with(b"# ")) {
                break;
            }
            lines.skip()?;
        }
        if list::holds_answers(lines, side)? {
            return Ok(Self::List(List::default()));
        }
        let layout = Self::of_first_grid(lines, side)?;
        // Above rows, a lone `Solution` is a heading, unless they are a quoted field.
        let is_heading = !matches!(layout, Self::Lines)
            && !lines
                .peek(0)?
                .is_some_and(|line| line.iter().any(|it| table::DELIMITERS.contains(it)))
            && !lines.peek(1)?.is_some_and(|line| line.starts_with(b"\""));
        let table = if is_heading { None } else { Table::open(lines, column, side)? };
        Ok(table.map_or(layout, Self::Table))
    }

    /// Whether the first grid is on one line, in rows, or in an array that takes its own lines.
    fn of_first_grid(lines: &mut Lines<impl Read>, side: usize) -> io::Result<Self> {
        let mut rows = 0;
        for at in 0..MOST_AHEAD {
            let Some(line) = lines.peek(at)?.filter(|_| rows < side) else { break };
            match LineKind::of(line, side) {
                _ if opens_array(line, side) => {
                    return Ok(Self::List(List::bare()));
                }
                LineKind::Whole => return Ok(Self::Lines),
                LineKind::Row(cells) if cells >= side => rows += 1,
                _ => {}
            }
        }
        Ok(if rows > side / 2 { Self::Rows } else { Self::Lines })
    }
}

/// Refuses a file by its first line. Any line is an answer, so bytes that are no text would get a score.
fn refuse_binary(line: &[u8]) -> io::Result<()> {
    match foreign::refusal(line) {
        Some(cause) => Err(io::Error::other(cause)),
        None if line.iter().take(32).any(|&byte| byte < 7) => {
            Err(io::Error::other("this is not text; save the answers as text or CSV"))
        }
        None => Ok(()),
    }
}

/// Whether a line starts indented JSON, or all of a grid's cells in one array that NumPy has wrapped.
fn opens_array(line: &[u8], side: usize) -> bool {
    match line.trim_ascii() {
        b"[" | b"{" => true,
        [b'[', cells @ ..] => {
            cells.iter().all(|byte| matches!(byte, b'0'..=b'9' | b' ')) && cells.len() > 3 * side
        }
        _ => false,
    }
}
