//! Data sets: CSV, TSV and sheets with a puzzle in each row.

mod header;
mod layout;
pub mod row;
pub mod rows;
