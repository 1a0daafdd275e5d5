//! Splits bytes into lines for the parser, and takes plain lines itself.

use memchr::memchr2;
use ninefold::Grid;

use super::{Batch, Invalid, LINE_LIMIT, Options, cell, parser::Parser};

pub(super) struct Splitter {
    parser: Parser,
    /// The number of the next line.
    number: u64,
    /// Whether the last line ended in a CR, so that an LF is part of the same line end.
    after_cr: bool,
    /// Whether the line has been handed over in part, being past the limit.
    is_in_long_line: bool,
}

impl Splitter {
    pub fn new(options: Options) -> Self {
        Self { parser: Parser::new(options), number: 1, after_cr: false, is_in_long_line: false }
    }

    /// Reads the whole lines at the start of `bytes`, and returns how many bytes that is.
    pub fn push(&mut self, bytes: &[u8], out: &mut Batch) -> Result<usize, Invalid> {
        out.reserve(bytes.len().min(LINE_LIMIT), self.parser.is_in_data_set());
        let mut rest = bytes;
        while !rest.is_empty() {
            if std::mem::take(&mut self.after_cr) && rest[0] == b'\n' {
                rest = &rest[1..];
            }
            if self.parser.is_in_list() && !self.is_in_long_line {
                rest = self.plain_lines(rest, out);
            }
            let length = match memchr2(b'\n', b'\r', &rest[..rest.len().min(LINE_LIMIT)]) {
                Some(end) => {
                    self.line(&rest[..end], out)?;
                    self.after_cr = rest[end] == b'\r';
                    end + 1
                }
                None if rest.len() > LINE_LIMIT => {
                    let starts_character = |&end: &usize| rest[end] & 0xc0 != 0x80;
                    let end =
                        (LINE_LIMIT - 3..LINE_LIMIT).rfind(starts_character).unwrap_or(LINE_LIMIT);
                    let is_first = !std::mem::replace(&mut self.is_in_long_line, true);
                    self.parser.piece(self.number, &rest[..end], is_first, false, out)?;
                    end
                }
                None => break,
            };
            rest = &rest[length..];
        }
        Ok(bytes.len() - rest.len())
    }

    /// Nothing more has arrived, and the last line is whole.
    pub fn pause(&mut self, out: &mut Batch) {
        self.parser.pause(out);
    }

    /// Ends the input. `rest` is a last line without a line end.
    pub fn finish(&mut self, rest: &[u8], out: &mut Batch) -> Result<(), Invalid> {
        if !rest.is_empty() || self.is_in_long_line {
            self.line(rest, out)?;
        }
        self.parser.finish(out)
    }

    #[inline]
    fn line(&mut self, bytes: &[u8], out: &mut Batch) -> Result<(), Invalid> {
        let number = self.number;
        self.number += 1;
        match std::mem::take(&mut self.is_in_long_line) {
            true => self.parser.piece(number, bytes, false, true, out),
            false => self.parser.line(number, bytes, out),
        }
    }

    /// The fast path: lines of 81 cells, with at most a short remark. Returns what is left.
    fn plain_lines<'a>(&mut self, mut bytes: &'a [u8], out: &mut Batch) -> &'a [u8] {
        while let Some((cells, after)) = bytes.split_first_chunk::<81>() {
            let length = match after {
                [b'\n', ..] => 1,
                [b'\r', b'\n', ..] => 2,
                // A longer remark might be a solution, or another puzzle.
                [b' ', remark @ ..] => match memchr2(b'\n', b'\r', &remark[..remark.len().min(60)])
                {
                    Some(end) if remark[end] == b'\n' && !has_delimiter(&remark[..end]) => end + 2,
                    _ => break,
                },
                _ => break,
            };
            // 81 dashes may be a rule, and a solution may have a damaged puzzle beside it.
            let is_plain =
                |grid: &Grid| *grid != Grid::EMPTY && (length <= 2 || !cell::is_full(grid));
            let Some(grid) = cell::plain(cells).filter(is_plain) else { break };
            out.push_grid(self.number, grid);
            self.number += 1;
            bytes = &after[length..];
        }
        bytes
    }
}

fn has_delimiter(remark: &[u8]) -> bool {
    memchr::memchr3(b',', b';', b'\t', remark).is_some()
}
