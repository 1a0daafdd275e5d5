//! Solving as a person would: hints, whole explanations, and ratings on the Sudoku Explainer 1.2.1
//! scale.
//!
//! One logical solver serves all three. It goes down a ladder of techniques, takes one instance of
//! the first that makes progress, and starts again from the top.
//!
//! ```text
//! rate, path, hint     what callers ask for
//!        │
//!      ladder          the order of the techniques
//!      ╱    ╲
//! patterns ← chains    a file for each kind of pattern; the hardest chains use patterns inside them
//!      ╲    ╱
//!   board, view        the candidates as bitboards, and indexed by cell and by house
//! ```
//!
//! The scale is greedy, so a rating can depend on which instance of a technique is met first. Each
//! search therefore runs in the order that the scale lays down, and says so where that is odd.

mod bitboard;
mod board;
mod chains;
mod hint;
mod ladder;
mod path;
mod patterns;
mod rate;
mod rating;
mod step;
mod technique;
mod view;

pub use hint::Hint;
pub(crate) use path::require_unique;
pub use path::{NotUnique, PathProgress, Steps};
pub use rate::Difficulty;
pub(crate) use rate::rate_unique;
pub use rating::{Level, ParseLevelError, ParseRatingError, Rating};
pub use step::{Candidate, ChainForm, Escape, Link, LinkCause, Reason, Step};
pub use technique::{ParseTechniqueError, Technique, TechniqueSet};
