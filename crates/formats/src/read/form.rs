//! The interface that every form of input has, and the shapes of line that forms are made of.

use super::{Ledger, Line, Named};

/// A form that is being read. The router opens it at its first line, and gives it every line until
/// it declines one.
pub trait Form: Send + Sync {
    /// Reads a line, or returns `false` if the form has ended before it.
    fn take(&mut self, line: &Line, ledger: &mut Ledger) -> bool;

    /// Reads a line that needs no decoding and no judgement, or leaves it to [`take`](Self::take).
    /// Large files are nearly all such lines.
    fn take_plain(&mut self, _number: u64, _bytes: &[u8], _ledger: &mut Ledger) -> bool {
        false
    }

    /// Whether it is in the middle of something that this line belongs to, whatever the line holds.
    #[cfg(feature = "variants")]
    fn encloses(&self, _line: &Line) -> bool {
        false
    }

    /// Whether its lines are rows with several fields.
    #[cfg(feature = "variants")]
    fn has_columns(&self) -> bool {
        false
    }

    /// Nothing more has arrived: hands over whatever no later line is likely to change.
    fn pause(&mut self, _ledger: &mut Ledger) {}

    /// Hands over everything.
    fn finish(&mut self, _ledger: &mut Ledger) {}
}

/// What a line looks like by itself.
pub enum Shape {
    Blank,
    Comment,
    /// A `.sdk` section such as `[State]`, by its place in the usual order.
    Section(usize),
    /// A Simple Sudoku move such as `I405`.
    Move,
    /// The start of XML.
    Xml,
    /// The start of JSON, or of an array in code.
    Brackets,
    /// The start of any other line that is past the limit.
    TooLong,
    /// One-line puzzles, sound or damaged.
    Puzzles(Vec<Named>),
    /// Some cells of a Sukaku, where the user has asked for that format.
    PartOfSukaku,
    /// A border, or the line between two bands.
    Rule,
    Row(RowKind),
    Words,
}

/// Some lines could be a grid's row or not, and only their neighbours tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    /// A row, sound or damaged.
    Cells,
    /// `,,,,,,,,` or `|   |   |   |`: an empty row, or padding.
    Empty,
    /// Nine of a character such as `-`: an empty row, or a rule.
    Filler(char),
    /// `1 2 3 4 5 6 7 8 9`: a row, or the columns' labels.
    Labels,
    /// `50` or `2024-01-15`: a damaged row, or a count, number or date.
    Number,
}
