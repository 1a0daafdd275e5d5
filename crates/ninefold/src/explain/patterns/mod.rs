//! The techniques that recognise a pattern, with a file for each family: `fish` has the X-Wing, the
//! swordfish and the jellyfish.
//!
//! Those that chains use inside themselves hand every instance to a visitor.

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
