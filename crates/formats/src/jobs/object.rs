//! Writing a JSON object a member at a time. Building a [`Value`] first would take longer than
//! solving the puzzle.

use std::{
    io::{self, Write},
    mem,
};

use ninefold::Grid;
use serde::Serialize;
use serde_json::Value;

use crate::{Board, Record, VerifyReport};

/// An object on one line. Names are written as they stand, so they must need no escapes.
pub struct JsonObject<'a> {
    out: &'a mut Vec<u8>,
    is_empty: bool,
}

impl JsonObject<'_> {
    /// Writes the line, with the members that `fill` adds.
    #[inline]
    pub fn write(out: &mut Vec<u8>, fill: impl FnOnce(&mut JsonObject)) -> io::Result<()> {
        Self::append(out, fill);
        out.write_all(b"\n")
    }

    /// The same with no line end.
    #[inline]
    pub(super) fn append(out: &mut Vec<u8>, fill: impl FnOnce(&mut JsonObject)) {
        out.push(b'{');
        fill(&mut JsonObject { out, is_empty: true });
        out.push(b'}');
    }

    #[inline]
    pub fn member(&mut self, name: &str, value: impl Serialize) -> &mut Self {
        serde_json::to_writer(self.start(name), &value).expect("plain data can be written as JSON");
        self
    }

    /// Adds a grid or `null`. It is quicker than a string, which is searched for what to escape.
    #[inline]
    pub fn grid(&mut self, name: &str, grid: Option<Grid>) -> &mut Self {
        let Some(grid) = grid else { return self.member(name, Value::Null) };
        let out = self.start(name);
        out.push(b'"');
        out.extend_from_slice(&grid.to_ascii());
        out.push(b'"');
        self
    }

    /// Adds the members of a library's report, but for `puzzle`, which is already there.
    pub fn report(&mut self, report: Value) {
        let Value::Object(members) = report else { unreachable!("a report is a JSON object") };
        for (name, value) in members.iter().filter(|&(name, _)| name != "puzzle") {
            self.member(name, value);
        }
    }

    /// Adds the members of [`VerifyReport::to_json`], in a small part of its time.
    #[inline]
    pub fn verdict(&mut self, report: &VerifyReport) {
        report.write_json_cells(self.member("status", report.status()).start("cells"));
    }

    /// Adds the record's `puzzle`, which is `null` if it could not be read.
    #[inline]
    pub fn puzzle(&mut self, record: Record) {
        match record.board() {
            Ok(Board::Position(position)) => self.grid("puzzle", Some(position.givens)),
            Ok(board) => self.member("puzzle", board.to_string()),
            #[cfg(feature = "variants")]
            Err(_) if record.variant().is_some() => {
                let line = |board| crate::variant::VariantFormat::Line.write(board).ok();
                self.member("puzzle", record.variant().and_then(line))
            }
            Err(_) => self.member("puzzle", Value::Null),
        };
    }

    /// Adds what else the record came with, if anything, as `other`. It is copied as text, so that
    /// no number is rounded.
    #[inline]
    pub fn other(&mut self, record: Record) {
        if let Some(members) = record.other_members() {
            self.start("other").extend_from_slice(members.as_bytes());
        }
    }

    /// Writes a member up to its value.
    #[inline]
    fn start(&mut self, name: &str) -> &mut Vec<u8> {
        if !mem::take(&mut self.is_empty) {
            self.out.push(b',');
        }
        self.out.push(b'"');
        self.out.extend_from_slice(name.as_bytes());
        self.out.extend_from_slice(b"\":");
        self.out
    }
}
