//! The commands as functions from text to JSON, for the front ends.
//!
//! ```text
//! JavaScript, C ──▶ Request ──▶ a job ──▶ JsonObject ◀── the command line
//!                   text and              each result's
//!                   options               members
//! ```
//!
//! A job takes a puzzle as text, and options as a JSON object whose names are the command's flags. It
//! gives what the command writes with `--format json`. The command line streams and so has its own
//! loop, but it writes through the same [`JsonObject`].
//!
//! This is public for ninefold's own front ends, and is no part of the library's promise.

mod check;
#[cfg(feature = "variants")]
mod convert;
mod entries;
mod error;
#[cfg(feature = "variants")]
mod game;
mod generate;
mod members;
#[cfg(feature = "variants")]
mod mistakes;
mod object;
mod options;
mod play;
mod read;
mod reasoning;
mod request;
mod solve;
mod trace;
#[cfg(feature = "variants")]
mod verify;
mod view;
mod work;

pub use check::check;
#[cfg(feature = "variants")]
pub use convert::convert;
pub use entries::Entries;
pub use error::{Error, ErrorKind};
pub use generate::generate;
pub use members::{UNDECIDED, candidates_status, not_unique_status};
#[cfg(feature = "variants")]
pub use mistakes::mistakes;
pub use object::JsonObject;
pub use play::{clashes, enter, is_solved, peers, pencil_in, picture};
pub use read::read;
pub use reasoning::{explain, find_hint, hint, listable_technique, rate, steps, whole_path};
pub use request::{Host, Job, Reply, Request, Series};
#[cfg(feature = "variants")]
pub use solve::candidates;
pub use solve::{COUNT_LIMIT, count, solve, solve_many};
pub use trace::trace;
#[cfg(feature = "variants")]
pub use verify::verify;

pub use crate::boards::Boards;
pub use crate::check::columns::SolutionColumns;
#[cfg(feature = "photos")]
pub use crate::read::photo::is_photo;
pub use crate::read::rules::may_hold_rule;
pub use crate::verify::{
    file::AnswerReader,
    many::{solves_another, verify_boards},
    score::Score,
};
