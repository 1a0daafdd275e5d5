//! Making given puzzles minimal.

use super::{
    Symmetry,
    dig::{Dig, Draft, dig_all, in_batches},
    random::Random,
};
use crate::{Grid, NotUnique, Outcome, Solver, explain::require_unique};

impl Solver {
    /// The puzzle with givens taken out, a whole orbit of the symmetry at a time, until no more can
    /// go without letting in a second solution. A puzzle that has the symmetry keeps it.
    ///
    /// A puzzle usually has many minimal forms, not all of one size. The seed picks among them, and
    /// the result depends on nothing but the arguments.
    ///
    /// ```
    /// use ninefold::{Grid, Solver, Symmetry};
    ///
    /// let puzzle: Grid =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let minimal = Solver::new().minimize(&puzzle, Symmetry::None, 0)?;
    /// assert!(minimal.filled().len() < puzzle.filled().len());
    /// assert_eq!(ninefold::solve(&minimal), ninefold::solve(&puzzle));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn minimize(
        &self,
        puzzle: &Grid,
        symmetry: Symmetry,
        seed: u64,
    ) -> Result<Grid, NotUnique> {
        self.minimize_many(&[*puzzle], symmetry, seed).remove(0)
    }

    /// [`minimize`](Self::minimize) for each puzzle, in order, several times as fast.
    pub fn minimize_many(
        &self,
        puzzles: &[Grid],
        symmetry: Symmetry,
        seed: u64,
    ) -> Vec<Result<Grid, NotUnique>> {
        let all_orbits = symmetry.orbits();
        let start = |(puzzle, outcome): (&Grid, Outcome)| {
            let solution = require_unique(outcome)?;
            let givens = puzzle.filled();
            let mut orbits: Vec<_> =
                all_orbits.iter().filter_map(|orbit| orbit.among(givens)).collect();
            Random::new(seed).branch_on(puzzle).shuffle(&mut orbits);
            Ok(Dig::new(&Draft { puzzle: *puzzle, solution }, &orbits, 0))
        };
        in_batches(self, puzzles, |solver, puzzles| {
            let mut digs: Vec<_> =
                puzzles.iter().zip(solver.solve_many(puzzles)).map(start).collect();
            dig_all(solver, digs.iter_mut().flatten());
            digs.into_iter().map(|dig| Ok(dig?.draft().puzzle)).collect()
        })
    }
}
