//! Gathers JSON or code until its brackets close.
//!
//! A collection may be of any size, so a long one is read in slabs. A slab ends at a comma, and the
//! next opens the same brackets again:
//!
//! ```text
//! {"puzzles": [A, B, C, D]}      {"puzzles": [A, B  then  {"puzzles": [C, D]}
//! ```

use std::ops::Range;

use super::walk::{Carried, Walk};
use super::{code::Parser, document::Document, json, opening, plain::Objects, token, token::Token};
use crate::read::{Cause, DEPTH_LIMIT, DOCUMENT_LIMIT, Form, Found, LINE_LIMIT, VALUE_LIMIT};
use crate::read::{Ledger, Line, Shape, cell, line::list, shape, span};

/// The bytes of a collection that make a slab.
const SLAB: usize = 256 << 10;
/// The same for a collection within other brackets. It waits longer, as what follows it may say
/// what it is, and may hold its solutions.
const INNER_SLAB: usize = 8 << 20;

#[derive(Default)]
pub struct Brackets {
    value: Gathered,
    /// Whether the last record was a line of JSON Lines.
    is_in_list: bool,
    objects: Objects,
}

/// The text of a value whose brackets are still open.
#[derive(Default)]
struct Gathered {
    document: Document,
    /// How its first line began. The same again starts another record.
    opening: Option<(String, String)>,
    /// How far the document has been scanned, and how many values it has had.
    scanned: usize,
    values: usize,
    awaits_value: bool,
    open: Vec<Open>,
    /// Where the last of the outermost brackets closed.
    closed: usize,
    /// Where the brackets that this slab has opened again end, and what the earlier ones showed.
    reopened: usize,
    carried: Carried,
}

struct Open {
    /// The bracket with what leads up to it, such as its key.
    lead: Range<usize>,
    members: usize,
    /// Where its latest member starts.
    member: usize,
}

impl Form for Brackets {
    #[cfg(feature = "variants")]
    fn encloses(&self, _: &Line) -> bool {
        !self.value.open.is_empty() || self.value.document.is_in_line()
    }

    fn take(&mut self, line: &Line, ledger: &mut Ledger) -> bool {
        let is_object = line.text.starts_with("{\"");
        let is_in_line = self.value.document.is_in_line();
        if !is_in_line && self.is_cut_by(line) {
            self.finish(ledger);
        }
        let is_first = !is_in_line && self.value.open.is_empty();
        if is_first {
            match if is_object { Shape::Brackets } else { shape::of(line, &ledger.options) } {
                Shape::Brackets => self.value.opening = opening::of(&line.text),
                shape => return self.is_in_list && list::take_other(line, &shape, ledger),
            }
        }
        if let Err((at, cause)) = self.value.push(line, ledger) {
            ledger.stop(self.value.document.invalid((&self.value.document.text[at], cause)));
        } else if !line.goes_on && self.value.open.is_empty() {
            self.is_in_list = is_first && is_object;
            self.finish(ledger);
        }
        true
    }

    fn take_plain(&mut self, number: u64, bytes: &[u8], ledger: &mut Ledger) -> bool {
        let is_plain = ledger.is_plain() && ledger.options.column.is_none();
        let is_first = self.value.document.text.is_empty();
        let found = match bytes.first().filter(|_| is_plain && is_first) {
            Some(b'{') => self.objects.read(number, bytes, ledger),
            Some(b'[') => json::plain_grid(bytes).map(|grid| Found::new(number, Ok(grid.into()))),
            _ => None,
        };
        let Some(found) = found else { return false };
        ledger.batch.push(found);
        self.is_in_list = bytes[0] == b'{';
        true
    }

    fn finish(&mut self, ledger: &mut Ledger) {
        let mut value = std::mem::take(&mut self.value);
        value.read(value.document.text.len(), ledger);
        let (Some(first), Some(last)) = (value.open.first(), value.open.last()) else { return };
        // A bracket in a remark need not be closed.
        let text = &value.document.text;
        if text[first.lead.end..].contains(|it: char| "\"'".contains(it) || it.is_ascii_digit()) {
            let bracket = &text[last.lead.end - 1..last.lead.end];
            ledger.put(value.document.invalid((bracket, Cause::Unclosed)));
        }
    }
}

impl Brackets {
    /// Whether this line starts the next record, so that the open one was cut short.
    fn is_cut_by(&self, line: &Line) -> bool {
        let Gathered { opening, awaits_value, open, .. } = &self.value;
        // A member of a list may begin as the list did, but with another key.
        let repeats = |first: &(String, String)| {
            let next = opening::of(&line.text).filter(|next| next.0 == first.0);
            next.is_some_and(|next| next.1 == first.1 || !awaits_value)
        };
        let is_object = || line.text.starts_with("{\"") && json::members(&line.text).is_some();
        let is_record = || cell::plain(line.bytes()).is_some() || self.is_in_list && is_object();
        !open.is_empty() && (opening.as_ref().is_some_and(repeats) || is_record())
    }
}

impl Open {
    /// Whether it is a collection of more than this many bytes: it has more members than a grid has
    /// rows or a record has keys, each long enough for a puzzle. An even number keeps pairs together.
    fn is_slab(&self, text: &str, size: usize) -> bool {
        let least = if text[..self.lead.end].ends_with('[') { 10 } else { 100 };
        let is_large = self.member - self.lead.end > size.max(81 * self.members);
        is_large && self.members >= least && self.members.is_multiple_of(2)
    }
}

impl Gathered {
    /// Adds a line, follows its brackets, and reads a slab where one is due. It fails at a limit.
    fn push(&mut self, line: &Line, ledger: &mut Ledger) -> Result<(), (Range<usize>, Cause)> {
        // Curly quotes and the like stand for plain ones, except inside a string.
        let (written, is_long) = (line.written(), line.goes_on || self.document.is_in_line());
        let is_json = is_long || written.split('"').step_by(2).all(str::is_ascii);
        self.document.push(line, if is_json { &written } else { &line.text });
        // A line of JSON Lines needs no scanning, and a comment none until it ends.
        let rest = &self.document.text[self.scanned..];
        let is_shallow = || rest.matches(['[', '{']).count() <= DEPTH_LIMIT;
        let is_object =
            self.scanned == 0 && !is_long && json::members(rest).is_some() && is_shallow();
        let is_in_comment = rest.starts_with("/*") && !line.text.contains("*/");
        if is_object || is_in_comment && rest.len() < LINE_LIMIT {
            return Ok(());
        }
        while let Some((token, at)) = token::next(&self.document.text, self.scanned, !line.goes_on)
        {
            let is_value = matches!(token, Token::Open | Token::Word | Token::Text);
            self.values += usize::from(is_value || self.awaits_value && token == Token::Separator);
            self.awaits_value = matches!(token, Token::Open | Token::Separator);
            self.scanned = at.end;
            let (depth, values) = (self.open.len(), self.values);
            match (token, self.open.last_mut()) {
                _ if values > VALUE_LIMIT => return Err((at, Cause::ManyValues)),
                (Token::Open, _) if depth == DEPTH_LIMIT => return Err((at, Cause::DeepNesting)),
                (Token::Open, parent) => {
                    let lead = parent.map_or(self.closed, |parent| parent.member)..at.end;
                    self.open.push(Open { lead, members: 0, member: at.end });
                }
                (Token::Close, _) => {
                    self.open.pop();
                    *self.open.last_mut().map_or(&mut self.closed, |it| &mut it.member) = at.end;
                }
                (Token::Separator, Some(open)) => {
                    (open.members, open.member) = (open.members + 1, at.end);
                    let is_inner = depth > 1 && values < VALUE_LIMIT / 2;
                    if open.is_slab(&self.document.text, if is_inner { INNER_SLAB } else { SLAB }) {
                        self.read_slab(at, ledger);
                    }
                }
                _ => {}
            }
        }
        self.scanned = token::skip(&self.document.text, self.scanned);
        match self.scanned..self.document.text.len() {
            rest if rest.len() > LINE_LIMIT => Err((rest, Cause::LongLine)),
            rest if rest.end > DOCUMENT_LIMIT => Err((rest, Cause::LargeDocument)),
            _ => Ok(()),
        }
    }

    fn read_slab(&mut self, comma: Range<usize>, ledger: &mut Ledger) {
        self.read(comma.start, ledger);
        let mut lead = String::new();
        for open in &mut self.open {
            let start = lead.len();
            lead += &self.document.text[open.lead.clone()];
            *open = Open { lead: start..lead.len(), members: 0, member: lead.len() };
        }
        self.document.replace_start(comma.end, &lead);
        (self.scanned, self.reopened, self.values) = (lead.len(), lead.len(), 0);
    }

    /// Reads the document up to `end`.
    fn read(&mut self, end: usize, ledger: &mut Ledger) {
        let (document, text) = (&self.document, &self.document.text[..end]);
        let mut parser = Parser { text, at: 0, reopened: self.reopened, slip: None };
        let is_cut = end == document.text.len() && !self.open.is_empty();
        let (mut walk, mut passed) =
            (Walk { document, ledger, carried: &mut self.carried, is_cut }, 0);
        for node in parser.contents("").children.iter().filter(|node| node.source.len() > 8) {
            let place = span(text, node.source).unwrap_or_default();
            let words = text.get(std::mem::replace(&mut passed, place.end)..place.start);
            walk.top(node, words.unwrap_or_default());
        }
        parser.slip.into_iter().for_each(|slip| ledger.warn(document.invalid(slip)));
    }
}
