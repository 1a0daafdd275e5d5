//! A very fast Sudoku engine.

mod diagnose;
mod generate;
mod grid;
mod interview;
mod solve;
pub mod textbook;

pub use diagnose::{Clash, Diagnosis, Fix, Mistakes};
pub use generate::{Transformation, canon, shuffle};
pub use grid::{
    Candidates, Cell, CellSet, Cells, Digit, DigitSet, Digits, Grid, House, HouseKind,
    ParseGridError, Position,
};
pub use interview::{BoardError, is_valid_sudoku, solve_sudoku};
pub use solve::{
    Cancelled, InstructionSet, InstructionSetError, Outcome, Puzzle, Solutions, Solver, Stats,
    count, solutions, solve, solve_many,
};
