//! The human ladder: the shortest way to the next digit by the patterns that players learn.
//!
//! ```text
//! search     takes every step of the easiest tier that has any, until a digit can be placed
//!   │  ╲
//!   │  plan  works back from that digit to the few steps that it needs
//!   │
//! rungs      the patterns in their tiers, and how hard a step is to see
//! ```

mod plan;
mod rungs;
mod search;

pub use search::Human;
