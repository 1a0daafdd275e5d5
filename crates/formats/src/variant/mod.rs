//! Puzzles of other sizes and with more rules, in the notations that people hold them in: f-puzzles
//! JSON and links, ISS text and links, killer and jigsaw lines, Solo's ids, and bare grids.
//!
//! | To | Use |
//! |---|---|
//! | Read one puzzle from text | [`parse`], or [`parse_with`] and [`Options`] |
//! | Read a file or a stream | [`Reader`](crate::Reader) and [`Record::variant`](crate::Record::variant) |
//! | Write a puzzle | [`VariantFormat::write`] |
//! | Write its answers | its [`Alphabet`] |
//! | Pass between this and a classic [`Board`](crate::Board) | [`VariantBoard::as_classic`] and `From` |
//!
//! ```
//! use ninefold_formats::variant::{VariantFormat, parse};
//!
//! let board = parse("2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a")?;
//! assert_eq!(board.variant.rules()[0].name(), "cage");
//! assert!(VariantFormat::Line.write(&board)?.starts_with(".Shape~4x4.Cage~3~R1C1~R1C2"));
//! assert_eq!(
//!     VariantFormat::Grid.write(&board).unwrap_err().to_string(),
//!     "a bare grid cannot state the cage at r1c1",
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each notation is strict. A rule that is not known is refused by name, and none is ever left out
//! in writing.

mod alphabet;
mod answer;
mod bare;
mod board;
mod drawn;
mod error;
mod format;
mod fpuzzles;
mod iss;
mod jigsaw;
mod json;
mod killer;
mod link;
mod lz;
mod names;
mod notation;
mod options;
mod pairs;
mod prose;
mod scan;
mod sudokupad;
mod sudokuwiki;
mod tatham;

pub use alphabet::Alphabet;
pub use board::{VariantBoard, Warning};
pub(crate) use drawn::unread_rule;
pub use error::{ParseError, WriteError};
pub use format::VariantFormat;
pub(crate) use iss::{is_field as is_iss, may_be_puzzle};
pub(crate) use names::{describe_rule, rule_names};
pub(crate) use notation::is_strict;
pub use notation::{parse, parse_with};
pub use options::Options;
pub(crate) use pairs::{are_neighbours, is_connected, square, successive, unordered};
pub(crate) use scan::{Context, Scanner, Step};
