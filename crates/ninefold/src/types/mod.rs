//! The vocabulary: digits, cells and houses, sets of them, and the boards made from those.
//!
//! Indexes count from 0 and run in reading order. Text for people counts from 1, so the cell in
//! row 3 and column 6 displays as `r4c7`.

mod candidates;
mod cell;
mod digit;
mod grid;
mod house;
mod marking;
mod position;
mod set;
mod symmetry;

pub use candidates::Candidates;
pub use cell::Cell;
pub use digit::Digit;
pub use grid::{Grid, ParseGridError};
pub use house::{House, HouseKind};
pub use marking::{Marking, ParseMarkingError};
pub use position::{GivenError, Position};
pub use set::{CellSet, Cells, DigitSet, Digits};
pub use symmetry::{ParseSymmetryError, Symmetry};
