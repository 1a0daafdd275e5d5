//! Splits bytes into lines for the router. A line that is past the limit goes in parts.

use std::mem::take;

use super::{LINE_LIMIT, Line, router::Router};

#[derive(Default)]
pub struct Splitter {
    /// How many lines have ended.
    count: u64,
    /// The start of a line whose end has not come.
    start: Vec<u8>,
    /// Whether the last line ended in a CR, so that an LF is part of the same line end.
    after_cr: bool,
}

impl Splitter {
    pub fn push(&mut self, mut bytes: &[u8], router: &mut Router) {
        while !bytes.is_empty() && router.ledger.error.is_none() {
            bytes = &bytes[usize::from(take(&mut self.after_cr) && bytes[0] == b'\n')..];
            let room = &bytes[..bytes.len().min(LINE_LIMIT - self.start.len())];
            if let Some(end) = memchr::memchr2(b'\n', b'\r', room) {
                (self.count, self.after_cr) = (self.count + 1, room[end] == b'\r');
                match self.start.is_empty() {
                    true => router.bytes(self.count, &room[..end]),
                    false => {
                        router.bytes(self.count, &[&take(&mut self.start), &room[..end]].concat())
                    }
                }
                bytes = &bytes[end + 1..];
            } else {
                self.start.extend(room);
                bytes = &bytes[room.len()..];
            }
            if self.start.len() == LINE_LIMIT {
                let starts_character = |&at: &usize| self.start[at] & 0xc0 != 0x80;
                let end = (LINE_LIMIT - 4..LINE_LIMIT).rfind(starts_character);
                let part = self.start.drain(..end.unwrap_or(LINE_LIMIT - 1));
                let mut part = Line::new(self.count + 1, part.as_slice());
                part.goes_on = true;
                router.line(&part);
            }
        }
    }

    /// Ends the input, whose last line may have no line end.
    pub fn finish(&mut self, router: &mut Router) {
        if !self.start.is_empty() {
            self.push(b"\n", router);
        }
        router.close();
    }
}
