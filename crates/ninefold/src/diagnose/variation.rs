//! Boards that differ from a puzzle in one cell, and the questions that are asked of them.

use super::Fix;
use crate::{Candidates, Cell, CellSet, DigitSet, Solver};

/// No grid with fewer clues has a unique solution (McGuire, Tugemann and Civario, 2012).
const FEWEST_CLUES: usize = 17;

/// The cells that say anything: the givens of a grid, or the cells that lack some pencil mark.
pub(super) fn clues(puzzle: &Candidates) -> CellSet {
    Cell::all().filter(|&cell| puzzle[cell] != DigitSet::ALL).collect()
}

/// The puzzle with other digits allowed in one cell.
pub(super) fn with(puzzle: &Candidates, cell: Cell, digits: DigitSet) -> Candidates {
    let mut varied = *puzzle;
    varied[cell] = digits;
    varied
}

/// Those of `cells` that leave a solution when they alone are changed to allow `digits(cell)`.
pub(super) fn solvable_with(
    solver: &Solver,
    puzzle: &Candidates,
    cells: CellSet,
    digits: impl Fn(Cell) -> DigitSet,
) -> CellSet {
    let boards: Vec<_> = cells.iter().map(|cell| with(puzzle, cell, digits(cell))).collect();
    let counts = solver.count_many(&boards, 1);
    cells.iter().zip(counts).filter(|&(_, count)| count == 1).map(|(cell, _)| cell).collect()
}

/// Those of `changes` that leave exactly one solution.
pub(super) fn fixes(
    solver: &Solver,
    puzzle: &Candidates,
    changes: impl Iterator<Item = Fix>,
) -> Vec<Fix> {
    // Sparse boards are the slow ones to search, and the theorem answers for them all.
    let clues = clues(puzzle);
    let is_grid = clues == puzzle.singles().filled();
    let may_fix = |fix: &Fix| !is_grid || (clues | fix.cell.into()).len() >= FEWEST_CLUES;

    let changes: Vec<_> = changes.filter(may_fix).collect();
    let changed = |fix: &Fix| with(puzzle, fix.cell, fix.digit.map_or(DigitSet::ALL, Into::into));
    let counts = solver.count_many(&changes.iter().map(changed).collect::<Vec<_>>(), 2);
    changes.into_iter().zip(counts).filter(|&(_, count)| count == 1).map(|(fix, _)| fix).collect()
}

/// A minimal subset of `cells` that keeps an unsolvable board unsolvable.
///
/// Each cell is cleared in turn, and put back if that lets a solution in. Clearing more can only
/// let more in, so a cell that was needed once is still needed at the end.
pub(super) fn incompatible(solver: &Solver, board: &Candidates, cells: CellSet) -> CellSet {
    let mut board = *board;
    let mut needed = CellSet::EMPTY;
    for cell in cells {
        let without = with(&board, cell, DigitSet::ALL);
        match solver.count(&without, 1) {
            0 => board = without,
            _ => needed.insert(cell),
        }
    }
    needed
}
