//! Puzzles written on one line.

pub mod find;
mod hodoku;
pub mod list;
mod packed;
pub mod puzzle;
mod sukaku;
pub mod wrapped;
