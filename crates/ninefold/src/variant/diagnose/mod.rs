//! What is right or wrong with a puzzle of any size and rules.
//!
//! As for a classic puzzle, each finding comes from asking the engine about puzzles that differ from
//! this one in a single clue, which here may be a rule. The answers are facts about the puzzle, so they
//! do not depend on how the engine searches.

mod clash;
mod clue;
mod diagnosis;
mod inquiry;
mod multiple;
mod number;
mod random_walk;
mod unsolvable;

use std::ops::ControlFlow;

use super::{Outcome, Variant};
use crate::{
    Cancelled, Solver,
    progress::{never_cancel, uncancelled},
};
pub use clash::{Clash, Within};
pub use clue::{Clue, Fix};
pub use diagnosis::Diagnosis;
pub(super) use inquiry::Inquiry;

/// Each `_with` form gives `progress` the number of searches done so far, every few milliseconds, and
/// stops if it breaks.
impl Solver {
    /// Says what is right or wrong with a puzzle, counting solutions up to `limit` (at least 2).
    ///
    /// ```
    /// use ninefold::Solver;
    /// use ninefold::variant::{Clue, Coord, Diagnosis, Shape, Variant, rules::Cage};
    ///
    /// let mut puzzle = Variant::new(Shape::new(4)?);
    /// puzzle.add(Cage { cells: vec![Coord::new(0, 0), Coord::new(0, 1)], sum: Some(8) })?;
    /// let Diagnosis::Unsolvable { suspects, .. } = Solver::new().diagnose_variant(&puzzle, 2) else {
    ///     panic!()
    /// };
    /// assert_eq!(suspects, [Clue::Rule(0)]);
    /// # Ok::<(), ninefold::variant::Malformed>(())
    /// ```
    pub fn diagnose_variant(&self, puzzle: &Variant, limit: u64) -> Diagnosis {
        uncancelled(self.diagnose_variant_with(puzzle, limit, never_cancel))
    }

    /// [`diagnose_variant`](Self::diagnose_variant) that can be watched and cancelled.
    pub fn diagnose_variant_with(
        &self,
        puzzle: &Variant,
        limit: u64,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Diagnosis, Cancelled> {
        let mut inquiry = Inquiry::new(self, &mut progress);
        match inquiry.solve(puzzle)? {
            Outcome::Unsolvable => unsolvable::diagnose(&mut inquiry, puzzle),
            Outcome::Multiple(_) => multiple::diagnose(&mut inquiry, puzzle, limit.max(2)),
            Outcome::Unique(_) => {
                let (givens, mut redundant) = (puzzle.givens(), None);
                for &(cell, _) in &givens {
                    if !inquiry.needs(puzzle, &[cell])? {
                        redundant = Some(cell);
                        break;
                    }
                }
                Ok(Diagnosis::Unique { givens: givens.len(), redundant })
            }
        }
    }

    /// Each clue and rule that could go with the solution staying unique. That holds for one at a time,
    /// and perhaps not for two. A puzzle that does not have exactly one solution has none.
    pub fn unneeded_clues(&self, puzzle: &Variant) -> Vec<Clue> {
        uncancelled(self.unneeded_clues_with(puzzle, never_cancel))
    }

    /// [`unneeded_clues`](Self::unneeded_clues) that can be watched and cancelled.
    pub fn unneeded_clues_with(
        &self,
        puzzle: &Variant,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Vec<Clue>, Cancelled> {
        let mut inquiry = Inquiry::new(self, &mut progress);
        let solved = inquiry.solve(puzzle)?;
        if solved.unique().is_none() {
            return Ok(Vec::new());
        }
        inquiry.select(
            &puzzle.clues(),
            |clue| match clue {
                Clue::Cell(_) => puzzle.denying(clue),
                Clue::Rule(_) => puzzle.with_fix(Fix { clue, value: None }),
            },
            |clue, outcome| match clue {
                Clue::Cell(_) => outcome.solution().is_none(),
                Clue::Rule(_) => *outcome == solved,
            },
        )
    }
}
