//! Solving as a person would: hints, whole explanations, and ratings on the Sudoku Explainer 1.2.1
//! scale.
//!
//! One logical solver serves all three. It tries the techniques of a ladder in order, takes one
//! instance of the first that makes progress, and starts again.
//!
//! ```text
//! rate, path, hint     what callers ask for
//!        │
//!     reasoner         finds the next step
//!        │
//!      ladder          which techniques, in what order
//!      ╱    ╲
//! patterns ← chains    a file for each kind of pattern; the hardest chains use patterns inside them
//!      ╲    ╱
//!   state, view        the candidates as bitboards, and indexed by cell and by house
//! ```
//!
//! The scale is greedy, so a rating can depend on which instance of a technique is met first. Each
//! search therefore runs in the order that the scale lays down, and says so where that is odd.

mod bitboard;
mod chains;
mod hint;
mod ladder;
mod path;
mod patterns;
mod rate;
mod rating;
mod reasoner;
mod state;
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
