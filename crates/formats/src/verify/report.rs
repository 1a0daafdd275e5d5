//! A verdict as a line, as JSON and as a sentence.

use std::fmt;

use ninefold::{CellSet, Verdict, variant::Coord};
use serde_json::{Value, json};

use crate::json::strings;
use crate::picture::{Highlight, Picture};
use crate::prose::all_of;

/// A sentence names at most this many cells.
const MOST_NAMED: usize = 8;

/// The verdict on an answer to any kind of puzzle. It displays as the line that `ninefold verify` prints.
///
/// ```
/// use ninefold::{Cell, Verdict};
/// use ninefold_formats::VerifyReport;
///
/// let report = VerifyReport::from(Verdict::<ninefold::CellSet>::Wrong(Cell::all().take(2).collect()));
/// assert_eq!(report.to_string(), "wrong r1c1 r1c2");
/// assert_eq!(report.to_json().to_string(), r#"{"status":"wrong","cells":["r1c1","r1c2"]}"#);
/// assert_eq!(report.sentence(), "The answer is wrong in r1c1 and r1c2.");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VerifyReport {
    pub(super) verdict: Verdict,
    /// The wrong cells of a puzzle that is not classic, which a [`CellSet`] cannot hold.
    others: Vec<Coord>,
}

impl From<Verdict> for VerifyReport {
    #[inline]
    fn from(verdict: Verdict) -> Self {
        Self { verdict, others: Vec::new() }
    }
}

impl From<Verdict<Vec<Coord>>> for VerifyReport {
    fn from(verdict: Verdict<Vec<Coord>>) -> Self {
        match verdict {
            Verdict::Wrong(others) => Self { verdict: Verdict::Wrong(CellSet::EMPTY), others },
            Verdict::Right => Verdict::<CellSet>::Right.into(),
            Verdict::Missing => Verdict::<CellSet>::Missing.into(),
            _ => Verdict::<CellSet>::Unreadable.into(),
        }
    }
}

impl VerifyReport {
    /// `right`, `wrong`, `missing` or `unreadable`.
    #[inline]
    pub fn status(&self) -> &'static str {
        self.verdict.name()
    }

    /// Whether the answer is right.
    #[inline]
    pub fn is_right(&self) -> bool {
        self.verdict == Verdict::Right
    }

    /// The wrong cells in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Coord> {
        self.classic_cells().iter().map(Coord::from).chain(self.others.iter().copied())
    }

    /// Writes the wrong cells with spaces between them, for the command line's lines and CSV.
    #[doc(hidden)]
    pub fn write_cells(&self, out: &mut Vec<u8>) {
        self.write_list(out, const { &names(*b"r?c? ") }, ("", ' '));
    }

    /// Writes them as a JSON array.
    pub(crate) fn write_json_cells(&self, out: &mut Vec<u8>) {
        out.push(b'[');
        self.write_list(out, const { &names(*b"\"r?c?\",") }, ("\"", ','));
        out.push(b']');
    }

    /// `status` and `cells`.
    pub fn to_json(&self) -> Value {
        json!({ "status": self.status(), "cells": strings(self.cells()) })
    }

    /// The verdict for people.
    pub fn sentence(&self) -> String {
        let (count, named) = (self.cells().count(), self.cells().take(MOST_NAMED));
        match self.verdict {
            Verdict::Right => "The answer is right.".into(),
            Verdict::Wrong(_) if count == 0 => {
                "The answer is wrong: the puzzle has a solution.".into()
            }
            Verdict::Wrong(_) if count <= MOST_NAMED => {
                format!("The answer is wrong in {}.", all_of(named))
            }
            Verdict::Wrong(_) => {
                format!("The answer is wrong in {count} cells, from {} on.", all_of(named.take(1)))
            }
            Verdict::Missing => "The answer is missing.".into(),
            _ => "The answer is not a grid of the puzzle's size.".into(),
        }
    }

    /// Highlights the wrong cells on a picture of the answer.
    ///
    /// # Panics
    ///
    /// If the picture is smaller than the puzzle.
    pub fn highlight(&self, mut picture: Picture) -> Picture {
        for Coord { row, column } in self.cells() {
            picture.squares[row * picture.side + column].highlights.push(Highlight::Wrong);
        }
        picture
    }

    fn classic_cells(&self) -> CellSet {
        if let Verdict::Wrong(cells) = self.verdict { cells } else { CellSet::EMPTY }
    }

    /// Writes each cell in quotes, with a separator between them. `names` has the classic cells written
    /// so already, as formatting them would take ten times as long as solving the puzzle.
    fn write_list<const N: usize>(
        &self,
        out: &mut Vec<u8>,
        names: &[[u8; N]; 81],
        (quote, separator): (&str, char),
    ) {
        let (start, cells) = (out.len(), self.classic_cells());
        out.resize(start + N * cells.len(), 0);
        let mut places = out[start..].as_chunks_mut().0.iter_mut();
        // A word at a time is several times as fast as the set's own iterator.
        for (first, mut bits) in [(0, cells.bits() as u64), (64, (cells.bits() >> 64) as u64)] {
            for place in places.by_ref().take(bits.count_ones() as usize) {
                *place = names[first + bits.trailing_zeros() as usize];
                bits &= bits - 1;
            }
        }
        for cell in &self.others {
            out.extend(format!("{quote}{cell}{quote}{separator}").bytes());
        }
        // The last separator goes.
        out.truncate(start.max(out.len().saturating_sub(1)));
    }
}

/// A pattern for each cell, with its row and column in the place of the `?`s.
const fn names<const N: usize>(pattern: [u8; N]) -> [[u8; N]; 81] {
    let (mut names, mut cell) = ([pattern; 81], 0);
    let row = if pattern[0] == b'r' { 1 } else { 2 };
    while cell < 81 {
        (names[cell][row], names[cell][row + 2]) = (b'1' + cell as u8 / 9, b'1' + cell as u8 % 9);
        cell += 1;
    }
    names
}

impl fmt::Display for VerifyReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.status())?;
        self.cells().try_for_each(|cell| write!(f, " {cell}"))
    }
}
