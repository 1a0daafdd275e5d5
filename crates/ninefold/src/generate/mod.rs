//! Making puzzles, and working on collections of them.

mod canon;
mod random;
mod shuffle;

pub use canon::canon;
pub use shuffle::{Transformation, shuffle};
