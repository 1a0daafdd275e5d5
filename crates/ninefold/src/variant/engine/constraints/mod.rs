//! The constraints that rules on more than two cells come down to.

mod cage;
mod census;
mod constraint;
mod house;
mod line;
mod required;
mod same_set;
mod subsets;
mod sum;

pub use cage::Cage;
pub use census::Census;
pub use constraint::Constraint;
pub use house::{House, Intersections};
pub use line::Line;
pub use required::Required;
pub use same_set::SameSet;
pub use subsets::Subsets;
pub use sum::Sum;
