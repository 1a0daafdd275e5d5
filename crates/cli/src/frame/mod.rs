//! What every command shares: reading, threads, writing and the exit status.
//!
//! ```text
//! input ──▶ source ──▶ pipeline ──▶ command ──▶ page ──▶ order ──▶ sink ──▶ replacement
//! files,    shares of  a thread     makes an    lays it  back in   stdout   `-o`, once
//! typed, -  records    for each     Answer      out      order     or file  all is done
//! ```
//!
//! A command opens a [`Session`], gives it a function from puzzles to [`Answer`]s, and finishes it.

mod answer;
mod args;
mod format;
mod input;
mod order;
mod page;
mod pipeline;
mod replacement;
mod session;
mod share;
mod sink;
mod source;
mod status;

pub use answer::{Answer, Layout, ascii};
pub use args::{DestinationArgs, InputArgs, NoInput, OutputArgs, limit, solver_from_environment};
pub use format::Format;
pub use input::{Input, looks_like_puzzle, shield_from_options};
pub use page::Page;
pub use pipeline::Pace;
pub use session::Session;
pub use share::{Puzzle, Share};
pub use sink::Sink;
pub use status::Status;
