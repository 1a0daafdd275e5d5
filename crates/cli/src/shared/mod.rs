//! What some commands have in common.

pub mod entries;
pub mod method;
pub mod options;
pub mod reasoning;
pub mod rewrite;
pub mod timeout;
