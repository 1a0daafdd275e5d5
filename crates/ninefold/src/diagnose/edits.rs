//! Boards that differ from a puzzle in one cell, and the questions that are asked of them.

use super::Fix;
use crate::{Candidates, Cell, CellSet, DigitSet, Grid, Solver};

/// The cells that are clues: the givens of a grid, or the cells that lack some pencil mark.
pub(super) fn clues(puzzle: &Candidates) -> CellSet {
    Cell::all().filter(|&cell| puzzle[cell] != DigitSet::ALL).collect()
}

/// The puzzle with other digits allowed in one cell.
pub(super) fn with(puzzle: &Candidates, cell: Cell, digits: DigitSet) -> Candidates {
    let mut edited = *puzzle;
    edited[cell] = digits;
    edited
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
    let changed = |fix: &Fix| with(puzzle, fix.cell, fix.digit.map_or(DigitSet::ALL, Into::into));
    let worth_counting =
        changes.map(|fix| (fix, changed(&fix))).filter(|(_, board)| may_be_unique(board));
    let (changes, boards): (Vec<_>, Vec<_>) = worth_counting.unzip();
    let counts = solver.count_many(&boards, 2);
    changes.into_iter().zip(counts).filter(|&(_, count)| count == 1).map(|(fix, _)| fix).collect()
}

/// Rules out, without search, grids with too few clues or digits, which are the slow ones to search.
/// Two digits that no clue uses can swap places in any solution.
pub(super) fn may_be_unique(board: &Candidates) -> bool {
    let (mut givens, mut used) = (0, DigitSet::EMPTY);
    for marks in Cell::all().map(|cell| board[cell]).filter(|&marks| marks != DigitSet::ALL) {
        if marks.single().is_none() {
            // Neither bound holds for a puzzle set in pencil marks.
            return true;
        }
        givens += 1;
        used |= marks;
    }
    givens >= Grid::FEWEST_CLUES && used.len() >= 8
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
