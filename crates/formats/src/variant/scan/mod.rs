//! Picks the strict notations out of a stream of lines, before the lenient reader sees them.

mod fields;
mod object;
mod rows;
mod scanner;
mod wrapped;

pub use scanner::{Context, Scanner, Step};
