//! The text of Interactive Sudoku Solver (ISS): a run of items such as `.Cage~5~R3C1~R4C1`.

mod arguments;
mod lines;
mod read;
mod table;
mod write;

pub use lines::{Lines, is_start, may_be_puzzle};
pub use read::{read, stated_side};
pub use write::write;
