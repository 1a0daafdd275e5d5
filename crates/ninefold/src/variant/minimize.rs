//! Taking out the givens that a puzzle can do without.

use std::ops::ControlFlow;

use super::{Coord, Outcome, Variant, diagnose::Inquiry};
use crate::{
    Cancelled, NotUnique, Solver, Symmetry,
    generate::Random,
    progress::{never_cancel, uncancelled},
};

impl Solver {
    /// [`minimize`](Self::minimize) for a puzzle of any size and rules. Only givens go: the rules stay,
    /// and so do the [limits](Variant::limits) of cells, such as odd and even.
    pub fn minimize_variant(
        &self,
        puzzle: &Variant,
        symmetry: Symmetry,
        seed: u64,
    ) -> Result<Variant, NotUnique> {
        uncancelled(self.minimize_variant_with(puzzle, symmetry, seed, never_cancel))
    }

    /// [`minimize_variant`](Self::minimize_variant) that can be cancelled. Every few milliseconds,
    /// `progress` is given the number of searches done, of about one for each given.
    pub fn minimize_variant_with(
        &self,
        puzzle: &Variant,
        symmetry: Symmetry,
        seed: u64,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Result<Variant, NotUnique>, Cancelled> {
        let has_limits = puzzle.limits().iter().any(|it| it.len() < puzzle.shape().side());
        if let Some(classic) = puzzle.as_classic().filter(|_| !has_limits) {
            return Ok(self.minimize(&classic.singles(), symmetry, seed).map(|it| (&it).into()));
        }
        let mut inquiry = Inquiry::new(self, &mut progress);
        match inquiry.solve(puzzle)? {
            Outcome::Unique(_) => {}
            Outcome::Unsolvable => return Ok(Err(NotUnique::Unsolvable)),
            Outcome::Multiple(_) => return Ok(Err(NotUnique::Multiple)),
        }
        let mut orbits = orbits(puzzle, symmetry);
        Random::new(seed).shuffle(&mut orbits);
        let mut minimal = puzzle.clone();
        for orbit in orbits {
            if !inquiry.needs(&minimal, &orbit)? {
                orbit.into_iter().for_each(|cell| minimal.clear_given(cell));
            }
        }
        Ok(Ok(minimal))
    }
}

/// The givens, in the groups that the symmetry makes go together, in reading order.
fn orbits(puzzle: &Variant, symmetry: Symmetry) -> Vec<Vec<Coord>> {
    let givens: Vec<_> = puzzle.givens().into_iter().map(|(cell, _)| cell).collect();
    let orbit = |cell: &Coord| {
        let images = symmetry.images(cell.row, cell.column, puzzle.shape().side());
        let images: Vec<_> = images.map(|(row, column)| Coord::new(row, column)).collect();
        let orbit: Vec<_> = givens.iter().copied().filter(|it| images.contains(it)).collect();
        (orbit[0] == *cell).then_some(orbit)
    };
    givens.iter().filter_map(orbit).collect()
}
