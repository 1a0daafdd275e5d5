//! Answers to verify: finding their text, reading it, and wording the verdicts.
//!
//! ```text
//! file    a file of answers ──┐                            Solver::verify
//!                             ├── text ──▶ answer ──▶ Answer ──▶ Verdict ──▶ report, score
//! field   a record's field ───┘
//! ```
//!
//! The reader of puzzles reads each answer's grid, but it cannot cut a file into answers. It passes
//! over words and empty lines, which here stand for an answer each, and every later answer would
//! slide onto the wrong puzzle.

pub mod answer;
pub mod field;
pub mod file;
pub mod many;
mod prose_rows;
pub mod report;
pub mod score;
