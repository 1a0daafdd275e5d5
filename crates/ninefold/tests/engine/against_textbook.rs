//! Every instruction set against plain backtracking.

use std::collections::BTreeSet;

use ninefold::{
    Candidates, Grid, Outcome, Puzzle, Recipe, Solver,
    textbook::{Backtracker, Method},
};

use crate::{boards::Boards, solvers};

const LIMIT: u64 = 40;

fn textbook() -> Backtracker {
    Backtracker::new(Method::Tables)
}

/// Unique, ambiguous, unsolvable, clashing, full and empty boards, mixed.
fn grids(seed: u64, count: usize) -> Vec<Grid> {
    let mut random = Boards::new(seed);
    let mut board = || {
        let (kind, clues) = (random.below(16), 28 + random.below(20));
        let mut grid = match kind {
            0 => Grid::EMPTY,
            1 | 2 => random.full(),
            _ => random.solvable(clues),
        };
        if kind % 3 == 2 {
            grid.set(random.cell(), random.digit(9));
        }
        grid
    };
    (0..count).map(|_| board()).collect()
}

fn assert_agree<P: Puzzle + std::fmt::Debug>(puzzles: &[P]) {
    let outcomes: Vec<Outcome> = puzzles.iter().map(|it| textbook().solve(it).unwrap()).collect();
    let counts: Vec<u64> = puzzles.iter().map(|it| textbook().count(it, LIMIT).unwrap()).collect();
    for solutions in [0, 1, 2] {
        assert!(counts.iter().any(|&count| count.min(2) == solutions), "none has {solutions}");
    }
    for solver in solvers() {
        for (index, puzzle) in puzzles.iter().enumerate() {
            assert_eq!(solver.solve(puzzle), outcomes[index], "{puzzle:?} {solver:?}");
            assert_eq!(solver.count(puzzle, LIMIT), counts[index], "{puzzle:?} {solver:?}");
        }
        for size in [0, 1, 7, 11, 12, 13, 15, 16, 17, 31, 33, 47, 49, 95, 97, puzzles.len()] {
            let solver = solver.with_threads(1 + size % 3);
            let (batch, from) = (&puzzles[puzzles.len() - size..], puzzles.len() - size);
            assert_eq!(solver.solve_many(batch), outcomes[from..], "{size} {solver:?}");
            assert_eq!(solver.count_many(batch, LIMIT), counts[from..], "{size} {solver:?}");
        }
        for (index, found) in solver.solve_any_many(puzzles).into_iter().enumerate() {
            assert_eq!(found.is_some(), counts[index] > 0);
            let allowed = puzzles[index].to_candidates();
            let fits = |grid: Grid| {
                grid.solves(&grid)
                    && grid.digits().all(|(cell, digit)| allowed[cell].contains(digit))
            };
            assert!(found.is_none_or(fits), "{:?} {solver:?}", puzzles[index]);
        }
    }
}

#[test]
fn grids_of_every_kind_in_batches_of_every_size() {
    assert_agree(&grids(1, 400));
}

#[test]
fn pencil_marks_of_every_kind_in_batches_of_every_size() {
    let mut random = Boards::new(2);
    let mut marks = |_| {
        let (planted, percent) = (random.solvable(79), 5 + random.below(25));
        random.marks(percent, &planted)
    };
    let mut puzzles: Vec<Candidates> = (0..200).map(&mut marks).collect();
    puzzles.extend([Candidates::EMPTY, Candidates::ALL]);
    assert_agree(&puzzles);
}

#[test]
fn a_batch_of_several_chunks_keeps_its_order() {
    let puzzles = grids(3, 101);
    let outcomes = ninefold::solve_many(&puzzles);
    let many: Vec<Grid> = puzzles.iter().copied().cycle().take(70_000).collect();
    let counts = Solver::new().count_many(&many, 1);
    let solvable = outcomes.iter().cycle().map(|outcome| u64::from(outcome.solution().is_some()));
    assert!(counts.into_iter().eq(solvable.take(many.len())));
}

/// The lanes change how they guess and where nodes wait, by what the puzzles so far were like.
#[test]
fn a_batch_may_change_its_kind_of_puzzle_midway() {
    let mut random = Boards::new(5);
    let proper = Solver::new().generate(&Recipe::new(5), 0..10).unwrap().map(Result::unwrap);
    let answer =
        |it: Grid| (it, textbook().solve(&it).unwrap(), textbook().count(&it, 300).unwrap());
    let proper: Vec<_> = proper.map(|made| answer(made.puzzle)).collect();
    let loose: Vec<_> = (0..10).map(|_| answer(random.solvable(27))).collect();
    let runs = [(&proper, 200), (&loose, 150), (&proper, 1200), (&loose, 20)];
    let (puzzles, outcomes, counts): (Vec<_>, Vec<_>, Vec<_>) =
        runs.into_iter().flat_map(|(kind, run)| kind.iter().copied().cycle().take(run)).collect();
    for solver in solvers() {
        assert_eq!(solver.solve_many(&puzzles), outcomes, "{solver:?}");
        for limit in [1, 2, 3, 300] {
            let expected: Vec<u64> = counts.iter().map(|&count| count.min(limit)).collect();
            assert_eq!(solver.count_many(&puzzles, limit), expected, "{limit} {solver:?}");
        }
    }
}

#[test]
fn iteration_gives_every_solution_once() {
    let mut random = Boards::new(4);
    for _ in 0..20 {
        let puzzle = random.solvable(30);
        let mut expected = BTreeSet::new();
        let collect = |solution: &Grid| {
            expected.insert(*solution);
            std::ops::ControlFlow::Continue(())
        };
        textbook().for_each_solution(&puzzle, collect).unwrap();
        for solver in solvers() {
            let mut found: Vec<Grid> = solver.solutions(&puzzle).collect();
            found.sort();
            assert_eq!(found, Vec::from_iter(expected.clone()), "{puzzle} {solver:?}");
        }
    }
}
