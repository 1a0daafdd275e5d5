//! Steps, hints, whole paths and ratings, as sentences for people and JSON for programs. Every front
//! end words them through this module.
//!
//! ```text
//! HintReport   PathReport ── RatingReport
//!         ╲     ╱
//!       StepReport       where to look, the technique, the whole step
//!       ╱    │     ╲
//!  focus  argument  json
//! ```

mod argument;
mod degree;
mod focus;
mod hint;
mod idea;
mod json;
mod path;
mod rating;
mod step;

pub use degree::{HintDegree, ParseHintDegreeError};
pub use focus::Focus;
pub use hint::HintReport;
pub use path::{Passage, PathReport, Tally};
pub use rating::RatingReport;
pub use step::StepReport;
