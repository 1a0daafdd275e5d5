//! Making puzzles to order, and working on collections of them.
//!
//! ```text
//! recipe ──▶ goal ──▶ quest ──────────────▶ puzzles
//! what is    checked  numbered tries at     many quests at once,
//! asked for           one puzzle            over lanes and threads
//!                       │ each try
//!                     fill ──▶ dig ──▶ rate
//!                     a full   take givens out
//!                     grid     (`minimize` is this step alone)
//! ```
//!
//! A seeded result never changes. So every draw comes from `random`, keyed by the puzzle's index and
//! the try's number, and the solver is asked only whether a solution exists, never which it finds.

mod canon;
mod dig;
mod fill;
mod givens;
mod goal;
mod minimize;
mod puzzles;
mod quest;
mod random;
mod recipe;
mod shuffle;
mod symmetry;

pub use canon::canon;
pub use puzzles::{Generated, OutOfEffort, Puzzles};
pub use recipe::{Impossible, Recipe};
pub use shuffle::{Transformation, shuffle};
pub use symmetry::{ParseSymmetryError, Symmetry};
