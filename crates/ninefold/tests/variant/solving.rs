use std::{
    collections::BTreeSet,
    ops::ControlFlow::{Break, Continue},
};

use ninefold::{
    Cancelled, Grid, InstructionSet, Solver,
    variant::{DigitSet, Edge, Malformed, Outcome, Shape, Variant, rules::*},
};

use crate::cells;

fn empty(side: usize) -> Variant {
    Variant::new(Shape::new(side).unwrap())
}

fn classics() -> impl Iterator<Item = Grid> {
    let files = [
        include_str!("../data/multiple.txt"),
        include_str!("../data/traps.txt"),
        include_str!("../data/rated.txt"),
    ];
    files
        .into_iter()
        .flat_map(|file| file.lines().filter_map(|line| line.get(..81)?.parse().ok()).take(25))
}

#[test]
fn the_engine_agrees_with_the_lanes_on_classic_puzzles() {
    let solver = Solver::new();
    assert!(classics().count() > 50);
    for grid in classics() {
        let classic = Variant::from(&grid);
        let least = solver.solve(&grid).solution().map(|it| it.to_string());
        assert_eq!(solver.solve_variant(&classic).solution().map(|it| it.to_string()), least);
        // A rule that says nothing keeps it from the lanes.
        let mut general = classic.clone();
        general.add(Group { cells: cells("11") }).unwrap();
        assert_eq!(solver.count_variant(&general, 200), solver.count(&grid, 200), "{grid}");
        assert!(solver.variant_solutions(&general).take(3).all(|it| classic.is_solved_by(&it)));
    }
}

#[test]
fn a_classic_puzzle_is_searched_once() {
    for grid in classics() {
        let (puzzle, solver) = (Variant::from(&grid), Solver::new());
        let watched = solver.measure(|it| it.solve_variant_with(&puzzle, |_| Continue(()))).1;
        assert_eq!(watched, solver.measure(|it| it.solve(&grid)).1, "{grid}");
    }
}

#[test]
fn the_candidates_of_an_empty_grid_take_few_searches() {
    let (candidates, stats) = Solver::new().measure(|solver| solver.candidates(&empty(25)));
    assert_eq!(candidates, Some(vec![DigitSet::up_to(25); 625]));
    assert!(stats.guesses < 10_000, "{stats:?}");
}

#[test]
fn a_same_digits_area_cannot_name_a_cell_twice() {
    let areas = vec![cells("11 12"), cells("33 33")];
    let error = empty(4).add(SameDigits { areas }).unwrap_err();
    assert_eq!(error.to_string(), "the same-digits rule at r1c1 names a cell twice");
}

#[test]
fn the_rules_of_a_puzzle_cover_a_bounded_number_of_cells() {
    let (mut puzzle, rule) = (empty(25), Sandwich { edge: Edge::Left(0), sum: 130 });
    (0..800).for_each(|_| puzzle.add(rule).unwrap());
    assert_eq!(puzzle.add(rule), Err(Malformed::TooManyRules(20_000)));
    puzzle.remove(0);
    assert_eq!(puzzle.add(AntiKing), Err(Malformed::TooManyRules(20_000)));
    assert_eq!(puzzle.add(rule), Ok(()));
}

#[test]
fn candidates_are_the_digits_that_the_lanes_can_place() {
    let solver = Solver::new();
    for grid in classics().take(10).chain([Grid::EMPTY]) {
        let puzzle = Variant::from(&grid);
        let fits = |cell, digit| {
            let mut puzzle = puzzle.clone();
            puzzle.restrict(cell, DigitSet::only(digit)).unwrap();
            solver.count_variant(&puzzle, 1) == 1
        };
        let digits = |cell| (1..=9).filter(|&digit| fits(cell, digit)).collect();
        assert_eq!(solver.candidates(&puzzle), Some(puzzle.shape().cells().map(digits).collect()));
    }
    let mut impossible = empty(6);
    impossible.add(Cage { cells: cells("11 12"), sum: Some(12) }).unwrap();
    assert_eq!(solver.candidates(&impossible), None);
}

#[test]
fn empty_grids_have_their_known_counts() {
    let solver = Solver::new();
    assert_eq!(BTreeSet::from_iter(solver.variant_solutions(&empty(4))).len(), 288);
    assert_eq!(solver.count_variant(&empty(5), u64::MAX), 161_280);
    for side in Shape::SIDES {
        let Outcome::Multiple(solution) = solver.solve_variant(&empty(side)) else {
            panic!("{side}")
        };
        assert!(empty(side).is_solved_by(&solution));
    }
}

#[test]
fn answers_depend_on_neither_threads_nor_instruction_set() {
    let puzzle = |sum| {
        let mut puzzle = empty(9);
        puzzle.add(Cage { cells: cells("11 12 13 24 25"), sum: Some(sum) }).unwrap();
        puzzle.add(AntiKnight).unwrap();
        puzzle
    };
    let puzzles: Vec<_> = (13..30).map(puzzle).collect();
    let expected: Vec<_> = puzzles.iter().map(|it| Solver::new().solve_variant(it)).collect();
    for (set, threads) in InstructionSet::available().zip([3, 1].into_iter().cycle()) {
        let solver = Solver::new().with_instruction_set(set).unwrap().with_threads(threads);
        assert_eq!(solver.solve_variants(&puzzles), expected);
        assert_eq!(solver.solve_variants_with(&puzzles, |_| Continue(())).unwrap(), expected);
    }
}

#[test]
fn long_work_can_be_cancelled_and_a_list_goes_on_afterwards() {
    let (solver, stop) = (Solver::new(), |_| Break(()));
    assert_eq!(solver.count_variant_with(&empty(6), u64::MAX, stop), Err(Cancelled));
    assert_eq!(solver.candidates_with(&empty(25), stop), Err(Cancelled));
    for threads in [1, 2] {
        assert_eq!(
            solver.with_threads(threads).solve_variants_with(&[empty(25)], stop),
            Err(Cancelled)
        );
    }

    // This one takes long enough to be stopped before its first solution.
    let hard = empty(25);
    let (mut solutions, mut calls) = (solver.variant_solutions(&hard), 0);
    let found = loop {
        calls += 1;
        if let Ok(found) = solutions.next_with(|_| if calls < 5 { Break(()) } else { Continue(()) })
        {
            break found;
        }
    };
    assert!(calls > 1 && found.is_some_and(|it| hard.is_solved_by(&it)));
}
