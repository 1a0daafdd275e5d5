//! Answers to verify: finding their text, reading it, and wording the verdicts.
//!
//! ```text
//! file    a file of answers ──┐                            Solver::verify
//!                             ├── text ──▶ answer ──▶ Answer ──▶ Verdict ──▶ report
//! column  a record's field ───┘
//! ```
//!
//! The reader of puzzles will not do for answers. It passes over words and empty lines, which here
//! stand for an answer each, and every later answer would slide onto the wrong puzzle.

mod answer;
mod column;
mod file;
mod lines;
mod list;
mod named;
mod report;
mod rows;

#[cfg(feature = "variants")]
pub(crate) use answer::read_with;
pub use answer::{answers_another, read_answer};
pub use column::SolutionColumns;
pub use file::AnswerReader;
pub use report::{Score, VerifyReport};
