//! The techniques that recognise a pattern, with a file for each family: `fish` has the X-Wing, the
//! swordfish and the jellyfish.
//!
//! Those on the rating scale hand each instance to a visitor, which can stop them at the first. The
//! others offer every instance to a `Survey`, which works out what it removes.

pub mod aligned;
pub mod almost_locked;
pub mod alternating;
pub mod bivalue;
pub mod bug;
pub mod colouring;
pub mod finned_fish;
pub mod fish;
pub mod hidden_sets;
mod links;
pub mod locked;
pub mod naked_sets;
pub mod rectangles;
pub mod shortest;
pub mod single_digit;
pub mod singles;
mod subsets;
pub mod sue_de_coq;
pub mod unique_loops;
pub mod wings;
