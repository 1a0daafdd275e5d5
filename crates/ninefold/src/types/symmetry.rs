//! Symmetries of the pattern of givens.

use std::{fmt, str::FromStr};

use super::{Cell, CellSet};

/// A symmetry of where the givens stand, whatever their digits.
///
/// It displays as its [name](Self::name), and parses from that.
///
/// ```
/// use ninefold::{Cell, Symmetry};
///
/// let symmetry: Symmetry = "half-turn".parse()?;
/// assert_eq!(format!("{:?}", symmetry.orbit(Cell::at(0, 1).unwrap())), "{r1c2, r9c8}");
/// # Ok::<(), ninefold::ParseSymmetryError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Any pattern.
    #[default]
    None,
    /// The same upside down, as in most newspapers.
    HalfTurn,
    /// The same after a quarter turn.
    QuarterTurn,
    /// The right half mirrors the left.
    LeftRight,
    /// The bottom half mirrors the top.
    TopBottom,
    /// Both of those mirrors.
    Mirrors,
    /// Mirrored in the diagonal from top left to bottom right.
    Diagonal,
    /// Mirrored in the diagonal from top right to bottom left.
    AntiDiagonal,
    /// Mirrored in both diagonals.
    Diagonals,
    /// Every turn and mirror of the square.
    Full,
}

/// The text is not the name of a [`Symmetry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a symmetry: {}", Symmetry::all().map(Symmetry::name).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct ParseSymmetryError;

impl Symmetry {
    /// Every symmetry.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        [
            Self::None,
            Self::HalfTurn,
            Self::QuarterTurn,
            Self::LeftRight,
            Self::TopBottom,
            Self::Mirrors,
            Self::Diagonal,
            Self::AntiDiagonal,
            Self::Diagonals,
            Self::Full,
        ]
        .into_iter()
    }

    /// The name, such as `half-turn`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::HalfTurn => "half-turn",
            Self::QuarterTurn => "quarter-turn",
            Self::LeftRight => "left-right",
            Self::TopBottom => "top-bottom",
            Self::Mirrors => "mirrors",
            Self::Diagonal => "diagonal",
            Self::AntiDiagonal => "anti-diagonal",
            Self::Diagonals => "diagonals",
            Self::Full => "full",
        }
    }

    /// The cell and its images: cells that are all givens or all blank.
    pub fn orbit(self, cell: Cell) -> CellSet {
        let images = self.images(cell.row(), cell.column(), 9);
        images.map(|(row, column)| Cell::from_index(row * 9 + column)).collect()
    }

    /// Every orbit once, in reading order of their first cells.
    pub(crate) fn orbit_sets(self) -> impl Iterator<Item = CellSet> {
        let each = Cell::all().map(move |cell| (cell, self.orbit(cell)));
        each.filter(|(cell, orbit)| orbit.first() == Some(*cell)).map(|(_, orbit)| orbit)
    }

    /// A cell's orbit on a grid of any side, as rows and columns. Some may come twice.
    pub(crate) fn images(
        self,
        row: usize,
        column: usize,
        side: usize,
    ) -> impl Iterator<Item = (usize, usize)> {
        let (r, c, last) = (row, column, side - 1);
        let [half, quarter, three_quarters] = [(last - r, last - c), (c, last - r), (last - c, r)];
        let [across, down] = [(r, last - c), (last - r, c)];
        let [diagonal, anti] = [(c, r), (last - c, last - r)];
        let images: &[(usize, usize)] = match self {
            Self::None => &[],
            Self::HalfTurn => &[half],
            Self::QuarterTurn => &[half, quarter, three_quarters],
            Self::LeftRight => &[across],
            Self::TopBottom => &[down],
            Self::Mirrors => &[half, across, down],
            Self::Diagonal => &[diagonal],
            Self::AntiDiagonal => &[anti],
            Self::Diagonals => &[half, diagonal, anti],
            Self::Full => &[half, quarter, three_quarters, across, down, diagonal, anti],
        };
        let mut all = [(r, c); 8];
        all[..images.len()].copy_from_slice(images);
        all.into_iter().take(images.len() + 1)
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Symmetry {
    type Err = ParseSymmetryError;

    /// Case is ignored, and a space or `_` may stand for the hyphen.
    fn from_str(text: &str) -> Result<Self, ParseSymmetryError> {
        let name = text.trim().to_ascii_lowercase().replace([' ', '_'], "-");
        Self::all().find(|symmetry| symmetry.name() == name).ok_or(ParseSymmetryError)
    }
}
