//! Solving and counting.
//!
//! ```text
//! solver          the public calls
//! ├ batch         many puzzles in the lanes, over threads; one that stalls there goes to `search`
//! ├ count         one large count, in rounds, over threads
//! ├ least         from any solution to the least, a cell at a time
//! └ search        one puzzle: its open nodes, and who works on them next
//!   ├ node        one node, a box in each lane: quick to start
//!   ├ lanes       many nodes, a node in each lane: the most work a second
//!   └ rescue      clause learning: for boards on which guessing thrashes
//!
//! deduce, guess   the rules that `node` and `lanes` share, for any `vector`
//! ```

mod batch;
mod count;
mod deduce;
mod guess;
mod instruction_set;
mod lanes;
mod least;
mod node;
mod outcome;
mod puzzle;
mod search;
mod solver;
mod stats;
mod tally;
mod vector;

pub use instruction_set::{InstructionSet, InstructionSetError};
pub use outcome::Outcome;
pub use puzzle::Puzzle;
pub use solver::{Solutions, Solver, count, solutions, solve, solve_many};
pub use stats::Stats;
