//! OpenSudoku XML: a `<game data="…"/>` for each puzzle.
//!
//! The data is 81 digits, or `version: N`, a line break, and for each cell `value|marks|editable|`.
//! Version 1 lists the marks as `1,2,4,` and later ones as a bit mask. Version 4 adds a second
//! kind of marks, and version 5 a colour.

use ninefold::{Candidates, Cell, Digit, DigitSet, Position};
use quick_xml::{XmlVersion, events::Event};

use super::{Batch, Cause, DEPTH_LIMIT, DOCUMENT_LIMIT, Found, Invalid, Line, cell, line, marks};
use crate::Board;

/// Past this many damaged games, the document as a whole is given up.
const MOST_DAMAGED: usize = 10_000;

pub(super) fn opens(text: &str) -> bool {
    let text = text.trim_start().as_bytes();
    let starts = |start: &&str| {
        text.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start.as_bytes()))
    };
    ["<?xml", "<opensudoku", "<game "].iter().any(starts)
}

/// A document that is being gathered.
pub(super) struct Document {
    first_line: u64,
    text: String,
}

impl Document {
    pub fn new(first_line: u64) -> Self {
        Self { first_line, text: String::new() }
    }

    /// Adds a line, or a part of one that goes on, and says whether the document is complete.
    pub fn push(&mut self, number: u64, bytes: &[u8], ends: bool) -> Result<bool, Invalid> {
        if self.text.len() + bytes.len() > DOCUMENT_LIMIT {
            return Err(Line::new(number, bytes).invalid(Cause::LargeDocument));
        }
        self.text += &String::from_utf8_lossy(bytes);
        self.text.extend(ends.then_some('\n'));
        Ok(ends && bytes.trim_ascii_end().ends_with(b"</opensudoku>"))
    }

    pub fn finish(self, out: &mut Batch) -> Result<(), Invalid> {
        let text = self.text.trim_start_matches('\u{feff}');
        let mut reader = quick_xml::Reader::from_str(text);
        let mut cursor = Cursor { text, at: 0, line: self.first_line, column: 0 };
        let (mut depth, mut damaged) = (0, 0);
        loop {
            let start = reader.buffer_position() as usize;
            let event = reader.read_event();
            let end = reader.buffer_position() as usize;
            let mut fault = |cause| cursor.line(start, end).invalid(cause);
            let event = event.map_err(|error| fault(Cause::Xml(error.to_string())))?;
            depth += usize::from(matches!(event, Event::Start(_)));
            match event {
                _ if depth > DEPTH_LIMIT => return Err(fault(Cause::DeepNesting)),
                Event::Start(tag) | Event::Empty(tag)
                    if tag.name().as_ref().eq_ignore_ascii_case("game") =>
                {
                    let line = cursor.line(start, end);
                    let board = match tag.try_get_attribute("data") {
                        Ok(Some(data)) => match data.normalized_value(XmlVersion::Implicit1_0) {
                            Ok(data) => game(&line, &data),
                            Err(error) => Err(line.invalid(Cause::Xml(error.to_string()))),
                        },
                        Ok(None) => Err(line.invalid(Cause::Missing)),
                        Err(error) => Err(line.invalid(Cause::Xml(error.to_string()))),
                    };
                    damaged += usize::from(board.is_err());
                    match board {
                        Err(invalid) if damaged > MOST_DAMAGED => return Err(invalid),
                        board => out.push(Found::new(line.number, board)),
                    }
                }
                Event::End(_) => depth = depth.saturating_sub(1),
                Event::Eof if depth > 0 => {
                    let last = text.trim_end().rfind('<').unwrap_or_default();
                    let line = cursor.line(last, text.len());
                    return Err(line.invalid(Cause::Xml("it ends before its closing tag".into())));
                }
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }
}

/// Counts lines and columns as the reading moves on.
struct Cursor<'a> {
    text: &'a str,
    at: usize,
    line: u64,
    column: usize,
}

impl Cursor<'_> {
    /// The tag in this range of bytes, as a line to report faults in.
    fn line(&mut self, start: usize, end: usize) -> Line {
        let start = self.text.floor_char_boundary(start).max(self.at);
        for character in self.text[self.at..start].chars() {
            self.line += u64::from(character == '\n');
            self.column = if character == '\n' { 0 } else { self.column + 1 };
        }
        self.at = start;
        let tag = &self.text[start..self.text.floor_char_boundary(end).max(start)];
        let mut line = Line::new(self.line, tag.lines().next().unwrap_or_default().as_bytes());
        line.offset = self.column;
        line
    }
}

fn game(line: &Line, data: &str) -> Result<Board, Invalid> {
    let data = Line::new(0, data.trim().as_bytes()).text;
    let Some(saved) = data.strip_prefix("version:") else {
        let written = line.text.find(&data).map(|at| &line.text[at..at + data.len()]);
        return line::read_field(line, &line.text, written.unwrap_or(&data));
    };
    let expected = Cause::Expected("a saved game of version 1 to 5, with 81 cells");
    saved_game(saved).map(Board::from).ok_or_else(|| line.invalid(expected))
}

fn saved_game(saved: &str) -> Option<Position> {
    let (version, cells) = saved.trim_start().split_once(char::is_whitespace)?;
    let (kinds_of_marks, width) = match version {
        "1" | "2" | "3" => (1, 3),
        "4" => (2, 4),
        "5" => (2, 5),
        _ => return None,
    };
    // Version 2 doubles some bars.
    let fields: Vec<&str> = cells.split('|').map(str::trim).filter(|it| !it.is_empty()).collect();
    if fields.len() != 81 * width {
        return None;
    }
    let (mut position, mut notes) = (Position::default(), Candidates::EMPTY);
    for (cell, fields) in Cell::all().zip(fields.chunks(width)) {
        let digit = Digit::new(cell::field(fields[0])?);
        match fields[width - 1] {
            "0" => position.givens.set(cell, digit),
            "1" => position.entries.set(cell, digit),
            _ => return None,
        }
        for text in &fields[1..=kinds_of_marks] {
            notes[cell] |= match version {
                "1" => cell::marks(&text.replace([',', '-'], ""))?,
                _ => DigitSet::from_bits(text.parse().ok().filter(|&bits| bits < 512)?),
            };
        }
    }
    position.marks = Some(notes);
    Some(marks::tidy(position))
}
