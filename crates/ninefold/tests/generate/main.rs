//! The generator and the tools for collections, checked against plain code of the tests' own.

mod equivalence;
mod minimize;
mod recipes;
mod repeatable;
mod series;
mod variant_levels;
mod variants;

use ninefold::{Cell, Generated, Grid, Recipe, Solver, Symmetry};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

fn made(recipe: &Recipe, count: u64) -> Vec<Generated> {
    Solver::new().generate(recipe, 0..count).unwrap().map(Result::unwrap).collect()
}

/// Asks the textbook solver, which shares nothing with the engine.
fn is_unique(puzzle: &Grid) -> bool {
    use ninefold::textbook::{Backtracker, Method};
    Backtracker::new(Method::Tables).count(puzzle, 2).unwrap() == 1
}

/// Takes a row, a column and the number of the last row.
type Move = fn(usize, usize, usize) -> (usize, usize);

/// The moves that generate a symmetry.
fn moves(symmetry: Symmetry) -> &'static [Move] {
    match symmetry.name() {
        "none" => &[],
        "half-turn" => &[|r, c, last| (last - r, last - c)],
        "quarter-turn" => &[|r, c, last| (c, last - r)],
        "left-right" => &[|r, c, last| (r, last - c)],
        "top-bottom" => &[|r, c, last| (last - r, c)],
        "mirrors" => &[|r, c, last| (r, last - c), |r, c, last| (last - r, c)],
        "diagonal" => &[|r, c, _| (c, r)],
        "anti-diagonal" => &[|r, c, last| (last - c, last - r)],
        "diagonals" => &[|r, c, _| (c, r), |r, c, last| (last - c, last - r)],
        "full" => &[|r, c, _| (c, r), |r, c, last| (r, last - c)],
        other => panic!("no test for {other}"),
    }
}

/// The cells that must be givens if this one is.
fn images(symmetry: Symmetry, cell: Cell) -> Vec<Cell> {
    let (mut cells, mut visited) = (vec![cell], 0);
    while let Some(&from) = cells.get(visited) {
        for (row, column) in moves(symmetry).iter().map(|step| step(from.row(), from.column(), 8)) {
            cells.extend(Cell::at(row, column).filter(|image| !cells.contains(image)));
        }
        visited += 1;
    }
    cells
}

#[track_caller]
fn assert_symmetric(puzzle: &Grid, symmetry: Symmetry) {
    for cell in puzzle.filled() {
        let is_given = |&image: &Cell| puzzle.get(image).is_some();
        assert!(images(symmetry, cell).iter().all(is_given), "{puzzle} lacks {symmetry} at {cell}");
    }
}

#[track_caller]
fn assert_unique_and_minimal(puzzle: &Grid, symmetry: Symmetry) {
    assert!(is_unique(puzzle), "{puzzle}");
    for cell in puzzle.filled() {
        let mut fewer = *puzzle;
        images(symmetry, cell).into_iter().for_each(|image| fewer.set(image, None));
        assert!(!is_unique(&fewer), "{puzzle} does not need {cell}");
    }
}
