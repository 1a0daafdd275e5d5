//! What people see: colours, boxed grids, messages and the progress bar.

mod borders;
pub mod diagnosis;
mod drawing;
pub mod message;
pub mod photo;
mod progress;
pub mod prose;
pub mod steps;
pub mod style;

pub use drawing::{Drawing, Widths};
pub use progress::Progress;
