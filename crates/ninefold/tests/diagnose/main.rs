//! The textbook solver, the interview forms, the diagnosis and verifying answers.

mod diagnosis;
mod interview;
mod mistakes;
mod slips;
mod textbook;
mod variants;
mod verify;

use ninefold::{Candidates, Cell, CellSet, Digit, DigitSet, Grid};
use proptest::{prelude::*, test_runner::RngSeed};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

/// The cell that displays as `r{row}c{column}`.
fn cell(row: usize, column: usize) -> Cell {
    Cell::at(row - 1, column - 1).unwrap()
}

fn digits(values: &[u8]) -> DigitSet {
    values.iter().map(|&value| Digit::new(value).unwrap()).collect()
}

fn with(mut grid: Grid, cell: Cell, digit: impl Into<Option<Digit>>) -> Grid {
    grid.set(cell, digit);
    grid
}

fn only(grid: Grid, cells: CellSet) -> Grid {
    (!cells).iter().fold(grid, |grid, cell| with(grid, cell, None))
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(9);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn any_order() -> impl Strategy<Value = Vec<Cell>> {
    Just(Cell::all().collect::<Vec<_>>()).prop_shuffle()
}

fn any_solution() -> impl Strategy<Value = Grid> {
    any::<u64>().prop_map(|seed| ninefold::shuffle(&grid(SOLUTION), seed))
}

/// Part of a solution with up to two typos, most of which clash with nothing. Boards of all four
/// kinds come up, and each has enough clues for the textbook solver.
fn any_board() -> impl Strategy<Value = Grid> {
    let typos = prop::collection::vec((0..9usize, prop::bool::weighted(0.85)), 0..3);
    (any_solution(), any_order(), 32..50usize, typos).prop_map(|(solution, order, clues, typos)| {
        let mut board = only(solution, order[..clues].iter().copied().collect());
        for (&cell, (pick, hidden)) in order.iter().zip(typos) {
            let unseen = Candidates::allowed_by(&with(board, cell, None))[cell];
            let right = DigitSet::from(solution.get(cell).unwrap());
            let wrong = if hidden { unseen - right } else { !right };
            board.set(cell, wrong.iter().cycle().nth(pick));
        }
        board
    })
}

/// Pencil marks over [`any_board`], with some candidates struck out of its blanks.
fn any_marks() -> impl Strategy<Value = Candidates> {
    (any_board(), prop::collection::vec((0..81usize, 1..=9u8), 0..12)).prop_map(
        |(board, struck)| {
            let mut marks = Candidates::from(&board);
            for (index, value) in struck {
                let cell = Cell::new(index).unwrap();
                if board.get(cell).is_none() {
                    marks[cell] -= digits(&[value]);
                }
            }
            marks
        },
    )
}
