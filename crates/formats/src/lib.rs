//! Sudoku puzzles in the forms that people have them.
//!
//! [`Reader`] and [`read_str`] work out the format from the content, and [`OutputFormat`] writes.
//!
//! ```
//! use ninefold_formats::{OutputFormat, read_one};
//!
//! let board = read_one(
//!     "53..7....\n6..195...\n.98....6.\n8...6...3\n4..8.3..1\n7...2...6\n.6....28.\n...419..5\n....8..79",
//! )?;
//! assert_eq!(
//!     OutputFormat::Sdm.document([board]),
//!     "530070000600195000098000060800060003400803001700020006060000280000419005000080079\n",
//! );
//! # Ok::<(), ninefold_formats::ReadError>(())
//! ```

mod board;
#[cfg(feature = "booklet")]
mod booklet;
mod check;
mod explain;
mod format;
mod prose;
mod read;
mod search_tree;
mod write;

pub use board::Board;
#[cfg(feature = "booklet")]
pub use booklet::{Booklet, Paper, PerPage, TitleError};
pub use check::{CheckReport, Claim};
pub use explain::{
    Focus, HintDegree, HintReport, ParseHintDegreeError, Passage, PathReport, RatingReport,
    StepReport, Tally,
};
pub use format::{InputFormat, OutputFormat, ParseFormatError};
pub use read::{Batch, Invalid, ReadError, Reader, Record, read_one, read_str};
pub use search_tree::search_tree_svg;
pub use write::CsvTable;
