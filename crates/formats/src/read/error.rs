//! What goes wrong: with one record, or with the whole input.

use std::{io, ops::Range};

use ninefold::Cell;

use super::{DEPTH_LIMIT, DOCUMENT_LIMIT, LINE_LIMIT, VALUE_LIMIT};
use crate::InputFormat;

/// Why reading stopped. A damaged record does not stop it: see [`Record::board`](super::Record::board).
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The input could not be read, decompressed or opened as a workbook.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The input as a whole is damaged or past a limit, or the puzzle given to
    /// [`read_one`](super::read_one) is damaged.
    #[error("{}{}", .0.place().map_or(String::new(), |(line, column)| format!("line {line}, column {column}: ")), .0)]
    Invalid(Invalid),
    /// The text given to [`read_one`](super::read_one) holds no puzzle, or several.
    #[error("expected one puzzle, found {found}")]
    NotOne {
        /// How many it holds.
        found: usize,
    },
}

impl From<Invalid> for ReadError {
    fn from(invalid: Invalid) -> Self {
        Self::Invalid(invalid)
    }
}

/// Where a record is damaged, or what a warning is about. It displays as the cause, such as
/// `row 4 has 8 cells`, and in a workbook also names the sheet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}{}", sheet.as_ref().map_or(String::new(), |it| format!(" (in the sheet {it:?})")))]
pub struct Invalid {
    pub(super) line: u64,
    pub(super) column: usize,
    pub(super) text: String,
    pub(super) span: Range<usize>,
    pub(super) cause: Cause,
    pub(super) sheet: Option<Box<str>>,
}

/// A cause, and the slice of the input that it is about.
pub(crate) type Fault<'a> = (&'a str, Cause);

impl Invalid {
    /// A fault with no text to show.
    pub(super) fn on_line(line: u64, cause: Cause) -> Self {
        Self { line, column: 1, text: String::new(), span: 0..0, cause, sheet: None }
    }

    /// The line of the fault, from 1. In a workbook it is the row.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The column of the fault, from 1: in characters, or in a workbook's cells.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The line and the column, unless the input is a photo, which has none.
    pub fn place(&self) -> Option<(u64, usize)> {
        match self.cause {
            #[cfg(feature = "photos")]
            Cause::Photo(_) | Cause::DamagedPhoto | Cause::LargePhoto | Cause::ManyPixels(..) => {
                None
            }
            _ => Some((self.line, self.column)),
        }
    }

    /// The line's text, safe to print: control characters are replaced, and a very long line is cut
    /// down to the part around the fault.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The bytes of [`text`](Self::text) to mark. The range is empty where something is missing.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// The setting that the message asks for. Each front end has its own way to spell that.
    pub fn advice(&self) -> Option<Advice> {
        match self.cause {
            #[cfg(feature = "variants")]
            Cause::Size(side) => Some(Advice::Size(side)),
            Cause::Labels => Some(Advice::Format(InputFormat::Grid)),
            Cause::NoPuzzleColumn
            | Cause::TwoPuzzleColumns(..)
            | Cause::UnreadGrid(_)
            | Cause::OtherKey(_) => Some(Advice::Column),
            _ => None,
        }
    }
}

/// A setting of the [`Reader`](super::Reader) with which some input could be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// Bare grids have this side.
    Size(usize),
    /// The input is in this format.
    Format(InputFormat),
    /// The puzzles are in a column that only the user can name.
    Column,
}

/// Every cause, so that the wording can be read in one place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error("the puzzle has {}; expected 81", count(*.0, "cell"))]
    CellCount(usize),
    #[error("the puzzle has {0} cells; expected 81 (a spreadsheet may have dropped leading zeros)")]
    LostZeros(usize),
    #[error("row {} has {}; expected 9", .row + 1, count(*.found, "cell"))]
    RowLength { row: usize, found: usize },
    #[error("the grid has {}; expected 9", count(*.0, "row"))]
    RowCount(usize),
    #[error("{0} rows run together and do not divide into grids; put an empty line between grids")]
    RunTogether(usize),
    #[cfg_attr(
        feature = "variants",
        error("this looks like a {0}×{0} grid; to read it, give its size")
    )]
    #[cfg_attr(
        not(feature = "variants"),
        error("this looks like a {0}×{0} grid; only 9×9 is supported")
    )]
    Size(usize),
    #[cfg(feature = "variants")]
    #[error("the puzzle {0}; this is for classic 9×9 puzzles")]
    NotClassic(String),
    #[cfg(not(feature = "variants"))]
    #[error("this adds a rule to the puzzle; this build has classic 9×9 puzzles only")]
    NoVariants,
    /// A fault or a warning from a strict notation, which has its own wording.
    #[cfg(feature = "variants")]
    #[error("{0}")]
    Notation(String),
    #[error("{cell} is {found:?}; expected a digit from 1 to 9, or a blank such as '.' or 0")]
    Value { cell: Cell, found: String },
    #[error("{cell} is {found:?}; expected candidates from 1 to 9")]
    Marks { cell: Cell, found: String },
    #[error("the Sukaku has {0} characters; expected 729")]
    SukakuLength(usize),
    #[error("row {} does not line up with the others, so its blanks cannot be placed", .0 + 1)]
    Misaligned(usize),
    #[error(
        "the grid has {} between empty ones, so its edges are unclear; write 0 in its corners",
        count(*.0, .1)
    )]
    UnclearEdges(usize, &'static str),
    #[error(
        "the first row looks like the columns' labels, which leaves 8 rows; if it is a row, name \
         the format"
    )]
    Labels,
    #[error(
        "a spreadsheet has rounded the puzzle to a number, and its digits are lost; import the column as text"
    )]
    Rounded,
    #[error("the link does not hold a puzzle as 81 cells")]
    Link,
    #[error("the puzzle is missing")]
    Missing,
    #[error("this is not a puzzle")]
    NotAPuzzle,
    #[error("this is not in the format that was asked for, {0}")]
    OtherFormat(InputFormat),
    #[error("{0} is a given, and the saved state changes it")]
    ChangedGiven(Cell),
    #[error("expected {0}")]
    Expected(&'static str),
    #[error("the row has {}, and the header has {expected}", count(*.found, "field"))]
    FieldCount { found: usize, expected: usize },
    #[error("there is no column {0:?}")]
    NoSuchColumn(String),
    #[error("no column holds puzzles; name one")]
    NoPuzzleColumn,
    #[error("columns {0:?} and {1:?} both hold puzzles; name one")]
    TwoPuzzleColumns(String, String),
    #[error("this row has its puzzle in another column")]
    MovedPuzzle,
    #[error("{0:?} adds a rule to the puzzle; only classic Sudoku is supported in this form")]
    Rule(String),
    #[error("{0:?} may say which digits are givens, but not how; save the givens alone")]
    UnclearMask(String),
    #[error("each cell is an object, as in an app's saved game; export the puzzle as 81 digits")]
    CellObjects,
    #[error("this bracket is never closed")]
    Unclosed,
    #[error("the JSON is damaged: expected {0}")]
    Json(&'static str),
    #[error("the XML is damaged: {0}")]
    Xml(String),
    #[error("this is {0}, which cannot be read; {1}")]
    Foreign(&'static str, &'static str),
    #[error("this is not text; if it is UTF-16, save it with a byte-order mark")]
    NotText,
    #[error("the line is longer than the limit of {} MiB", LINE_LIMIT >> 20)]
    LongLine,
    #[error("the document is larger than the limit of {} MiB", DOCUMENT_LIMIT >> 20)]
    LargeDocument,
    #[error("the nesting is deeper than the limit of {} levels", DEPTH_LIMIT)]
    DeepNesting,
    #[error("more than {} values come without a puzzle", VALUE_LIMIT)]
    ManyValues,
    #[cfg(feature = "photos")]
    #[error("the picture is damaged or cut short")]
    DamagedPhoto,
    #[cfg(feature = "photos")]
    #[error("the picture is larger than the limit of {} MiB; save a smaller copy", DOCUMENT_LIMIT >> 20)]
    LargePhoto,
    #[cfg(feature = "photos")]
    #[error(
        "the picture has {0}×{1} pixels, more than the limit of {most} million; save a smaller copy",
        most = super::options::PIXEL_LIMIT / 1_000_000
    )]
    ManyPixels(u32, u32),
    /// Why a sound picture shows no puzzle, or a warning about its doubtful cells.
    #[cfg(feature = "photos")]
    #[error("{0}")]
    Photo(String),

    // The rest are only ever warnings.
    #[error("{0:?} also holds a grid, which is not read; name it to read it")]
    UnreadGrid(String),
    #[cfg(feature = "variants")]
    #[error(
        "{0:?} looks like rules in ISS text, and is not read; put them in the puzzle's own string"
    )]
    UnreadRules(String),
    #[error(
        "an earlier puzzle was taken from {0:?}, which here holds a solution or a player's progress; name the key of the puzzles"
    )]
    OtherKey(String),
    #[error("this solution fits no puzzle near it, or came after its result, so it is not checked")]
    LoneSolution,
    #[error("this line is taken for a remark, and gives no result")]
    Remark,
    #[error("this text has a puzzle among other things, and is not read")]
    HiddenPuzzle,
    #[error("these lines are like the rows of a grid, but have words or tags, and are not read")]
    UnreadRows,
}

impl Cause {
    /// Why a puzzle of this many cells is wrong.
    pub(super) fn cell_count(found: usize) -> Self {
        let side = found.isqrt();
        let is_other_size = side * side == found && side != 8 && Self::is_other_size(side);
        if is_other_size { Self::Size(side) } else { Self::CellCount(found) }
    }

    /// Whether people make Sudokus with this many cells a side, other than nine.
    pub(super) fn is_other_size(side: usize) -> bool {
        matches!(side, 4 | 6 | 8 | 12 | 16 | 25)
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
