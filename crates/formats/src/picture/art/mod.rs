//! A puzzle's rules as puzzle books show them: figures on the grid, and a sentence for each kind.
//!
//! A clue that a drawing would leave in doubt, such as a cage in two pieces, is listed by its cells.

mod areas;
mod canvas;
mod json;
mod lines;
mod marks;
mod outside;
mod rules;
#[cfg(test)]
pub(crate) mod tests;

pub use canvas::Art;
#[cfg(feature = "booklet")]
pub use canvas::capitalised;
