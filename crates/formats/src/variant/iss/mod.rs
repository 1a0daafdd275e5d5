//! The text of Interactive Sudoku Solver (ISS): a run of items such as `.Cage~5~R3C1~R4C1`.

mod arguments;
mod lines;
mod names;
mod read;
mod table;
mod write;

pub use lines::{Lines, is_field, is_start, may_be_puzzle};
pub use names::is_like_item;
use ninefold::variant::rules::Relation;
pub use read::{read, stated_side};
pub use write::write;

/// The two marks that `StrictKropki` is about, and those of `StrictXV`.
const KROPKI: [Relation; 2] = [Relation::Difference(1), Relation::Ratio(2)];
const XV: [Relation; 2] = [Relation::Sum(10), Relation::Sum(5)];
