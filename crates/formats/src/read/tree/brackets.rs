//! Gathers JSON or code until its brackets close.
//!
//! A collection may be of any size, so a long one is read in slabs. A slab is closed at a comma,
//! and the next opens the same brackets again:
//!
//! ```text
//! {"puzzles": [A, B, C, D]}      {"puzzles": [A, B]}  then  {"puzzles": [C, D]}
//! ```

use std::ops::Range;

use super::plain::Objects;
use super::token::{self, Token};
use super::{
    code, document::Document, json, node::Node, opening::Opening, walk::Carried, walk::Walk,
};
use crate::read::{
    Cause, DEPTH_LIMIT, DOCUMENT_LIMIT, Form, Found, Invalid, LINE_LIMIT, Ledger, Line, Shape,
    Taken, VALUE_LIMIT, cell, line::list, span,
};

/// The bytes of a collection that make a slab.
const SLAB: usize = 256 << 10;
/// The same for a collection within other brackets. It waits longer, as what follows it may say
/// what it is, and may hold its solutions.
const INNER_SLAB: usize = 8 << 20;

#[derive(Default)]
pub struct Brackets {
    document: Document,
    /// How far the document has been scanned, the last token, and how many values it has had.
    scanned: usize,
    last: Option<Token>,
    values: usize,
    open: Vec<Open>,
    /// Where the last of the outermost brackets closed.
    closed: usize,
    /// How many brackets this slab has opened again, and what the slabs before it have shown.
    reopened: usize,
    carried: Carried,
    /// How the first line began. The same again starts another record.
    opening: Option<Opening>,
    /// Whether the last record was a line of JSON Lines.
    is_in_list: bool,
    objects: Objects,
}

/// A bracket that is open.
struct Open {
    /// The bracket with what leads up to it, such as its key.
    lead: Range<usize>,
    members: usize,
    /// Where its latest member starts.
    member: usize,
}

impl Form for Brackets {
    fn take(&mut self, line: &Line, ledger: &mut Ledger) -> Taken {
        if self.document.is_in_line() {
            return self.push(line, true, ledger);
        }
        if self.is_cut_by(line) {
            self.finish(ledger)?;
        }
        if self.open.is_empty() {
            let is_object = line.text.starts_with("{\"");
            match if is_object { Shape::Brackets } else { Shape::of(line, &ledger.options) } {
                Shape::Brackets => self.opening = Opening::of(&line.text),
                shape => return Ok(self.is_in_list && list::take_other(line, &shape, ledger)),
            }
        }
        self.push(line, true, ledger)
    }

    fn take_plain(&mut self, number: u64, bytes: &[u8], ledger: &mut Ledger) -> bool {
        let is_plain =
            self.document.text.is_empty() && ledger.is_plain() && ledger.options.column.is_none();
        let found = match bytes.first().filter(|_| is_plain) {
            Some(b'{') => self.objects.read(number, bytes),
            Some(b'[') => json::plain_grid(bytes).map(|grid| Found::new(number, Ok(grid.into()))),
            _ => None,
        };
        let Some(found) = found else { return false };
        ledger.batch.push(found);
        self.is_in_list = bytes[0] == b'{';
        true
    }

    fn take_part(&mut self, line: &Line, ledger: &mut Ledger) -> Taken {
        if !self.document.is_in_line()
            && (self.open.is_empty() && self.last.is_some() || self.is_cut_by(line))
        {
            return Ok(false);
        }
        self.push(line, false, ledger)
    }

    fn finish(&mut self, ledger: &mut Ledger) -> Result<(), Invalid> {
        if !self.document.text.is_empty() {
            self.read(self.document.text.len(), 0, ledger);
        }
        self.document.clear();
        self.open.clear();
        (self.scanned, self.values, self.reopened, self.closed) = (0, 0, 0, 0);
        self.carried = Carried::default();
        Ok(())
    }
}

impl Brackets {
    /// Whether this line starts the next record, so that the open one was cut short.
    fn is_cut_by(&self, line: &Line) -> bool {
        let awaits_value = matches!(self.last, Some(Token::Open | Token::Separator));
        let repeats = |first: &Opening| {
            Opening::of(&line.text).is_some_and(|next| first.is_repeated_by(&next, awaits_value))
        };
        let is_json_line = || line.text.starts_with("{\"") && json::parse(&line.text).is_some();
        !self.open.is_empty()
            && (self.opening.as_ref().is_some_and(repeats)
                || cell::plain(line.text.as_bytes()).is_some()
                || self.is_in_list && is_json_line())
    }

    fn push(&mut self, line: &Line, ends: bool, ledger: &mut Ledger) -> Taken {
        // Curly quotes and the like stand for plain ones, except inside a string.
        let written = line.written();
        let is_long = !ends || self.document.is_in_line();
        let is_json = is_long || written.split('"').step_by(2).all(str::is_ascii);
        let was_closed = self.open.is_empty();
        self.document.push(line.number, if is_json { &written } else { &line.text }, ends);
        // A line of JSON Lines needs no scanning.
        if was_closed
            && !is_long
            && let Some(tree) = json::parse(&self.document.text)
        {
            Walk::new(&self.document, ledger).top(&tree, "");
            self.document.clear();
        }
        let rest = &self.document.text[self.scanned..];
        if !rest.starts_with("/*") || line.text.contains("*/") || rest.len() > LINE_LIMIT {
            self.scan(ends, ledger)?;
        }
        if ends && self.open.is_empty() {
            self.last = Some(Token::Close);
            self.is_in_list = was_closed && line.text.starts_with("{\"");
            self.finish(ledger)?;
        }
        Ok(true)
    }

    /// Follows the brackets, and reads a slab where one is due.
    fn scan(&mut self, is_whole: bool, ledger: &mut Ledger) -> Result<(), Invalid> {
        while let Some((token, at)) = token::next(&self.document.text, self.scanned, is_whole) {
            (self.scanned, self.last) = (at.end, Some(token));
            self.values += usize::from(matches!(token, Token::Open | Token::Word | Token::Text));
            match (token, self.open.last_mut()) {
                _ if self.values > VALUE_LIMIT => return Err(self.stop(at, Cause::ManyValues)),
                (Token::Open, parent) => {
                    let lead = parent.map_or(self.closed, |parent| parent.member)..at.end;
                    self.open.push(Open { lead, members: 0, member: at.end });
                    if self.open.len() > DEPTH_LIMIT {
                        return Err(self.stop(at, Cause::DeepNesting));
                    }
                }
                (Token::Close, _) => {
                    self.open.pop();
                    *self.open.last_mut().map_or(&mut self.closed, |it| &mut it.member) = at.end;
                }
                (Token::Separator, Some(open)) => {
                    (open.members, open.member) = (open.members + 1, at.end);
                    self.values += usize::from(self.document.text[..at.start].ends_with(','));
                    if self.is_slab_due() {
                        self.read_slab(at, ledger);
                    }
                }
                _ => {}
            }
        }
        self.scanned = token::skip(&self.document.text, self.scanned);
        let rest = self.scanned..self.document.text.len();
        match () {
            _ if rest.len() > LINE_LIMIT => Err(self.stop(rest, Cause::LongLine)),
            _ if rest.end > DOCUMENT_LIMIT => Err(self.stop(rest, Cause::LargeDocument)),
            _ => Ok(()),
        }
    }

    /// A collection has more members than a grid has rows or a record has keys, and each is long
    /// enough for a puzzle. An even number of them keeps a list of pairs together.
    fn is_slab_due(&self) -> bool {
        let Some(Open { lead, members, member }) = self.open.last() else { return false };
        let least = if self.document.text[lead.clone()].ends_with('[') { 10 } else { 100 };
        let is_inner = self.open.len() > 1 && self.values < VALUE_LIMIT / 2;
        let size = if is_inner { INNER_SLAB } else { SLAB };
        *members >= least && members.is_multiple_of(2) && member - lead.end > size.max(81 * members)
    }

    fn read_slab(&mut self, comma: Range<usize>, ledger: &mut Ledger) {
        let (mut lead, mut closers) = (String::new(), String::new());
        for open in &mut self.open {
            let start = lead.len();
            lead += &self.document.text[open.lead.clone()];
            closers.insert_str(0, token::closer(&lead[lead.len() - 1..]));
            *open = Open { lead: start..lead.len(), members: 0, member: lead.len() };
        }
        self.document.text.insert_str(comma.start, &closers);
        self.read(comma.start + closers.len(), self.open.len(), ledger);
        self.document.text.replace_range(comma.start..comma.start + closers.len(), "");
        self.document.replace_start(comma.end, &lead);
        (self.scanned, self.values, self.reopened) = (lead.len(), 0, self.open.len());
    }

    /// Reads the document up to `end`, where this many brackets have been closed early.
    fn read(&mut self, end: usize, closed_early: usize, ledger: &mut Ledger) {
        let text = &self.document.text[..end];
        let (mut nodes, slip) =
            json::parse(text).map_or_else(|| code::parse(text), |it| (vec![it], None));
        let is_bracket = |node: &&mut Node<'_>| node.scalar().is_none();
        let first = nodes.iter_mut().find(is_bracket);
        first.into_iter().for_each(|it| it.mark_partial(self.reopened, <[_]>::first_mut));
        nodes.last_mut().into_iter().for_each(|it| it.mark_partial(closed_early, <[_]>::last_mut));

        let mut walk = Walk::new(&self.document, ledger);
        walk.carried = std::mem::take(&mut self.carried);
        let mut passed = 0;
        for node in nodes.iter().filter(|node| node.source.len() > 8) {
            let place = span(text, node.source).unwrap_or_default();
            let words = text.get(std::mem::replace(&mut passed, place.end)..place.start);
            walk.top(node, words.unwrap_or_default());
        }
        self.carried = walk.carried;
        if let Some(slip) = slip {
            ledger.warn(self.document.invalid(slip));
        }
        // A bracket in a remark need not be closed.
        let has_data = |open: &&Open| {
            text[self.open[0].lead.end.min(open.lead.end)..]
                .contains(|it: char| "\"'".contains(it) || it.is_ascii_digit())
        };
        if let Some(open) = self.open.last().filter(|_| closed_early == 0).filter(has_data) {
            ledger.put(
                self.document.invalid((&text[open.lead.end - 1..open.lead.end], Cause::Unclosed)),
            );
        }
    }

    fn stop(&self, at: Range<usize>, cause: Cause) -> Invalid {
        self.document.invalid((&self.document.text[at], cause))
    }
}
