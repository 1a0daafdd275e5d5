//! A very fast Sudoku engine.

mod generate;
mod grid;
mod solve;

pub use generate::{Transformation, canon, shuffle};
pub use grid::{
    Candidates, Cell, CellSet, Cells, Digit, DigitSet, Digits, Grid, House, HouseKind,
    ParseGridError, Position,
};
pub use solve::{
    Cancelled, InstructionSet, InstructionSetError, Outcome, Puzzle, Solutions, Solver, Stats,
    count, solutions, solve, solve_many,
};
