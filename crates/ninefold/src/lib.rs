//! A very fast Sudoku engine.

mod diagnose;
mod explain;
mod generate;
mod grid;
mod interview;
mod solve;
pub mod textbook;

pub use diagnose::{Clash, Diagnosis, Fix, Mistakes};
pub use explain::{
    Candidate, ChainForm, Difficulty, Escape, Hint, Level, Link, LinkCause, NotUnique,
    ParseLevelError, ParseRatingError, ParseTechniqueError, PathProgress, Rating, Reason, Step,
    Steps, Technique, TechniqueSet,
};
pub use generate::{
    Generated, Impossible, OutOfEffort, ParseSymmetryError, Puzzles, Recipe, Symmetry,
    Transformation, canon, shuffle,
};
pub use grid::{
    Candidates, Cell, CellSet, Cells, Digit, DigitSet, Digits, Grid, House, HouseKind,
    ParseGridError, Position,
};
pub use interview::{BoardError, is_valid_sudoku, solve_sudoku};
pub use solve::{
    Cancelled, InstructionSet, InstructionSetError, Outcome, Puzzle, Solutions, Solver, Stats,
    count, solutions, solve, solve_many,
};
