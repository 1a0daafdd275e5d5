//! What a drawing of a board shows, whatever draws it.
//!
//! The terminal, a booklet, a notebook and the browser page all draw a [`Picture`]. They choose
//! colours and type, and know neither its size nor the shape of its regions. Lengths are in cells,
//! and a point is `[x, y]` from the top left corner.
//!
//! A variant's rules come with it as grey figures and sentences, in [`Picture::to_json`]. A terminal
//! cannot draw those, so it takes the cages from the decorations, and lists the other rules.
//!
//! ```
//! use ninefold_formats::picture::{Content, LineKind, Picture};
//!
//! let mut picture = Picture::new(&[0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]);
//! picture.squares[5].content = Content::Given(4);
//! let borders = picture.lines().into_iter().filter(|line| line.kind == LineKind::Region);
//! let ends: Vec<_> = borders.map(|line| (line.from, line.to)).collect();
//! assert_eq!(ends, [([2, 0], [2, 4]), ([0, 2], [4, 2])]);
//! ```

#[cfg(feature = "variants")]
pub(crate) mod art;
mod classic;
#[cfg(feature = "variants")]
pub(crate) mod figure;
mod json;
pub(crate) mod pencil;
#[cfg(test)]
pub(crate) mod tests;
#[cfg(feature = "variants")]
mod variant;
#[cfg(feature = "variants")]
mod words;

use std::collections::BTreeMap;

#[cfg(feature = "variants")]
pub use words::{WordError, Words};

/// A square board of any size, and all that is drawn on it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// The number of rows, and of columns.
    pub side: usize,
    /// What is drawn in each cell, in reading order.
    pub squares: Vec<Square>,
    /// What is drawn across cells.
    pub decorations: Vec<Decoration>,
    /// The rules that are not among the decorations, in words, to be listed beside it.
    pub listed_rules: Vec<String>,
    /// How each digit is written, from 1. If this is empty, they are written as numbers.
    symbols: Vec<String>,
    /// The puzzle whose rules are to be drawn, if it is not classic.
    #[cfg(feature = "variants")]
    puzzle: Option<(ninefold::variant::Variant, crate::variant::Alphabet)>,
}

/// One cell of a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Square {
    /// Its box, or its piece of a jigsaw.
    pub region: usize,
    /// What is written in it.
    pub content: Content,
    /// Why it stands out. Later ones are drawn over earlier ones.
    pub highlights: Vec<Highlight>,
}

/// What is written in a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// A clue.
    Given(u8),
    /// A digit that a player or the solver filled in.
    Entry(u8),
    /// Pencil marks, each of which may stand out. A blank cell has none.
    Marks(BTreeMap<u8, Option<Highlight>>),
}

/// Why a cell or a pencil mark stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Highlight {
    /// A cell that is worth a look.
    Notice,
    /// A cell that is at fault.
    Wrong,
    /// A cell of the houses in which a step reasons.
    Area,
    /// A cell or a mark on which a step rests.
    Pattern,
    /// A mark that a chain makes true.
    True,
    /// A mark that a chain makes false.
    False,
    /// A mark that a step removes.
    Removed,
    /// A cell that a step fills, or the mark that it fills in.
    Placed,
}

/// Something drawn across cells, which it names by their indexes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decoration {
    /// An arrow of a chain.
    #[non_exhaustive]
    Link {
        /// The cell and the pencil mark at its tail.
        from: (usize, u8),
        /// Those at its head.
        to: (usize, u8),
        /// Whether it makes its head true, rather than false.
        strong: bool,
    },
    /// A killer cage. It is in one piece, and overlaps no other.
    #[cfg(feature = "variants")]
    #[non_exhaustive]
    Cage {
        /// Its cells, in reading order.
        cells: Vec<usize>,
        /// The number that stands in the corner of the first.
        sum: u16,
    },
}

/// A straight line along the edges of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// Its top or left end.
    pub from: [usize; 2],
    /// Its other end.
    pub to: [usize; 2],
    /// What it divides.
    pub kind: LineKind,
}

/// What a line divides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineKind {
    /// Cells of one region.
    Cell,
    /// Two regions.
    Region,
    /// The board from what is around it.
    Frame,
}

impl Picture {
    /// A blank board, from the region of each cell in reading order.
    ///
    /// # Panics
    ///
    /// If the number of cells is not a square.
    pub fn new(regions: &[usize]) -> Self {
        let side = regions.len().isqrt();
        assert_eq!(side * side, regions.len(), "a board is square");
        let blank = Content::Marks(BTreeMap::new());
        let square = |&region| Square { region, content: blank.clone(), highlights: Vec::new() };
        Self {
            side,
            squares: regions.iter().map(square).collect(),
            decorations: Vec::new(),
            listed_rules: Vec::new(),
            symbols: Vec::new(),
            #[cfg(feature = "variants")]
            puzzle: None,
        }
    }

    /// How a digit is written.
    pub fn symbol(&self, digit: u8) -> String {
        let symbol = self.symbols.get(usize::from(digit).wrapping_sub(1));
        symbol.cloned().unwrap_or_else(|| digit.to_string())
    }

    /// The lines of the grid, each as long as it can be. Together they cover every edge once.
    pub fn lines(&self) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::new();
        for (at, is_upright) in (0..=self.side).flat_map(|at| [(at, true), (at, false)]) {
            let point = |at, along| if is_upright { [at, along] } else { [along, at] };
            let region = |[x, y]: [usize; 2]| self.squares[y * self.side + x].region;
            for along in 0..self.side {
                let (from, to) = (point(at, along), point(at, along + 1));
                let kind = if at == 0 || at == self.side {
                    LineKind::Frame
                } else if region(point(at - 1, along)) == region(from) {
                    LineKind::Cell
                } else {
                    LineKind::Region
                };
                match lines.last_mut() {
                    Some(last) if along > 0 && last.kind == kind => last.to = to,
                    _ => lines.push(Line { from, to, kind }),
                }
            }
        }
        lines
    }
}
