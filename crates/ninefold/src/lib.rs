//! A very fast Sudoku engine.

mod generate;
mod grid;

pub use generate::{Transformation, canon, shuffle};
pub use grid::{
    Candidates, Cell, CellSet, Cells, Digit, DigitSet, Digits, Grid, House, HouseKind,
    ParseGridError, Position,
};
