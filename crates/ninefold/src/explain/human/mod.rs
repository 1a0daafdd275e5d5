//! The human ladder: the shortest way to the next digit by the patterns that players learn.
//!
//! ```text
//! search     takes every step of the easiest tier that has any, until a digit can be placed
//!   │  ╲
//!   │  plan  works back from that digit to the few steps that it needs
//!   │
//! rungs      the patterns in their tiers, and how hard a step is to see
//! ```
//!
//! # What seeds bind
//!
//! The generator keeps or drops a puzzle by its path on this ladder, and a seed gives the same
//! puzzles for ever. So whatever decides a path is fixed: the tiers and efforts, the limits of the
//! search, how a plan is chosen, and which instances each pattern finds, in what order. Wording and
//! speed may change, and a better choice of steps must come as a new [`Ladder`](super::Ladder).
//! `tests/generate/repeatable.rs` pins some such seeds.

mod plan;
mod rungs;
mod search;

pub use search::Human;
