//! The few primitives that every rule is lowered to.
//!
//! A rule says what it means by calling the methods of [`Model`]. It may say more than it must, as a
//! thermometer does when it adds that its digits differ: what is implied often prunes sooner.

mod automaton;
mod digit_sets;
mod primitives;

pub use automaton::{ACCEPT, Automaton, START};
pub use digit_sets::sets_with_sum;
pub use primitives::{Equation, MOST_SETS, Model, Pair};
