//! The formats in which a puzzle of any size is written.

use ninefold::variant::Shape;

use super::{VariantBoard, WriteError, fpuzzles, iss, lz};

/// A format to write a [`VariantBoard`] in, as [`OutputFormat`](crate::OutputFormat) is for a classic
/// board. What is written reads back to a puzzle with the same solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum VariantFormat {
    /// One line: the bare cells where they say everything, or else ISS text. A puzzle that ISS text
    /// cannot state, such as a 25×25 killer, is written as a link.
    Line,
    /// The bare cells in rows, with borders around the boxes.
    Grid,
    /// ISS text, on one line. It stops at 16×16.
    Iss,
    /// f-puzzles JSON, on one line, with the title, author and prose.
    Fpuzzles,
    /// A link that opens that JSON in SudokuPad.
    Link,
}

impl VariantFormat {
    /// The puzzle in this format, with no line end after it. A rule is never left out: if the format
    /// cannot state one, the error names it.
    pub fn write(self, board: &VariantBoard) -> Result<String, WriteError> {
        match self {
            Self::Line => match givens(board) {
                Ok(givens) => Ok(board.alphabet.line(givens.into_iter())),
                Err(_) => Self::Iss.write(board).or_else(|error| {
                    let format = "a line, as ISS text or as a link,";
                    Self::Link.write(board).map_err(|_| WriteError { format, ..error })
                }),
            },
            Self::Grid => Ok(rows(board, &givens(board)?)),
            Self::Iss => iss::write(&board.variant),
            Self::Fpuzzles => fpuzzles::write(board),
            Self::Link => {
                Ok(format!("https://sudokupad.app/fpuzzles{}", lz::pack(&fpuzzles::write(board)?)))
            }
        }
    }

    /// The names of what a puzzle came with, other than rules, and this format leaves out.
    #[doc(hidden)]
    pub fn left_out(self, board: &VariantBoard) -> Vec<&'static str> {
        let extras = [
            ("title", board.title.is_some()),
            ("author", board.author.is_some()),
            ("rules in prose", board.prose.is_some()),
            ("free drawings", !board.drawings.is_empty()),
        ];
        let keeps_them = || match self {
            Self::Line => givens(board).is_err() && Self::Iss.write(board).is_err(),
            _ => matches!(self, Self::Fpuzzles | Self::Link),
        };
        let mut names: Vec<_> = extras.iter().filter(|it| it.1).map(|it| it.0).collect();
        if !names.is_empty() && keeps_them() {
            names.clear();
        }
        names.extend(&board.unread.0);
        names
    }
}

/// Each cell's given, if the puzzle has nothing else.
fn givens(board: &VariantBoard) -> Result<Vec<Option<u8>>, WriteError> {
    let (format, shape) = ("a bare grid", board.variant.shape());
    if let Some(rule) = board.variant.rules().first() {
        return Err(WriteError::rule(format, rule, shape));
    } else if Shape::new(shape.side()).as_ref() != Ok(shape) {
        return Err(WriteError { format, what: "regions other than the usual boxes".into() });
    }
    match shape.cells().zip(board.variant.limits()).find(|it| it.1.len() < shape.side()) {
        Some((cell, _)) => {
            Err(WriteError { format, what: format!("the digits that {cell} is limited to") })
        }
        None => Ok(board.variant.allowed().iter().map(|digits| digits.single()).collect()),
    }
}

fn rows(board: &VariantBoard, givens: &[Option<u8>]) -> String {
    let (shape, side) = (board.variant.shape(), board.variant.shape().side());
    let (height, width) = shape.boxes().unwrap_or((side, side));
    let room = board.alphabet.symbol(side as u8).len();
    let stack = |cells: &[Option<u8>]| -> String {
        cells.iter().map(|&cell| format!(" {:>room$}", board.alphabet.cell(cell))).collect()
    };
    let row = |cells: &[Option<u8>]| -> String {
        cells.chunks(width).map(|cells| format!("{} |", stack(cells))).collect()
    };
    let border = format!("+{}", "-".repeat(width * (room + 1) + 1)).repeat(side / width) + "+";
    let mut lines = vec![border.clone()];
    for band in givens.chunks(height * side) {
        lines.extend(band.chunks(side).map(|cells| format!("|{}", row(cells))));
        lines.push(border.clone());
    }
    lines.join("\n")
}
