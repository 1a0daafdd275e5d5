//! A board of digits and blanks, and its 81-character form.

use std::str::FromStr;

use derive_more::Display;

use super::{Cell, CellSet, Digit, DigitSet};

/// A 9×9 board, each cell a digit or blank: a puzzle, a solution or anything between.
///
/// It parses from 81 characters in reading order, with `.` or `0` for a blank, and displays the
/// same way with dots. Its digits may clash. Grids compare in reading order, blanks first.
///
/// ```
/// use ninefold::{Cell, Digit, Grid};
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let grid: Grid = line.parse()?;
/// assert_eq!(grid.get(Cell::at(0, 1).unwrap()), Digit::new(3));
/// assert_eq!(grid.filled().len(), 30);
/// assert_eq!(grid.to_string(), line);
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Debug, Display)]
#[display("{}", String::from_utf8_lossy(&self.to_ascii()))]
#[debug("Grid({self})")]
pub struct Grid(pub(crate) [u8; 81]);

/// Why some text or numbers are not a [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// There are not 81 cells.
    #[error("expected 81 cells, found {found}")]
    Length {
        /// The number of cells there are.
        found: usize,
    },
    /// A character is neither a digit nor a blank.
    #[error("{cell} is {found:?}; expected a digit, or '.' for a blank")]
    Character {
        /// Where it is.
        cell: Cell,
        /// The character.
        found: char,
    },
    /// A number is above 9.
    #[error("{cell} is {found}; expected 1 to 9, or 0 for a blank")]
    Value {
        /// Where it is.
        cell: Cell,
        /// The number.
        found: u8,
    },
}

impl Grid {
    /// The grid with every cell blank.
    pub const EMPTY: Self = Self([0; 81]);

    /// No grid with fewer clues has exactly one solution (McGuire, Tugemann and Civario, 2012).
    pub const FEWEST_CLUES: usize = 17;

    /// The grid with these values in reading order: 1 to 9, or 0 for a blank.
    #[inline]
    pub fn from_values(values: [u8; 81]) -> Result<Self, ParseGridError> {
        // Without an early exit this compiles to a few vector instructions.
        let found = values.iter().fold(0, |most, &value| most.max(value));
        if found <= 9 {
            return Ok(Self(values));
        }
        let valid = values.iter().take_while(|&&value| value <= 9).count();
        Err(ParseGridError::Value { cell: Cell::from_index(valid), found: values[valid] })
    }

    /// The values in reading order: 1 to 9, or 0 for a blank.
    #[inline]
    pub const fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// The grid written as exactly 81 bytes, digits and dots. It is for reading in bulk, and unlike
    /// parsing does not say what is wrong.
    #[inline]
    pub fn from_ascii(text: &[u8]) -> Option<Self> {
        let mut values: [u8; 81] = text.try_into().ok()?;
        for byte in &mut values {
            *byte = if *byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
        }
        Self::from_values(values).ok()
    }

    /// The 81 characters that the grid displays as, for writing in bulk.
    #[inline]
    pub fn to_ascii(&self) -> [u8; 81] {
        let mut text = self.0;
        for byte in &mut text {
            *byte = if *byte == 0 { b'.' } else { b'0' + *byte };
        }
        text
    }

    /// The digit in a cell.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Puts a digit in a cell, or clears it with `None`.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: impl Into<Option<Digit>>) {
        self.0[cell.index()] = digit.into().map_or(0, Digit::get);
    }

    /// The filled cells and their digits, in reading order.
    #[inline]
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone + use<> {
        let grid = *self;
        Cell::all().filter_map(move |cell| Some((cell, grid.get(cell)?)))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        let bits = self.0.iter().rev().fold(0, |bits, &value| bits << 1 | u128::from(value != 0));
        CellSet::from_bits(bits)
    }

    /// Whether some house holds a digit twice.
    pub fn has_clash(&self) -> bool {
        let mut used = [DigitSet::EMPTY; 27];
        for (cell, digit) in self.digits() {
            for house in cell.houses() {
                if used[house.index()].contains(digit) {
                    return true;
                }
                used[house.index()].insert(digit);
            }
        }
        false
    }

    /// Whether this grid is full, has no clash, and keeps every digit of `puzzle`.
    pub fn solves(&self, puzzle: &Grid) -> bool {
        let keeps = |(&value, &given): (&u8, &u8)| value != 0 && (given == 0 || given == value);
        self.0.iter().zip(&puzzle.0).all(keeps) && !self.has_clash()
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl FromStr for Grid {
    type Err = ParseGridError;

    /// White space before and after the 81 characters is ignored.
    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        let mut characters = text.trim().chars();
        let mut grid = Self::EMPTY;
        for cell in Cell::all() {
            grid.0[cell.index()] = match characters.next() {
                Some('.') => 0,
                Some(digit @ '0'..='9') => digit as u8 - b'0',
                Some(found) => return Err(ParseGridError::Character { cell, found }),
                None => return Err(ParseGridError::Length { found: cell.index() }),
            };
        }
        match characters.count() {
            0 => Ok(grid),
            extra => Err(ParseGridError::Length { found: 81 + extra }),
        }
    }
}
