//! Each release's public Rust items are still there, with the same types. To compile is to pass.
#![allow(dead_code, deprecated, unreachable_patterns, clippy::all)]

include!("0.1.0/caller.rs");
include!("0.1.1/caller.rs");
