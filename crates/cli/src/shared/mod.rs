//! What some commands have in common.

pub mod any_puzzle;
pub mod converter;
pub mod entries;
pub mod filled;
pub mod method;
pub mod options;
pub mod reasoning;
pub mod rewrite;
pub mod timeout;
pub mod watch;
