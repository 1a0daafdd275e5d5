//! Sudoku as text and pictures: puzzles in the forms that people have them, and the findings of the
//! [`ninefold`] engine in words.
//!
//! # Reading and writing
//!
//! The format is worked out from the content. [`read_one`] and [`read_str`] take text, and a [`Reader`]
//! streams a file of any size in [`Batch`]es. Each gives [`Board`]s, which an [`OutputFormat`] writes.
//!
//! ```
//! use ninefold_formats::{OutputFormat, read_one};
//!
//! let board = read_one(
//!     "53..7....\n6..195...\n.98....6.\n8...6...3\n4..8.3..1\n7...2...6\n.6....28.\n...419..5\n....8..79",
//! )?;
//! assert!(ninefold::solve(&board.givens()).unique().is_some());
//! assert_eq!(
//!     OutputFormat::Sdm.document([board]),
//!     "530070000600195000098000060800060003400803001700020006060000280000419005000080079\n",
//! );
//! # Ok::<(), ninefold_formats::ReadError>(())
//! ```
//!
//! [`CsvTable`] writes results beside a data set's own columns, and [`search_tree_svg`] draws a trace of
//! the textbook solver. A [`picture`] describes a drawing of a board.
//!
//! A [`Board`] is always a classic 9×9 puzzle. The module `variant` has the same for other sizes and
//! rules, and a [`Reader`] finds both kinds in one input.
//!
//! [`read_answer`] reads someone's answer to a puzzle, for [`ninefold::Solver::verify`]. In a data set,
//! [`Record::field`] has its text.
//!
//! # Reports
//!
//! | The engine's | In words and JSON |
//! |---|---|
//! | [`Diagnosis`](ninefold::Diagnosis) and [`Mistakes`](ninefold::Mistakes) | [`CheckReport`] |
//! | [`variant::Diagnosis`](ninefold::variant::Diagnosis) | `VariantReport` |
//! | [`Verdict`](ninefold::Verdict) | [`VerifyReport`] |
//! | [`Hint`](ninefold::Hint) | [`HintReport`] |
//! | [`Step`](ninefold::Step) | [`StepReport`] |
//! | [`Steps`](ninefold::Steps) | [`PathReport`] |
//! | [`Difficulty`](ninefold::Difficulty) | [`RatingReport`] |
//!
//! Sentences are for people, and their wording may improve. `to_json` is for programs: it gives a
//! [`serde_json::Value`] whose members stay, and may be joined by others. To keep them in order, this
//! crate turns on `serde_json`'s `preserve_order` feature.
//!
//! # Features
//!
//! All are on by default.
//!
//! | Feature | Adds |
//! |---|---|
//! | `booklet` | `Booklet`, which prints puzzles to PDF and SVG. It turns on `variants` |
//! | `gzip` | Reading compressed input |
//! | `photos` | Reading a puzzle from a JPEG, PNG or WebP picture, `PhotoReport` and its `Reading` |
//! | `spreadsheets` | Reading xlsx and ods workbooks |
//! | `variants` | The module `variant`, and reading puzzles of other sizes and with more rules |

mod board;
mod boards;
#[cfg(feature = "booklet")]
mod booklet;
mod check;
mod columns;
mod explain;
mod format;
#[doc(hidden)]
pub mod jobs;
mod json;
mod marks;
#[cfg(feature = "photos")]
mod photo;
pub mod picture;
mod prose;
mod read;
mod search_tree;
mod text;
#[cfg(feature = "variants")]
pub mod variant;
mod verify;
mod wiki_page;
mod write;

pub use board::Board;
#[cfg(feature = "booklet")]
pub use booklet::{
    Booklet, Cropped, Font, FontError, Length, Margins, PageSize, Paper, ParseLengthError, PerPage,
    PrintError, PrintError as TitleError,
};
#[cfg(feature = "variants")]
pub use check::VariantReport;
pub use check::{CheckReport, Claim};
pub use explain::*;
pub use format::{InputFormat, OutputFormat, ParseFormatError};
#[cfg(feature = "photos")]
pub use photo::{PhotoReport, Reading};
pub use read::{Advice, Batch, Invalid, ReadError, Reader, Record, read_one, read_str};
pub use search_tree::search_tree_svg;
pub use verify::{answer::read_answer, report::VerifyReport};
pub use write::{CsvTable, position_line};
