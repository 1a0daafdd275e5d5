//! Reading.
//!
//! ```text
//! input ───▶ split ──▶ router ──▶ a form ─────────────────────────▶ ledger ──▶ batch
//! gzip,      lines     opens the  line    one puzzle a line         records,
//! UTF-16               form that  grid    nine rows                 solutions,
//! workbook ──────────▶ a line     table   CSV and sheets            warnings
//!            rows      starts     tree    JSON, code and XML          ▲
//!                                           └── choose: which grid is the puzzle
//! ```
//!
//! A photo has no lines, so the module `photo` hands its one record straight to the ledger.
//!
//! The router shows each line to the module `variant` first, whose notations are strict.
//!
//! A wrong puzzle read in silence does more harm than any message. So nothing is padded or cut to
//! fit, and no form drops anything: what it finds and what it passes over both go to the ledger.

mod batch;
pub(crate) mod cell;
pub(crate) mod choose;
mod error;
mod fold;
pub(crate) mod foreign;
mod form;
mod grid;
mod input;
mod ledger;
mod line;
pub(crate) mod names;
mod options;
#[cfg(feature = "photos")]
pub(crate) mod photo;
pub(crate) mod prose;
mod router;
pub(crate) mod rules;
mod shape;
mod split;
mod stream;
pub(crate) mod table;
mod text;
pub(crate) mod tree;
#[cfg(feature = "variants")]
mod variants;
mod whole;
#[cfg(feature = "spreadsheets")]
mod workbook;

pub use batch::{Batch, Record};
pub use error::{Advice, Invalid, ReadError};
pub(crate) use input::{Text, decode, unpack};
pub use stream::{Reader, read_one, read_str};
pub(crate) use whole::{TextReader, read_every_grid};
pub(crate) use {
    options::{DOCUMENT_LIMIT, LINE_LIMIT},
    text::Line,
};
// The vocabulary that every form uses.
use self::{
    batch::{Found, Kept},
    choose::{Named, Role},
    error::{Cause, Fault},
    form::{Form, RowKind, Shape},
    ledger::Ledger,
    line::puzzle,
    names::Meaning,
    options::{DEPTH_LIMIT, Family, Options, VALUE_LIMIT},
};
use crate::text::{CELL_BREAK, characters, is_digits, span, tokens};
