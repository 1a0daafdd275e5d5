use std::collections::HashSet;

use ninefold::{Grid, NotUnique, Recipe, Solver, Symmetry};

use crate::{PUZZLE, SOLUTION, assert_symmetric, assert_unique_and_minimal, grid, made};

#[test]
fn only_givens_that_are_not_needed_go() {
    for puzzle in [PUZZLE, SOLUTION].map(grid) {
        let minimal = Solver::new().minimize(&puzzle, Symmetry::None, 0).unwrap();
        assert!(minimal.digits().all(|(cell, digit)| puzzle.get(cell) == Some(digit)));
        assert_unique_and_minimal(&minimal, Symmetry::None);
        assert_eq!(Solver::new().minimize(&minimal, Symmetry::None, 0), Ok(minimal));
    }
}

#[test]
fn a_symmetry_is_kept() {
    for symmetry in Symmetry::all() {
        let minimal = Solver::new().minimize(&grid(SOLUTION), symmetry, 1).unwrap();
        assert_symmetric(&minimal, symmetry);
        assert_unique_and_minimal(&minimal, symmetry);
    }
}

#[test]
fn a_puzzle_without_the_symmetry_loses_the_parts_of_orbits_that_it_has() {
    let minimal = Solver::new().minimize(&grid(PUZZLE), Symmetry::LeftRight, 0).unwrap();
    assert!(minimal.filled().is_subset(grid(PUZZLE).filled()));
    assert_unique_and_minimal(&minimal, Symmetry::LeftRight);
}

#[test]
fn seeds_pick_among_the_minimal_forms() {
    let form = |seed| Solver::new().minimize(&grid(SOLUTION), Symmetry::None, seed).unwrap();
    assert_eq!((0..20).map(form).collect::<HashSet<_>>().len(), 20);
}

#[test]
fn a_result_does_not_depend_on_the_batch_or_the_threads() {
    let mut puzzles: Vec<_> =
        made(&Recipe::new(3).with_clues(40..=40), 300).iter().map(|made| made.puzzle).collect();
    (puzzles[7], puzzles[290]) = (Grid::EMPTY, grid(&PUZZLE.replacen('.', "1", 1)));
    let together = Solver::new().with_threads(3).minimize_many(&puzzles, Symmetry::None, 0);
    assert_eq!(
        together,
        puzzles
            .iter()
            .map(|puzzle| Solver::new().minimize(puzzle, Symmetry::None, 0))
            .collect::<Vec<_>>()
    );
    assert_eq!(
        [together[7], together[290]],
        [Err(NotUnique::Multiple), Err(NotUnique::Unsolvable)]
    );
    assert_eq!(Solver::new().minimize_many(&[], Symmetry::None, 0), []);
}
