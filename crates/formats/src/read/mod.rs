//! Reading.
//!
//! ```text
//! stream ──▶ split ──▶ router ──▶ a form ─────────────────────────▶ ledger ──▶ batch
//! gzip,      lines     opens the  line    one puzzle a line         records,
//! UTF-16               form that  grid    nine rows                 solutions,
//! workbook ──────────▶ a line     table   CSV and sheets            warnings
//!            rows      starts     tree    JSON, code and XML          ▲
//!                                           └── choose: which grid is the puzzle
//! ```
//!
//! The router shows each line to the module `variant` first, whose notations are strict.
//!
//! A wrong puzzle read in silence does more harm than any message. So nothing is padded or cut to
//! fit, and no form drops anything: what it finds and what it passes over both go to the ledger.

mod batch;
mod cell;
mod choose;
mod error;
mod foreign;
mod form;
mod grid;
mod ledger;
mod line;
mod names;
mod options;
mod prose;
mod router;
mod rules;
mod shape;
mod split;
mod stream;
mod table;
mod text;
mod tree;
#[cfg(feature = "variants")]
mod variants;
mod whole;
#[cfg(feature = "spreadsheets")]
mod workbook;

pub(crate) use batch::Columns;
pub use batch::{Batch, Record};
pub use error::{Advice, Invalid, ReadError};
pub use stream::{Reader, read_one, read_str};
pub(crate) use whole::TextReader;
// The vocabulary that every form uses.
use self::{
    batch::{Found, Kept},
    choose::{Named, Role},
    error::{Cause, Fault},
    form::{Form, Kind, Shape},
    ledger::Ledger,
    line::puzzle,
    names::Meaning,
    options::{DEPTH_LIMIT, DOCUMENT_LIMIT, Family, LINE_LIMIT, Options, VALUE_LIMIT},
    text::{CELL_BREAK, Line, characters, is_digits, span, tokens},
};
