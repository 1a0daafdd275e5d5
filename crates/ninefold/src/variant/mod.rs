//! Puzzles of any size from 4×4 to 25×25, with any of the common variant rules.
//!
//! A [`Variant`] is a [`Shape`], a [`DigitSet`] for each cell, and some [`Rule`]s. Each part
//! is checked as it is added, so a `Variant` is always well formed.
//!
//! ```
//! use ninefold::variant::{Coord, DigitSet, Shape, Solution, Variant, rules::Cage};
//!
//! let mut puzzle = Variant::new(Shape::new(4)?);
//! puzzle.restrict(Coord::new(0, 0), DigitSet::only(1))?;
//! puzzle.add(Cage { cells: vec![Coord::new(2, 0), Coord::new(3, 0)], sum: Some(5) })?;
//!
//! let digits = vec![1, 2, 3, 4, 4, 3, 2, 1, 2, 1, 4, 3, 3, 4, 1, 2];
//! assert!(puzzle.is_solved_by(&Solution::new(digits).unwrap()));
//! # Ok::<(), ninefold::variant::Malformed>(())
//! ```
//!
//! The work is done by methods of [`Solver`](crate::Solver), which [the crate's map](crate#other-sizes-and-rules)
//! lists. A type here with the name of one at the crate's root, such as [`Outcome`], is the same idea for
//! any size. A cell is a [`Coord`], and a digit is a `u8` from 1.

mod candidates;
mod coord;
mod definition;
mod diagnose;
mod digit_set;
mod engine;
mod generate;
mod global_rule;
mod lines;
mod malformed;
mod mask;
mod minimize;
mod model;
mod outcome;
mod puzzle;
pub mod rules;
mod shape;
mod solution;
mod solve;
mod verify;

pub use coord::{Coord, Edge};
pub use diagnose::{Clash, Clue, Diagnosis, Fix, Within};
pub use digit_set::DigitSet;
pub use generate::{Generated, Kind, ParseRuleNameError, Puzzles, RuleName};
pub use global_rule::{GlobalRule, ParseGlobalRuleError};
pub use malformed::Malformed;
pub use outcome::Outcome;
pub use puzzle::Variant;
pub use rules::Rule;
pub use shape::Shape;
pub use solution::Solution;
pub use solve::Solutions;
