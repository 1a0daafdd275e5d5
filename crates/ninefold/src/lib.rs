//! A very fast Sudoku engine.

mod grid;

pub use grid::{
    Candidates, Cell, CellSet, Cells, Digit, DigitSet, Digits, Grid, House, HouseKind,
    ParseGridError, Position,
};
