//! Why some text is no puzzle, and why a puzzle does not go into a format.

use std::ops::Range;

use ninefold::variant::{Coord, Malformed, Rule, Shape};

use crate::text::span;

/// Why some text is no puzzle. It displays as the cause, which names the rule or the cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct ParseError {
    pub(super) cause: Cause,
    pub(super) span: Range<usize>,
}

impl ParseError {
    /// The bytes of the text that are at fault. For a link they are the link.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// How many cells a line has, if that is what is wrong with it.
    pub(crate) fn cell_count(&self) -> Option<usize> {
        if let Cause::CellCount { found, .. } = self.cause { Some(found) } else { None }
    }
}

/// A cause, and the slice of the text that it is about.
pub(super) struct Fault<'a>(pub &'a str, pub Cause);

impl Fault<'_> {
    /// Finds the slice in the text that it was cut from. What is no part of it stands for the whole.
    pub fn within(self, text: &str) -> ParseError {
        ParseError { cause: self.1, span: span(text, self.0).unwrap_or(0..text.len()) }
    }
}

/// Every cause, so that the wording can be read in one place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error(transparent)]
    Malformed(#[from] Malformed),
    #[error("in {0}: {1}")]
    In(String, Box<Cause>),
    #[error("expected {0}")]
    Expected(&'static str),
    #[error("expected {0}, found {1:?}")]
    Found(&'static str, String),
    #[error("{0:?} is not a rule that is supported, so the puzzle cannot be read")]
    UnknownRule(String),
    #[error("{0:?} is not a rule that is supported; did you mean {1}?")]
    Misspelt(String, String),
    #[error("{0} is not supported")]
    Unsupported(&'static str),
    #[error("the puzzle has {found} cells; expected {expected}")]
    CellCount { found: usize, expected: usize },
    #[error("the puzzle has {0} cells, which is no grid from 4×4 to 25×25")]
    NoSize(usize),
    #[error("row {} has {found} cells; expected {side}", .row + 1)]
    RowLength { row: usize, found: usize, side: usize },
    #[error("the grid has {found} rows; expected {side}")]
    RowCount { found: usize, side: usize },
    #[error("{cell} is {found:?}; expected {first} to {last}, or a blank such as '.'")]
    Symbol { cell: Coord, found: String, first: String, last: String },
    #[error("boxes of {0}×{1} do not make a {2}×{2} grid")]
    Boxes(usize, usize, usize),
    #[error("the cage at {0} {1}")]
    Cage(Coord, &'static str),
    #[error("the JSON is damaged: {0}")]
    Json(String),
    #[error("the key {0:?} is written twice, so one of its values would be lost")]
    RepeatedKey(String),
    #[error("{0:?} is not a member of {1}; expected {2}")]
    UnknownMember(String, &'static str, String),
    #[error("{UNREAD_OUTLINE}")]
    Outline,
    #[error("pencil marks are not read from a drawing of this size; keep such a puzzle as a line")]
    DrawnMarks,
    #[error(
        "{zero} is 0 and {largest} is {symbol}, but a grid that marks its blanks in another way \
         has only one of these digits"
    )]
    BothEnds { zero: Coord, largest: Coord, symbol: String },
    #[error("the link is cut short or damaged, and does not unpack")]
    DamagedLink,
    #[error("the link unpacks to more than the limit of {} MiB", TEXT_LIMIT >> 20)]
    LargeLink,
    #[error("the puzzle is longer than the limit of {} MiB", TEXT_LIMIT >> 20)]
    LargeText,
    #[error(
        "this is a short link, and its puzzle is on a server; open it, and copy the full link or \
         the puzzle's JSON"
    )]
    ShortLink,
    #[error("{0} does not hold the puzzle itself; {1}")]
    Elsewhere(&'static str, &'static str),
    #[error(
        "the puzzle has {0:?}, which SudokuPad's own format only draws, so their rule is unknown; \
         use its f-puzzles link"
    )]
    OnlyDrawn(&'static str),
}

/// An error for most sizes, and a warning for a 9×9, which the lenient reader takes.
pub(super) const UNREAD_OUTLINE: &str =
    "the cages and regions of a drawing are not read from it; keep such a puzzle as a line";

/// The most bytes in a puzzle's text, and the most characters that a link may unpack to.
pub(super) const TEXT_LIMIT: usize = 1 << 20;

impl Cause {
    pub fn found(expected: &'static str, found: &str) -> Self {
        Self::Found(expected, clipped(found))
    }

    pub fn unknown_rule(name: &str) -> Self {
        Self::UnknownRule(clipped(name))
    }

    /// Says where in a document the cause lies.
    pub fn inside(self, place: &str) -> Self {
        Self::In(clipped(place).escape_debug().to_string(), self.into())
    }
}

/// As much of a user's text as a message should quote.
pub(super) fn clipped(text: &str) -> String {
    let end = text.floor_char_boundary(40);
    format!("{}{}", &text[..end], if end < text.len() { "…" } else { "" })
}

/// A format cannot state something that a puzzle has. It displays as a sentence that names both.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{format} cannot state {what}")]
pub struct WriteError {
    pub(super) format: &'static str,
    pub(super) what: String,
}

impl WriteError {
    pub(super) fn rule(format: &'static str, rule: &Rule, shape: &Shape) -> Self {
        let what = match rule.cells(shape).first() {
            Some(cell) => format!("the {} at {cell}", rule.name()),
            None => format!("this {} rule", rule.name()),
        };
        Self { format, what }
    }
}
