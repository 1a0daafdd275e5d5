//! Nested data: JSON, JSON Lines, XML, and the literals of Python, Java, C and their kin.
//!
//! ```text
//! brackets ──▶ json, or else code ──┐
//!                                   ├──▶ node ──▶ walk ──▶ array, opensudoku
//! xml ──────────────────────────────┘    one tree for all three
//! ```

mod array;
pub mod brackets;
mod code;
mod document;
pub mod json;
mod lost;
mod node;
pub mod opening;
mod opensudoku;
mod plain;
mod token;
mod walk;
pub mod xml;
