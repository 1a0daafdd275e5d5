//! Puzzles with several solutions: where do they differ, and which added clue would settle it?

use super::{Diagnosis, Fix, edits};
use crate::{Candidates, Cell, CellSet, Solver};

pub(super) fn diagnose(solver: &Solver, puzzle: &Candidates, count: u64, limit: u64) -> Diagnosis {
    let undecided = undecided(solver, puzzle);
    let allowed = Candidates::allowed_by(&puzzle.singles());
    let additions = undecided.iter().flat_map(|cell| {
        (puzzle[cell] & allowed[cell]).iter().map(move |digit| Fix { cell, digit: Some(digit) })
    });
    let fixes = edits::fixes(solver, puzzle, additions);
    Diagnosis::Multiple { solutions: count, limit_reached: count == limit, undecided, fixes }
}

/// A cell is undecided if some solution differs there from a known one, whichever that is.
fn undecided(solver: &Solver, puzzle: &Candidates) -> CellSet {
    let Some(known) = solver.solve_any(puzzle) else { return CellSet::EMPTY };
    let known = Candidates::from(&known);
    let blanks = !puzzle.singles().filled();
    edits::solvable_with(solver, puzzle, blanks, |cell: Cell| puzzle[cell] - known[cell])
}
