//! Splits bytes into lines for the parser, and takes plain lines itself.

use memchr::{memchr, memchr2};
use ninefold::Grid;

use super::{Batch, Found, Invalid, LINE_LIMIT, Options, cell, parser::Parser};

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

    /// The fast path: lines of 81 cells, with little or nothing around them. Returns what is left.
    fn plain_lines<'a>(&mut self, mut bytes: &'a [u8], out: &mut Batch) -> &'a [u8] {
        while let Some((cells, after)) = bytes.split_first_chunk::<81>() {
            bytes = if let [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] = after {
                // 81 dashes may be a rule.
                let Some(grid) = cell::plain(cells).filter(|&it| it != Grid::EMPTY) else { break };
                out.push_grid(self.number, grid);
                rest
            } else {
                let end = memchr2(b'\n', b'\r', bytes).unwrap_or_default();
                let (line, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) = bytes.split_at(end)
                else {
                    break;
                };
                match annotated(line) {
                    Some((grid, None)) => out.push_grid(self.number, grid),
                    Some((grid, solution)) => out.push(Found {
                        solution: solution.map(Ok),
                        ..Found::new(self.number, Ok(grid.into()))
                    }),
                    None => break,
                }
                rest
            };
            self.number += 1;
        }
        bytes
    }
}

/// The puzzle and the solution on a line such as `17. 53..7… ED=1.2 534678…`, where only the puzzle
/// is needed. Whatever the parser might read in another way is left to it.
fn annotated(line: &[u8]) -> Option<(Grid, Option<Grid>)> {
    let leading = |bytes: &[u8]| cell::plain(bytes.get(..81)?);
    let (puzzle, text) = match leading(line) {
        Some(puzzle) => (puzzle, line),
        None => after_id(line).and_then(|text| Some((leading(text)?, text)))?,
    };
    let (remark, solution) = match text[81..].split_last_chunk::<81>() {
        Some((remark @ [.., b' ' | b':'], cells)) => {
            (remark, Some(cell::plain(cells).filter(cell::is_full)?))
        }
        _ => (&text[81..], None),
    };
    // A longer remark might be another puzzle, and a delimiter would make this a table's row.
    let is_plain = matches!(remark, [] | [b' ' | b':' | b'#', ..])
        && remark.len() < 81
        && !matches!(after_spaces(remark), [b',' | b';' | b'\t' | b'|', ..]);
    // A solution may have a damaged puzzle beside it.
    (is_plain && puzzle != Grid::EMPTY && !cell::is_full(&puzzle)).then_some((puzzle, solution))
}

/// What follows a first word such as `17`, `17.` or `0000183b305c`.
fn after_id(line: &[u8]) -> Option<&[u8]> {
    let (id, rest) = line.split_at(memchr(b' ', line.get(..81)?)?);
    let is_id = id.iter().all(|byte| byte.is_ascii_alphanumeric() || b"-_.:)".contains(byte));
    (is_id && !id.starts_with(b":")).then(|| after_spaces(rest))
}

fn after_spaces(bytes: &[u8]) -> &[u8] {
    &bytes[bytes.iter().take_while(|&&byte| byte == b' ').count()..]
}
