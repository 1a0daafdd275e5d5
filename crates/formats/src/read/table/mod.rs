//! Data sets: CSV, TSV and sheets with a puzzle in each row.

mod header;
mod layout;
mod places;
mod row;
pub mod rows;
