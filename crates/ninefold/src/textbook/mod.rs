//! Plain backtracking, as it is taught: slow, short and easy to trust.
//!
//! Take the first blank cell in reading order. *Try* the digits 1 to 9 in it. When one fits,
//! *place* it and solve the rest of the board the same way. When that fails, *undo* the placement
//! and try the next digit. The calls form a tree, which the search walks depth first:
//!
//! ```text
//!                  start
//!            ┌───────┼───────┐
//!   r1c3     1       2       4        the digits that fit the first blank
//!          ┌─┴─┐     │     ┌─┴─┐
//!   r1c4   2   6     6     2   6      given that, those that fit the second
//!          ⋮   ⋮     ⋮     ⋮   ⋮
//!          ✗   ✗     ✗     ✗ solved   ✗: a blank that no digit fits
//! ```
//!
//! Low digits come first and early cells change last, so the solutions appear in ascending order.
//! The engine is defined to give the same answers, and is tested against this module.
//!
//! ```
//! use ninefold::{Grid, textbook::{Backtracker, Method}};
//!
//! let puzzle: Grid =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let mut backtracker = Backtracker::new(Method::Tables);
//! let solution = backtracker.solve_any(&puzzle)?.unwrap();
//! assert!(solution.solves(&puzzle));
//! assert_eq!(backtracker.work().tries, 37_652);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Backtracker::trace`] gives the same search one [`Event`] at a time.

mod recursion;
mod trace;
mod worksheet;

use std::ops::ControlFlow;

use crate::{Grid, Outcome, Puzzle};
use recursion::Recursion;
pub use recursion::{OutOfTries, Work};
pub use trace::{Event, Trace};
pub use worksheet::Method;
use worksheet::Worksheet;

/// The textbook solver. Its methods answer as those of [`Solver`](crate::Solver) do.
///
/// Givens that clash have no solution, and are turned down without a search. With pencil marks, a
/// cell with one mark is a given, and any other cell is tried with its marks alone.
#[derive(Clone, Debug)]
pub struct Backtracker {
    method: Method,
    try_limit: u64,
    work: Work,
    later_placements: u64,
}

impl Backtracker {
    /// A solver with no limit on tries. Some sparse boards would take it years.
    pub fn new(method: Method) -> Self {
        Self { method, try_limit: u64::MAX, work: Work::default(), later_placements: 0 }
    }

    /// Makes each search give up rather than make more than this many tries.
    #[must_use]
    pub fn with_try_limit(self, tries: u64) -> Self {
        Self { try_limit: tries, ..self }
    }

    /// The first solution, which is the least in reading order. The classic algorithm stops here.
    pub fn solve_any(&mut self, puzzle: &impl Puzzle) -> Result<Option<Grid>, OutOfTries> {
        let mut first = None;
        self.for_each_solution(puzzle, |solution| {
            first = Some(*solution);
            ControlFlow::Break(())
        })?;
        Ok(first)
    }

    /// Goes on past the first solution, to learn whether there is a second.
    pub fn solve(&mut self, puzzle: &impl Puzzle) -> Result<Outcome, OutOfTries> {
        let mut outcome = Outcome::Unsolvable;
        self.for_each_solution(puzzle, |solution| match outcome.solution() {
            None => {
                outcome = Outcome::Unique(*solution);
                ControlFlow::Continue(())
            }
            Some(least) => {
                outcome = Outcome::Multiple(least);
                ControlFlow::Break(())
            }
        })?;
        Ok(outcome)
    }

    /// The number of solutions, or `limit` if there are that many or more.
    pub fn count(&mut self, puzzle: &impl Puzzle, limit: u64) -> Result<u64, OutOfTries> {
        let mut count = 0;
        if limit > 0 {
            self.for_each_solution(puzzle, |_| {
                count += 1;
                if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })?;
        }
        Ok(count)
    }

    /// Shows `visit` the solutions in ascending order, until it breaks or none is left.
    pub fn for_each_solution(
        &mut self,
        puzzle: &impl Puzzle,
        mut visit: impl FnMut(&Grid) -> ControlFlow<()>,
    ) -> Result<(), OutOfTries> {
        let sheet = Worksheet::new(puzzle.to_candidates(), self.method);
        let mut at_first = None;
        let result = Recursion::run(sheet, self.try_limit, &mut self.work, |solution, work| {
            at_first.get_or_insert(work.placements);
            visit(solution)
        });
        self.later_placements += at_first.map_or(0, |at_first| self.work.placements - at_first);
        result
    }

    /// The work of every search that this solver has run. A [`Trace`] keeps its own count.
    pub fn work(&self) -> Work {
        self.work
    }

    /// How many of those placements came after a search's first solution, in looking for more.
    pub fn later_placements(&self) -> u64 {
        self.later_placements
    }

    /// The search as a lazy iterator of events, to be watched, paused or stepped through.
    pub fn trace(&self, puzzle: &impl Puzzle) -> Trace {
        Trace::new(Worksheet::new(puzzle.to_candidates(), self.method), self.try_limit)
    }
}
