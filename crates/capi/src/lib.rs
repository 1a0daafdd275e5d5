//! The C interface. `include/ninefold.h` is generated from this crate, so its doc comments are
//! written for C programmers.

mod boundary;
mod buffer;
mod interview;
mod json;
mod solve;
mod status;

use std::ffi::c_char;

pub use buffer::*;
pub use interview::*;
pub use json::*;
pub use solve::*;
pub use status::*;

/// The number of cells in a grid, and so of characters in a solution.
pub const NINEFOLD_CELLS: usize = 81;

/// The library's version, such as "0.1.0". The string is static: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn ninefold_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
