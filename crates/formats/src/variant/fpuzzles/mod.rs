//! The JSON of f-puzzles, with the keys that setters' user scripts add to it.

mod members;
mod negative;
mod read;
mod write;

pub use read::read;
pub use write::write;
