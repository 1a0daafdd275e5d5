//! The techniques that recognise a pattern, with a file for each family: `fish` has the X-Wing, the
//! swordfish and the jellyfish.
//!
//! Those that chains use inside themselves hand each instance to a `visit` function, and stop when
//! it returns something. So `Some` as the visitor gives the first instance.

pub mod aligned;
pub mod bug;
pub mod fish;
pub mod hidden_sets;
pub mod locked;
pub mod naked_sets;
pub mod singles;
mod subsets;
pub mod unique_loops;
pub mod wings;
