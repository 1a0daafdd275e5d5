//! Solving as a person would: hints, whole explanations, and ratings on the Sudoku Explainer 1.2.1
//! scale.
//!
//! There are two ladders. Sudoku Explainer's takes one instance of the first technique that makes
//! progress, and starts again. The human one looks for the shortest way to each digit.
//!
//! ```text
//!   rate      path ← tutor ← hint     what callers ask for
//!     │      ╱    ╲
//!   reasoner       human              find the next step, or the next digit
//!      │             │
//!   explainer   survey, extent        the scale's order; all of a pattern's instances, and their reach
//!         ╲      ╱
//!    patterns ← chains                a file for each family; the hardest chains use patterns inside
//!         ╲      ╱
//!       state, view                   the candidates as bitboards, and indexed by cell and by house
//! ```
//!
//! The scale is greedy, so a rating can depend on which instance of a technique is met first. Each
//! search therefore runs in the order that the scale lays down, and says so where that is odd.

mod bitboard;
mod chains;
mod explainer;
mod extent;
mod hint;
mod human;
mod ladder;
mod lesson;
mod path;
mod patterns;
mod rate;
mod rating;
mod reasoner;
mod state;
mod step;
mod strong_link;
mod survey;
mod technique;
mod tutor;
mod view;

pub use hint::Hint;
pub use ladder::{Ladder, ParseLadderError};
pub(crate) use lesson::{human_techniques, position_for};
pub(crate) use path::require_unique;
pub use path::{NotUnique, PathProgress, Steps};
pub use rate::Difficulty;
pub(crate) use rate::rate_unique;
pub use rating::{Level, ParseLevelError, ParseRatingError, Rating};
pub use step::{Candidate, ChainForm, Escape, Link, LinkCause, Reason, Step};
pub use strong_link::{ChainNode, StrongLink, Within};
pub use technique::{ParseTechniqueError, Technique, TechniqueSet};
pub use tutor::{Obstacle, Tutor};
