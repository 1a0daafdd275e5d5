//! Making puzzles of other sizes and with more rules.
//!
//! ```text
//! recipe, kind ──▶ target ──────────────────▶ puzzles
//! what is asked    numbered tries at one      many searches, over threads
//!                    │ each try
//!                  jigsaw ──▶ fill ──▶ dig or killer
//!                  regions    a full   take givens out, or draw cages,
//!                             grid     so that `logic` can still solve it
//! ```
//!
//! A seeded puzzle never changes. So nothing here asks the general engine, which is free to. `logic`
//! never guesses, so a puzzle that it solves has one solution, and the steps that it needed give the
//! level. What it can deduce is part of the promise; the order in which it does so is not.

mod cages;
mod cells;
mod dig;
mod fill;
mod jigsaw;
mod killer;
mod kind;
mod layout;
mod level;
mod logic;
mod puzzles;
mod seen;
mod steps;
mod target;

pub use kind::{Kind, ParseRuleNameError, RuleName};
pub use puzzles::Puzzles;
pub use target::Generated;
