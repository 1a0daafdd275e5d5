//! Arrays and objects as programmers write them: JSON, JSON Lines, and the literals of Python, Java,
//! C, Rust and their kin.
//!
//! One forgiving scanner reads them all, since they differ only in what it skips. Each bracket, on
//! closing, is reduced to the puzzles in it ([`value`]), and a list of puzzles hands them over one
//! by one, so a collection streams at any size.

mod token;
mod value;

use std::sync::Arc;

use token::{Scanner, Token};
use value::{Item, Spot, Value};

use super::{
    Batch, Cause, DEPTH_LIMIT, DOCUMENT_LIMIT, Found, Invalid, LINE_LIMIT, Line, VALUE_LIMIT, cell,
    line, names, text::tokens,
};

/// Long lines are scanned in pieces of this many bytes, so that reporting a fault stays cheap.
const PIECE: usize = 4096;
const OPENERS: [char; 3] = ['[', '{', '('];

/// Whether a line starts a literal, and is not a grid's row, a title or a puzzle with a remark.
pub(super) fn opens(text: &str) -> bool {
    let Some(first) = text.find(OPENERS) else { return false };
    let (mut depth, mut deepest, mut cells) = (0_usize, 0, 0);
    let mut outside = String::new();
    for mark in text.chars() {
        depth += usize::from(OPENERS.contains(&mark));
        deepest = deepest.max(depth);
        if depth == 0 {
            outside.push(mark);
        }
        cells += usize::from(depth > 0 && cell::is_cell(mark));
        depth = depth.saturating_sub(usize::from("]})".contains(mark)));
    }
    let after = text[first + 1..].trim_start();
    let is_aside =
        deepest == 1 && text[first..].starts_with('(') && after.starts_with(char::is_alphabetic);
    let is_object =
        text[first..].starts_with('{') && after.starts_with(['"', '\'']) && after.contains(':');
    let is_marks = deepest == 1
        && depth == 0
        && !text.contains([',', '"', '\''])
        && text.matches(OPENERS).count() > 2;
    let has_puzzle_outside =
        tokens(&outside, |mark| !cell::is_cell(mark)).any(|run| run.len() > 40);
    (depth > 0 || is_object || cells > 40 || deepest > 1 && cells > 3)
        && !(is_aside || is_marks || has_puzzle_outside || text.contains("](http"))
}

/// An open bracket.
struct Frame {
    bracket: Item,
    items: Vec<Item>,
    /// The key for the next item.
    key: Option<String>,
    has_keys: bool,
    /// Whether puzzles in it can be handed over at once, whatever else comes.
    streams: bool,
    has_streamed: bool,
    holds_puzzles: bool,
    /// The number of values that were held when it opened.
    values_before: usize,
}

#[derive(Default)]
pub(super) struct Literal {
    column: Option<String>,
    scanner: Scanner,
    frames: Vec<Frame>,
    /// The last item, until it is clear that it is not a key.
    item: Option<Item>,
    /// The last record, until it is clear that its solution does not follow.
    record: Option<Found>,
    /// The end of a long line's last piece, which may be half a token, and its place in the line.
    rest: String,
    offset: usize,
    /// How the literal's first line began. The same again starts another literal.
    opening: Option<Opening>,
    /// Whether the words before the literal call it a solution, of a puzzle that came earlier.
    is_answer: bool,
    has_data: bool,
    has_read: bool,
    /// What is held since the last record, to keep it within the limits.
    values: usize,
    bytes: usize,
}

impl Literal {
    pub fn new(column: Option<String>) -> Self {
        Self { column, ..Self::default() }
    }

    pub fn is_open(&self) -> bool {
        !self.frames.is_empty()
    }

    /// Whether this line starts the next record, so that the open one was cut short.
    pub fn is_cut_by(&self, line: &Line) -> bool {
        // A member of a list may begin as the list did, but with another key.
        let repeats = |(first, next): (&Opening, Opening)| {
            first.brackets == next.brackets
                && (first.key == next.key || !self.scanner.awaits_value())
        };
        self.opening.as_ref().zip(Opening::of(&line.text)).is_some_and(repeats)
            || cell::plain(line.text.as_bytes()).is_some()
    }

    /// Reads a line, or a part of one that goes on.
    pub fn push(&mut self, line: &Line, ends: bool, out: &mut Batch) -> Result<(), Invalid> {
        if !self.is_open() && self.offset == 0 {
            self.opening = Opening::of(&line.text);
        }
        if ends && self.offset == 0 && self.rest.is_empty() && line.text.len() <= PIECE {
            self.scan(Arc::new(line.clone()), true, out)?;
        } else {
            let mut text = &line.text[..];
            loop {
                let piece;
                (piece, text) = text.split_at(text.floor_char_boundary(PIECE.max(self.rest.len())));
                let joined = std::mem::take(&mut self.rest) + piece;
                let mut piece = Line::new(line.number, joined.as_bytes());
                piece.offset = self.offset;
                self.scan(Arc::new(piece), ends && text.is_empty(), out)?;
                if text.is_empty() {
                    break;
                }
            }
        }
        if ends {
            self.offset = 0;
            if !self.is_open() {
                self.finish(out);
            }
        }
        Ok(())
    }

    /// Hands over what is held. Brackets that are still open make a damaged record.
    pub fn finish(&mut self, out: &mut Batch) {
        if let Some(frame) = self.frames.last().filter(|_| self.has_data) {
            self.emit(frame.bracket.spot.invalid(Cause::Unclosed).into(), out);
        }
        self.record.take().into_iter().for_each(|found| out.push(found));
        *self = Self { has_read: self.has_read, ..Self::new(self.column.take()) };
    }

    fn scan(&mut self, line: Arc<Line>, ends: bool, out: &mut Batch) -> Result<(), Invalid> {
        let mut at = 0;
        while let Some((token, span)) = self.scanner.next(&line.text, &mut at, ends) {
            let spot = Spot { line: Arc::clone(&line), span };
            if self.values > VALUE_LIMIT {
                return Err(spot.invalid(Cause::ManyValues));
            }
            if token != Token::Key {
                self.commit(out);
            }
            match token {
                Token::Open => self.open(spot)?,
                Token::Close => self.close(out),
                Token::Key => self.key(out),
                Token::Separator => {}
                Token::Word | Token::Prefix | Token::Text if !self.is_open() => {
                    self.is_answer |= self.has_read && names::is_solution(spot.text());
                }
                Token::Prefix => {}
                Token::Word | Token::Text => {
                    self.has_data |=
                        token == Token::Text || cell::count(spot.text()) == spot.span.len();
                    self.item = Some(Item::scalar(spot, token == Token::Text));
                }
            }
        }
        self.offset += line.text[..at].chars().count();
        self.rest = line.text[at..].into();
        self.bytes += at + 1;
        match () {
            _ if self.rest.len() > LINE_LIMIT => Err(line.invalid(Cause::LongLine)),
            _ if self.bytes > DOCUMENT_LIMIT => Err(line.invalid(Cause::LargeDocument)),
            _ => Ok(()),
        }
    }

    fn open(&mut self, spot: Spot) -> Result<(), Invalid> {
        if self.frames.len() == DEPTH_LIMIT {
            return Err(spot.invalid(Cause::DeepNesting));
        }
        let key = self.frames.last_mut().and_then(|parent| parent.key.take());
        let streams = self.frames.last().is_none_or(|parent| {
            let is_first =
                key.as_deref().map_or(parent.items.is_empty(), |key| !value::is_aside(key));
            parent.streams && !parent.holds_puzzles && is_first
        });
        self.frames.push(Frame {
            bracket: Item { key, spot, value: Value::List(Vec::new()) },
            items: Vec::new(),
            key: None,
            has_keys: false,
            streams,
            has_streamed: false,
            holds_puzzles: false,
            values_before: self.values,
        });
        Ok(())
    }

    fn close(&mut self, out: &mut Batch) {
        let Some(Frame { bracket, items, has_streamed, values_before, .. }) = self.frames.pop()
        else {
            return;
        };
        let is_outermost = !self.is_open();
        let item = value::reduce(bracket, items, has_streamed, self.column.as_deref());
        match &item.value {
            Value::Puzzles(found) => self.values = values_before + 8 * found.len(),
            Value::Object => self.values = values_before,
            _ => {}
        }
        if is_outermost {
            item.into_outermost(self.column.as_deref())
                .into_iter()
                .for_each(|it| self.emit(it, out));
            (self.values, self.has_data, self.is_answer) = (0, false, false);
        } else if !(item.is_empty_list() && self.scanner.closed_a_type()) {
            self.item = Some(item);
        }
    }

    /// A `:` or `=` makes the last item a key.
    fn key(&mut self, out: &mut Batch) {
        let Some(item) = self.item.take_if(|item| !matches!(item.value, Value::Puzzles(_))) else {
            // A map from puzzles to their solutions.
            return self.commit(out);
        };
        if let Some(frame) = self.frames.last_mut() {
            // In `board: Type = …` the first name counts.
            frame.key = item.key.or(frame.key.take()).or_else(|| Some(item.spot.text().into()));
            frame.has_keys = true;
        }
    }

    /// Puts the last item in its bracket.
    fn commit(&mut self, out: &mut Batch) {
        let is_nested = self.frames.len() > 1;
        let (Some(mut item), Some(frame)) = (self.item.take(), self.frames.last_mut()) else {
            return;
        };
        item.key = item.key.or(frame.key.take());
        let puzzles =
            if let Value::Puzzles(found) = &item.value { Some(found.len()) } else { None };
        self.values += 1 + 8 * puzzles.unwrap_or_default();
        if frame.streams && !frame.has_keys && (puzzles.is_some() || frame.has_streamed) {
            frame.has_streamed = true;
            let is_tuple = is_nested && frame.bracket.key.is_none();
            let is_strict = frame.bracket.spot.text() == "[";
            self.values = frame.values_before;
            let items = std::mem::take(&mut frame.items).into_iter().chain([item]);
            for found in items.flat_map(|item| item.into_member(is_strict, is_tuple)) {
                self.emit(found, out);
            }
        } else {
            frame.holds_puzzles |= puzzles.is_some_and(|count| count > 0);
            frame.items.push(item);
        }
    }

    /// Hands over a record, unless it is the solution of the one before.
    fn emit(&mut self, found: Found, out: &mut Batch) {
        self.bytes = 0;
        let full = found.grid().filter(cell::is_full);
        if let Some((full, last)) = full.zip(self.record.as_mut())
            && last.solution.is_none()
            && last.grid().is_some_and(|puzzle| puzzle != full && full.solves(&puzzle))
        {
            last.solution = Some(Ok(full));
        } else if !(self.is_answer && found.board.as_ref().is_ok_and(line::is_solution)) {
            self.has_read = true;
            self.record.replace(found).into_iter().for_each(|last| out.push(last));
        }
    }
}

/// How a line begins.
struct Opening {
    /// Everything before the first value, without the digits of a name such as `board2`.
    brackets: String,
    /// The first key, if the line starts an object.
    key: Option<String>,
}

impl Opening {
    /// A lone bracket says too little, and has none.
    fn of(text: &str) -> Option<Self> {
        let rest = text[text.find(OPENERS)?..].trim_start_matches(OPENERS);
        let brackets = text[..text.len() - rest.len()].replace(|it: char| it.is_ascii_digit(), "");
        let key = rest.split_once(':').map(|(key, _)| key.into());
        (brackets.trim().len() > 1 || !rest.trim().is_empty()).then_some(Self { brackets, key })
    }
}
