//! Solving and counting.
//!
//! ```text
//! solver       the public calls; spreads them over threads and batches
//!  ├ batch     many puzzles in the lanes; one that stalls there goes to `search`
//!  ├ least     from any solution to the least
//!  ├ count     one large count, in rounds, over threads
//!  └ search    one puzzle: its open nodes, and who works on them next
//!     ├ node     one node, a box in each lane: quick to start
//!     ├ lanes    many nodes, a node in each lane: the most work a second
//!     └ clauses  clause learning: for boards on which guessing thrashes
//! rules        the deductions and the choice of guess that `node` and `lanes` share
//! ```

mod batch;
mod clauses;
mod count;
mod instruction_set;
mod lanes;
mod least;
mod node;
mod outcome;
mod puzzle;
mod rules;
mod search;
mod solver;
mod stats;

pub use instruction_set::{InstructionSet, InstructionSetError};
pub use outcome::{Cancelled, Outcome};
pub use puzzle::Puzzle;
pub use solver::{Solutions, Solver, count, solutions, solve, solve_many};
pub use stats::Stats;
