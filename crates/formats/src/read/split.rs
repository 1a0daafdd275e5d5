//! Splits bytes into lines for the router.

use memchr::memchr2;

use super::{Invalid, LINE_LIMIT, Router};

pub struct Splitter {
    /// The number of the next line.
    number: u64,
    /// Whether the last line ended in a CR, so that an LF is part of the same line end.
    after_cr: bool,
}

impl Splitter {
    pub fn new() -> Self {
        Self { number: 1, after_cr: false }
    }

    /// Reads the whole lines at the start of `bytes`, and returns how many bytes that is. A line
    /// that is past the limit goes in parts.
    pub fn push(&mut self, bytes: &[u8], router: &mut Router) -> Result<usize, Invalid> {
        let mut rest = bytes;
        while !rest.is_empty() {
            if std::mem::take(&mut self.after_cr) && rest[0] == b'\n' {
                rest = &rest[1..];
            }
            let length = match memchr2(b'\n', b'\r', &rest[..rest.len().min(LINE_LIMIT)]) {
                Some(end) => {
                    router.bytes(self.number, &rest[..end])?;
                    self.number += 1;
                    self.after_cr = rest[end] == b'\r';
                    end + 1
                }
                None if rest.len() > LINE_LIMIT => {
                    let starts_character = |&end: &usize| rest[end] & 0xc0 != 0x80;
                    let end =
                        (LINE_LIMIT - 3..LINE_LIMIT).rfind(starts_character).unwrap_or(LINE_LIMIT);
                    router.part(self.number, &rest[..end])?;
                    end
                }
                None => break,
            };
            rest = &rest[length..];
        }
        Ok(bytes.len() - rest.len())
    }

    /// Ends the input. `rest` is a last line without a line end.
    pub fn finish(&mut self, rest: &[u8], router: &mut Router) -> Result<(), Invalid> {
        if !rest.is_empty() {
            router.bytes(self.number, rest)?;
        }
        router.close()
    }
}
