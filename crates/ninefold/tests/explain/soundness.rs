//! No step removes or contradicts the solution, and each follows from the one before.

use ninefold::{Candidate, Candidates, Cell, Digit, Grid, Puzzle, Solver, Technique, TechniqueSet};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{ESCARGOT, grid, rated, reasons};

/// Checks every step of a puzzle's path, and gives the techniques that it used.
fn check_path(puzzle: &impl Puzzle) -> TechniqueSet {
    let solution = ninefold::solve(puzzle).unique().unwrap();
    let is_true = |it: &Candidate| solution.get(it.cell) == Some(it.digit);
    let mut path = Solver::new().explain(puzzle).unwrap();
    let (mut grid, mut marks) = (path.grid(), path.marks());
    let mut techniques = TechniqueSet::EMPTY;
    for step in path.by_ref() {
        assert_eq!((step.grid, step.marks), (grid, marks));
        assert!(
            step.placement.iter().all(is_true) && !step.eliminations.iter().any(is_true),
            "{step:?}"
        );
        reasons::check(&step);
        techniques.insert(step.technique);
        step.eliminations.iter().for_each(|it| marks[it.cell].remove(it.digit));
        if let Some(Candidate { cell, digit }) = step.placement {
            cell.peers().iter().for_each(|peer| marks[peer].remove(digit));
            marks[cell] = digit.into();
            grid.set(cell, digit);
        }
    }
    assert_eq!((grid, path.grid()), (solution, solution));
    techniques
}

/// A random puzzle with a hidden quad, which none of the rated ones has.
const HIDDEN_QUAD: &str =
    "6..4.....2....9......25....32.9..6....7....4..8.31......4..3.51.36...2.......1...";

#[test]
fn paths_use_just_the_techniques_of_the_scale_and_each_is_sound() {
    let puzzles = rated().map(|(puzzle, _)| puzzle).chain([HIDDEN_QUAD, ESCARGOT].map(grid));
    let mut used: TechniqueSet = puzzles.flat_map(|puzzle| check_path(&puzzle).iter()).collect();
    assert!(!used.contains(Technique::BruteForce));
    used.insert(Technique::BruteForce);
    assert_eq!(used, Technique::all().filter(|it| it.is_on_scale()).collect());
}

pub fn solution(seed: u64) -> Grid {
    let (puzzle, _) = rated().nth(seed as usize % rated().count()).unwrap();
    ninefold::shuffle(&ninefold::solve(&puzzle).unique().unwrap(), seed)
}

pub fn order(count: usize) -> impl Strategy<Value = Vec<usize>> {
    Just((0..count).collect::<Vec<_>>()).prop_shuffle()
}

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn steps_are_sound_in_random_minimal_puzzles(seed: u64, order in order(81)) {
        let mut puzzle = solution(seed);
        for cell in order.into_iter().filter_map(Cell::new) {
            let mut fewer = puzzle;
            fewer.set(cell, None);
            if ninefold::solve(&fewer).unique().is_some() {
                puzzle = fewer;
            }
        }
        check_path(&puzzle);
    }
}

proptest! {
    #![proptest_config(config(20))]

    /// Pencil marks give positions that no grid of givens leads to, as a player's do.
    #[test]
    fn steps_are_sound_in_random_pencil_marks(seed: u64, order in order(729), added in 200..340usize) {
        let mut marks = Candidates::from(&solution(seed));
        for index in order.into_iter().take(added) {
            let mut more = marks;
            more[Cell::new(index / 9).unwrap()].insert(Digit::new((index % 9) as u8 + 1).unwrap());
            if ninefold::solve(&more).unique().is_some() {
                marks = more;
            }
        }
        check_path(&marks);
    }
}
