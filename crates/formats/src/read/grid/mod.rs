//! Puzzles written as nine rows: bare, drawn, in Markdown or from a spreadsheet.
//!
//! [`row`] says what one line might be, [`rows`] gathers such lines, [`divide`] finds where each
//! grid starts, and [`block`] turns nine rows into a puzzle.

mod aligned;
mod block;
mod divide;
mod gap;
mod marks;
mod period;
pub mod row;
pub mod rows;
pub mod sdk;
mod ss;
