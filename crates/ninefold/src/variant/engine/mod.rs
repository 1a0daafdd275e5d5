//! The engine for any size and any rules.
//!
//! ```text
//! turns               one puzzle: who works on it next, and the solutions as they come
//! ├ schedule          how long the turns are
//! ├ implied           sums and sets that follow from the rules, for a puzzle that proves hard
//! ├ search            guessing, depth first, where guesses have failed most
//! │ └ network         the model made ready to run: deduction until nothing changes
//! │   ├ constraints   a file for each: how it prunes, and its clauses
//! │   ├ board         what each variable may still be, and what is to be looked at again
//! │   └ wiring        which cells must differ, and which a table binds
//! └ learner           clause learning, over a `cnf`, for puzzles on which guessing thrashes
//! ```

mod board;
mod cell_set;
mod cnf;
mod constraints;
mod implied;
mod learner;
mod network;
mod order_encoding;
mod schedule;
mod search;
#[cfg(test)]
mod tests;
mod turns;
mod wiring;

pub use turns::Engine;
