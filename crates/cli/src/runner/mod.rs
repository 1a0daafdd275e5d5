//! What runs every command: reading, threads, writing and the exit status.
//!
//! ```text
//! input ──▶ source ──▶ pipeline ──▶ command ──▶ writer ──▶ order ──▶ document ──▶ sink
//! files,    chunks of  a thread     makes an    encodes    back in   header and   stdout
//! typed, -  records    for each     Answer      it         order     footer       or `-o`
//! ```
//!
//! A command opens a [`Session`], gives it a function from puzzles to [`Answer`]s, and finishes it.

mod answer;
mod args;
mod chunk;
mod csv_row;
mod document;
mod encoder;
mod format;
mod guard;
mod input;
mod order;
mod pipeline;
mod replacement;
mod session;
mod sink;
mod source;
mod status;
mod stream_kind;
pub mod values;
mod writer;

pub use answer::{Answer, Layout, ascii};
pub use args::{
    DestinationArgs, InputArgs, NoInput, OutputArgs, hide_puzzle_formats, hide_variants,
    solver_from_environment,
};
pub use chunk::{Chunk, InputPuzzle};
pub use csv_row::CsvRow;
pub use format::Format;
pub use input::{Input, cannot_read, looks_like_puzzle, shield_from_options};
pub use ninefold_formats::jobs::JsonObject;
pub use pipeline::JobSize;
pub use replacement::replace_file;
pub use session::Session;
pub use sink::{Sink, cannot_write};
pub use status::Status;
pub use writer::Writer;
