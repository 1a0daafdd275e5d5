//! Steps, hints, whole paths and ratings, as sentences for people and JSON for programs. Every front
//! end words them through this module.
//!
//! ```text
//! HintReport   PathReport ── RatingReport
//!         ╲     ╱
//!       StepReport       where to look, the technique, the whole step
//!       ╱    │     ╲
//!  focus  argument  json
//!       ╲    │
//!       evidence         what the step's position shows
//! ```

mod argument;
mod evidence;
mod focus;
mod hint;
mod hint_degree;
mod idea;
mod json;
mod notation;
mod outline;
mod path;
mod rating;
mod step;
mod title;

pub use focus::Focus;
pub use hint::HintReport;
pub use hint_degree::{HintDegree, ParseHintDegreeError};
pub use outline::Sentence;
pub use path::{Passage, PathReport, Tally};
pub use rating::RatingReport;
pub use step::StepReport;
