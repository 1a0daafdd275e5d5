//! Making puzzles to order, and working on collections of them.
//!
//! ```text
//! recipe ──▶ target ──▶ hill_climb ─────────▶ puzzles
//! what is    checked    numbered tries at     many climbs at once,
//! asked for             one puzzle            over lanes and threads
//!                         │ each try
//!                       fill ──▶ dig ──▶ rate
//!                       a full   take givens out
//!                       grid     (`minimize` is this step alone)
//! ```
//!
//! A seeded result never changes. So every draw comes from `random`, keyed by the puzzle's index and
//! the try's number, and the solver is asked only whether a solution exists, never which it finds.

mod canon;
mod dig;
mod effort;
mod fill;
mod givens;
mod hill_climb;
mod minimize;
mod puzzles;
mod random;
mod recipe;
mod shuffle;
mod symmetry;
mod target;

use crate::Symmetry;
pub use canon::canon;
pub use hill_climb::OutOfEffort;
pub use puzzles::Puzzles;
pub(crate) use random::Random;
pub use recipe::{Impossible, Recipe};
pub use shuffle::{Transformation, shuffle};
pub use target::Generated;
