//! How much a pattern of givens looks like a published one. Most of those are symmetric, and a
//! pattern is hardly ever so by chance.

use std::sync::LazyLock;

use crate::{CellSet, Symmetry};

/// What each cell that breaks a symmetry costs, in bits: setters seldom allow one.
const MISFIT: usize = 8;

/// What a symmetry costs for not being the newspapers' half turn.
const UNUSUAL: usize = 3;

/// Each symmetry with its orbits, the simplest first.
static ORBITS: LazyLock<Vec<(Symmetry, Vec<CellSet>)>> = LazyLock::new(|| {
    let orbits = |symmetry: Symmetry| (symmetry, symmetry.orbit_sets().collect());
    Symmetry::all().filter(|&symmetry| symmetry != Symmetry::None).map(orbits).collect()
});

/// How many times as likely a setter is to choose this pattern as one with no symmetry, in bits.
/// It is under 100. Patterns that are compared must be given the same number of `clues`.
pub(super) fn evidence(pattern: CellSet, clues: usize) -> usize {
    // It takes about this many bits to say where the clues are, and a symmetry saves its share.
    let bits = 3 * clues.min(81 - clues);
    let saved = |(symmetry, orbits): &(Symmetry, Vec<CellSet>)| {
        let unusual = if *symmetry == Symmetry::HalfTurn { 0 } else { UNUSUAL };
        (bits * (81 - orbits.len()) / 81)
            .saturating_sub(unusual + MISFIT * misfits(orbits, pattern))
    };
    ORBITS.iter().map(saved).max().unwrap_or(0)
}

/// The richest symmetry that the original has and the copy lacks.
pub(super) fn restored(copy: CellSet, original: CellSet) -> Option<Symmetry> {
    let gained =
        ORBITS.iter().filter(|(_, it)| misfits(it, original) == 0 && misfits(it, copy) > 0);
    gained.min_by_key(|(_, orbits)| orbits.len()).map(|&(symmetry, _)| symmetry)
}

/// The fewest cells to fill or clear so that each orbit is all givens or all blank.
fn misfits(orbits: &[CellSet], pattern: CellSet) -> usize {
    orbits.iter().map(|&orbit| (orbit & pattern).len().min((orbit - pattern).len())).sum()
}
