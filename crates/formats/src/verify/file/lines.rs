//! The lines of a file of answers, with a look ahead.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::mem::take;

use crate::read::{DOCUMENT_LIMIT, LINE_LIMIT, Text};

/// The most lines that are looked at before any is taken.
pub const MOST_AHEAD: usize = 1000;

pub struct Lines<R> {
    text: Text<R>,
    /// What has been looked at and not yet taken, in parts as [`Self::take_part`] gives them.
    ahead: VecDeque<Vec<u8>>,
    /// How many lines have been taken to their ends.
    ended: u64,
    /// Whether the last line ended in a CR, so that an LF is part of the same line end.
    after_cr: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(text: Text<R>) -> Self {
        Self { text, ahead: VecDeque::new(), ended: 0, after_cr: false }
    }

    /// The line that is this far ahead, unless those before it are already past the limit of a line.
    pub fn peek(&mut self, at: usize) -> io::Result<Option<&[u8]>> {
        while self.ahead.len() <= at {
            let mut part = Vec::new();
            let held: usize = self.ahead.iter().map(Vec::len).sum();
            if held > LINE_LIMIT || !self.read_part(&mut part)? {
                return Ok(None);
            }
            self.ahead.push_back(part);
        }
        Ok(Some(&self.ahead[at]))
    }

    /// Adds the next line with its line end or, of one that is past the limit, the next part.
    #[inline]
    pub fn take_part(&mut self, out: &mut Vec<u8>) -> io::Result<bool> {
        let is_found = match self.ahead.pop_front() {
            Some(part) => {
                out.extend(part);
                true
            }
            None => self.read_part(out)?,
        };
        self.ended += u64::from(is_found && out.ends_with(b"\n"));
        Ok(is_found)
    }

    /// Adds the next line. One that is past the limit is no answer, and a `?` stands for it.
    #[inline]
    pub fn take(&mut self, out: &mut Vec<u8>) -> io::Result<bool> {
        let start = out.len();
        let is_found = self.take_part(out)?;
        if out.len() - start >= LINE_LIMIT {
            let (mut part, mut length) = (out.split_off(start), 0);
            while !part.is_empty() && !part.ends_with(b"\n") {
                length += part.len();
                if length > DOCUMENT_LIMIT {
                    let (line, limit) = (self.ended + 1, DOCUMENT_LIMIT >> 20);
                    return Err(io::Error::other(format!(
                        "line {line} is longer than {limit} MiB"
                    )));
                }
                part.clear();
                self.take_part(&mut part)?;
            }
            out.extend(b"?\n");
        }
        Ok(is_found)
    }

    pub fn skip(&mut self) -> io::Result<()> {
        self.take(&mut Vec::new()).map(drop)
    }

    /// Every kind of line end becomes an LF.
    #[inline]
    fn read_part(&mut self, out: &mut Vec<u8>) -> io::Result<bool> {
        if take(&mut self.after_cr) && self.text.fill_buf()?.starts_with(b"\n") {
            self.text.consume(1);
        }
        let start = out.len();
        while out.len() - start < LINE_LIMIT
            && let bytes @ [_, ..] = self.text.fill_buf()?
        {
            let end = memchr::memchr2(b'\n', b'\r', bytes);
            out.extend_from_slice(&bytes[..end.unwrap_or(bytes.len())]);
            self.after_cr = end.is_some_and(|end| bytes[end] == b'\r');
            let used = end.map_or(bytes.len(), |end| end + 1);
            self.text.consume(used);
            if end.is_some() {
                out.push(b'\n');
                break;
            }
        }
        Ok(out.len() > start)
    }

    /// The error for an answer that has run past the limit, so that its end cannot be found.
    pub fn left_open(&self) -> io::Error {
        let (line, limit) = (self.ended, LINE_LIMIT >> 20);
        io::Error::other(format!(
            "by line {line}, a quote or a bracket has been open for {limit} MiB"
        ))
    }
}

/// How many characters could be cells of a grid with this side.
pub fn cell_count(text: &[u8], side: usize) -> usize {
    let is_cell =
        |it: &&u8| matches!(it, b'0'..=b'9' | b'.' | b'_') || side > 9 && it.is_ascii_alphabetic();
    text.iter().filter(is_cell).count()
}
