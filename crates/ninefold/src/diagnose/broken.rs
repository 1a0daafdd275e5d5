//! Puzzles with no solution: which clue is to blame, and what should it have been?

use std::iter;

use super::{Diagnosis, Fix, variation};
use crate::{Candidates, CellSet, Solver};

pub(super) fn diagnose(solver: &Solver, puzzle: &Candidates) -> Diagnosis {
    let clues = variation::clues(puzzle);
    let clashes = puzzle.singles().clashes();

    // A clue that is to blame alone has a part in every clash.
    let accused = clashes.iter().fold(clues, |cells, clash| cells & clash.cells);
    let suspects = variation::solvable_with(solver, puzzle, accused, |cell| !puzzle[cell]);

    let changes = suspects.iter().flat_map(|cell| {
        let others = (!puzzle[cell]).iter().map(Some);
        iter::once(None).chain(others).map(move |digit| Fix { cell, digit })
    });
    let fixes = variation::fixes(solver, puzzle, changes);

    if !clashes.is_empty() {
        return Diagnosis::Conflict { clashes, suspects, fixes };
    }
    let incompatible = if suspects.is_empty() {
        variation::incompatible(solver, puzzle, clues)
    } else {
        CellSet::EMPTY
    };
    Diagnosis::Unsolvable { suspects, fixes, incompatible }
}
