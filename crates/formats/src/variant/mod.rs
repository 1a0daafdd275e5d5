//! Puzzles of other sizes and with more rules, in the notations that people hold them in.
//!
//! ```
//! let board = ninefold_formats::variant::parse(".Shape~4x4.~R1C1_1.Cage~5~R3C1~R4C1")?;
//! assert_eq!(board.variant.rules()[0].name(), "cage");
//! # Ok::<(), ninefold_formats::variant::ParseError>(())
//! ```

mod alphabet;
mod bare;
mod board;
#[expect(dead_code, reason = "some causes belong to notations that are not read yet")]
mod error;
mod iss;
mod notation;
mod options;
mod pairs;

pub use alphabet::Alphabet;
pub use board::{VariantBoard, Warning};
pub use error::ParseError;
pub use notation::{parse, parse_with};
pub use options::{GlobalRule, Options, ParseRuleError};
