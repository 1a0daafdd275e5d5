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
//!
//! The next lesson is [`Method::Fewest`]: take the blank with the fewest candidates, and not the
//! first. A blank with none ends a branch at once, and a blank with one is no guess, so the tree is
//! far smaller. Its solutions come in no useful order. [`guesses`] measures a puzzle by that search.

mod guesses;
mod recursion;
mod trace;
mod worksheet;

use std::ops::ControlFlow;

use crate::{Candidates, Cell, Grid, Outcome, Puzzle};
pub use guesses::{guesses, guesses_with};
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
    /// The guesses of that work which came up to each search's first solution.
    guesses_to_first: u64,
}

impl Backtracker {
    /// A solver with no limit on tries. Some sparse boards would take it years.
    pub fn new(method: Method) -> Self {
        Self { method, try_limit: u64::MAX, work: Work::default(), guesses_to_first: 0 }
    }

    /// Makes each search give up rather than make more than this many tries.
    #[must_use]
    pub fn with_try_limit(self, tries: u64) -> Self {
        Self { try_limit: tries, ..self }
    }

    /// The first solution, where the classic algorithm stops. It is the least in reading order, unless
    /// the method is [`Method::Fewest`].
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
        let (mut outcome, last_try) = (Outcome::Unsolvable, self.last_try());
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
        match outcome {
            Outcome::Multiple(first) if self.method == Method::Fewest => {
                self.least(puzzle.to_candidates(), first, last_try).map(Outcome::Multiple)
            }
            _ => Ok(outcome),
        }
    }

    /// The least solution, given any. Each cell in turn gets the lowest digit that leaves one.
    fn least(
        &mut self,
        mut clues: Candidates,
        mut least: Grid,
        last_try: u64,
    ) -> Result<Grid, OutOfTries> {
        for cell in Cell::all() {
            let (allowed, known) = (clues[cell], least.get(cell));
            for lower in allowed.iter().filter(|&digit| Some(digit) < known) {
                clues[cell] = lower.into();
                let before = least;
                self.search(clues, last_try, |solution, _| {
                    least = *solution;
                    ControlFlow::Break(())
                })?;
                if least != before {
                    break;
                }
            }
            clues[cell] = least.get(cell).into_iter().collect();
        }
        Ok(least)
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

    /// Shows `visit` the solutions, until it breaks or none is left. They come in ascending order,
    /// unless the method is [`Method::Fewest`].
    pub fn for_each_solution(
        &mut self,
        puzzle: &impl Puzzle,
        mut visit: impl FnMut(&Grid) -> ControlFlow<()>,
    ) -> Result<(), OutOfTries> {
        let (start, mut at_first) = (self.work, None);
        let result = self.search(puzzle.to_candidates(), self.last_try(), |solution, work| {
            at_first.get_or_insert(*work);
            visit(solution)
        });
        let end = at_first.unwrap_or(self.work);
        self.guesses_to_first += end.guesses - start.guesses;
        result
    }

    /// The number of the last try that a search may make, if it starts now.
    fn last_try(&self) -> u64 {
        self.work.tries.saturating_add(self.try_limit)
    }

    fn search(
        &mut self,
        clues: Candidates,
        last_try: u64,
        visit: impl FnMut(&Grid, &Work) -> ControlFlow<()>,
    ) -> Result<(), OutOfTries> {
        let (sheet, tries) = (Worksheet::new(clues, self.method), last_try - self.work.tries);
        let result = Recursion::run(sheet, tries, &mut self.work, visit);
        result.map_err(|_| OutOfTries { limit: self.try_limit })
    }

    /// The work of every search that this solver has run. A [`Trace`] keeps its own count.
    pub fn work(&self) -> Work {
        self.work
    }

    /// How many of its guesses came after a search's first solution, in looking for more.
    pub fn later_guesses(&self) -> u64 {
        self.work.guesses - self.guesses_to_first
    }

    /// The search as a lazy iterator of events, to be watched, paused or stepped through.
    pub fn trace(&self, puzzle: &impl Puzzle) -> Trace {
        Trace::new(Worksheet::new(puzzle.to_candidates(), self.method), self.try_limit)
    }
}
