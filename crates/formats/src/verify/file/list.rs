//! Cuts one long array, in JSON or as Python prints it, into its items, a byte at a time.

use std::io::{self, Read};

use super::lines::{Lines, MOST_AHEAD, cell_count};
use crate::read::LINE_LIMIT;
use crate::verify::answer::says_unsolvable;

#[derive(Default)]
pub struct List {
    /// How many brackets are open, the array's own included.
    depth: usize,
    quote: Option<u8>,
    is_escaped: bool,
    /// What is left of the line that is being cut.
    rest: std::vec::IntoIter<u8>,
}

impl List {
    /// For items that follow each other with no array around them.
    pub fn bare() -> Self {
        Self { depth: 1, ..Self::default() }
    }

    /// Takes the next item.
    pub fn take(&mut self, lines: &mut Lines<impl Read>, item: &mut Vec<u8>) -> io::Result<bool> {
        loop {
            while let Some(byte) = self.rest.next() {
                if self.push(byte, item) {
                    return Ok(true);
                }
            }
            let mut part = Vec::new();
            if item.len() > LINE_LIMIT {
                return Err(lines.left_open());
            } else if !lines.take_part(&mut part)? {
                return Ok(!item.is_empty());
            }
            self.rest = part.into_iter();
        }
    }

    /// Adds a byte to `item` if it is part of one, and says whether that has ended.
    #[inline]
    fn push(&mut self, byte: u8, item: &mut Vec<u8>) -> bool {
        if let Some(quote) = self.quote {
            self.quote = (self.is_escaped || byte != quote).then_some(quote);
            self.is_escaped = !self.is_escaped && byte == b'\\';
            item.push(byte);
            return false;
        }
        match (byte, self.depth) {
            (b'[', 0) => self.depth = 1,
            (b']', 1) => {
                self.depth = 0;
                return !item.is_empty();
            }
            (b',', 1) | (b'\n', 0 | 1) => return !item.is_empty(),
            (b' ' | b'\t', _) if item.is_empty() => {}
            (b']' | b'}' | b')', 2..) => {
                item.push(byte);
                self.depth -= 1;
                return self.depth == 1;
            }
            _ => {
                let opens_string = byte == b'"' || byte == b'\'' && item.is_empty();
                self.quote = opens_string.then_some(byte);
                self.depth += usize::from(self.depth > 0 && matches!(byte, b'[' | b'{' | b'('));
                item.push(byte);
            }
        }
        false
    }
}

/// Whether the lines start with an array of answers, and not one of the rows or cells of an answer.
pub fn holds_answers(lines: &mut Lines<impl Read>, side: usize) -> io::Result<bool> {
    let (mut list, mut item) = (List::default(), Vec::new());
    for at in 0..MOST_AHEAD {
        let Some(line) = lines.peek(at)? else { break };
        for &byte in if list.depth == 0 { line.trim_ascii_start() } else { line } {
            if list.push(byte, &mut item) {
                if let [b'0'..=b'9'] = item[..] {
                    return Ok(false);
                } else if item[0] == b'{'
                    || cell_count(&item, side) >= side * side
                    || says_unsolvable(&String::from_utf8_lossy(&item))
                {
                    return Ok(true);
                }
                item.clear();
            }
            if list.depth == 0 {
                return Ok(false);
            }
        }
    }
    Ok(false)
}
