//! The digits that each cell has in some solution.

use std::ops::ControlFlow;

use super::{DigitSet, Solution, Variant, mask::Mask};
use crate::{
    Cancelled, Solver,
    progress::{never_cancel, uncancelled},
};

/// Up to this many solutions are listed, before each candidate that they lack is asked about.
const FEW: u64 = 32;

impl Solver {
    /// For each cell in reading order, the digits that it holds in one solution or more. A puzzle with
    /// no solution gives `None`. For a classic puzzle, pass `&Variant::from(&grid)`.
    ///
    /// ```
    /// use ninefold::Solver;
    /// use ninefold::variant::{Coord, DigitSet, Shape, Variant, rules::Cage};
    ///
    /// let mut puzzle = Variant::new(Shape::new(6)?);
    /// puzzle.add(Cage { cells: vec![Coord::new(0, 0), Coord::new(0, 1)], sum: Some(4) })?;
    /// let candidates = Solver::new().candidates(&puzzle).unwrap();
    /// assert_eq!(candidates[0], DigitSet::from_iter([1, 3]));
    /// assert_eq!(candidates[2], DigitSet::from_iter([2, 4, 5, 6]));
    /// # Ok::<(), ninefold::variant::Malformed>(())
    /// ```
    pub fn candidates(&self, puzzle: &Variant) -> Option<Vec<DigitSet>> {
        uncancelled(self.candidates_with(puzzle, never_cancel))
    }

    /// [`candidates`](Self::candidates) that can be watched and cancelled. Every few milliseconds,
    /// `progress` is given the number of solutions listed so far.
    pub fn candidates_with(
        &self,
        puzzle: &Variant,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Option<Vec<DigitSet>>, Cancelled> {
        // The lanes are far quicker to prove a classic puzzle proper, or unsolvable.
        if let Some(classic) = puzzle.as_classic() {
            match self.solve_with(&classic, &mut progress)? {
                crate::Outcome::Unsolvable => return Ok(None),
                crate::Outcome::Unique(grid) => return Ok(Some(grid.0.map(DigitSet::only).into())),
                crate::Outcome::Multiple(_) => {}
            }
        }
        let mut seen = vec![0; puzzle.allowed().len()];
        let mut solutions = self.variant_solutions(puzzle);
        while let Some(solution) = solutions.next_with(&mut progress)? {
            see(&mut seen, &solution);
            if solutions.found == FEW {
                let others = swaps(&solution).filter(|it| puzzle.is_solved_by(it));
                others.for_each(|other| see(&mut seen, &other));
                seen = solutions.engine.candidates(seen, &mut || progress(FEW))?;
                break;
            }
        }
        Ok((seen[0] != 0).then(|| seen.into_iter().map(DigitSet).collect()))
    }
}

fn see(seen: &mut [Mask], solution: &Solution) {
    seen.iter_mut()
        .zip(solution.digits())
        .for_each(|(seen, &digit)| *seen |= DigitSet::only(digit).0);
}

/// The grid with each two digits swapped throughout. Where few clues tell digits apart, as in a puzzle
/// that is being set, many of these are solutions too, and cost no search.
fn swaps(solution: &Solution) -> impl Iterator<Item = Solution> {
    let pairs = (1..=solution.side() as u8).flat_map(|a| (1..a).map(move |b| (a, b)));
    pairs.filter_map(|(a, b)| {
        let swap = |&digit: &u8| if digit == a || digit == b { a + b - digit } else { digit };
        Solution::new(solution.digits().iter().map(swap).collect())
    })
}
