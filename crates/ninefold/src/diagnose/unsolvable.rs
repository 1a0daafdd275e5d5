//! Puzzles with no solution: which clue is to blame, and what should it have been?

use std::iter;

use super::{Diagnosis, Fix, edits};
use crate::{Candidates, CellSet, Solver};

pub(super) fn diagnose(solver: &Solver, puzzle: &Candidates) -> Diagnosis {
    let clues = edits::clues(puzzle);
    let clashes = puzzle.singles().clashes();

    // If one clue alone is wrong, it is in every clash.
    let possible_culprits = clashes.iter().fold(clues, |cells, clash| cells & clash.cells);
    let suspects = edits::solvable_with(solver, puzzle, possible_culprits, |cell| !puzzle[cell]);

    let changes = suspects.iter().flat_map(|cell| {
        let others = (!puzzle[cell]).iter().map(Some);
        iter::once(None).chain(others).map(move |digit| Fix { cell, digit })
    });
    let fixes = edits::fixes(solver, puzzle, changes);

    if !clashes.is_empty() {
        return Diagnosis::Conflict { clashes, suspects, fixes };
    }
    let incompatible = if suspects.is_empty() {
        edits::incompatible(solver, puzzle, clues)
    } else {
        CellSet::EMPTY
    };
    Diagnosis::Unsolvable { suspects, fixes, incompatible }
}
