//! The text of Interactive Sudoku Solver (ISS): a run of items such as `.Cage~5~R3C1~R4C1`.

mod arguments;
mod read;
mod table;

pub use read::read;
