use std::{cmp::Reverse, collections::HashSet, ops::ControlFlow};

use ninefold::{
    Cancelled, Candidates, Cell, Digit, Grid, Level, NotUnique, Outcome, Rating, Solver, Step,
};

use crate::{ESCARGOT, grid, rated, rating};

#[test]
fn ratings_are_those_of_sudoku_explainer() {
    let wrong: Vec<String> = rated()
        .map(|(puzzle, expected)| (puzzle, expected, Solver::new().rate(&puzzle).unwrap()))
        .filter(|(_, expected, found)| found.to_string() != *expected)
        .map(|(puzzle, expected, found)| format!("{puzzle} is {expected}, not {found}"))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_bound_stops_exactly_the_puzzles_above_it() {
    let solver = Solver::new();
    for (puzzle, expected) in rated().step_by(3) {
        let at = rating(expected);
        assert_eq!(solver.rate_up_to(&puzzle, at).unwrap().unwrap().to_string(), expected);
        let below = Rating::from_tenths(at.tenths() - 1);
        assert_eq!(solver.rate_up_to(&puzzle, below), Ok(None));
    }
}

#[test]
fn a_grade_has_a_rating_unless_it_is_extreme() {
    for (puzzle, expected) in rated().step_by(3) {
        let (level, difficulty) = Solver::new().grade(&puzzle).unwrap();
        assert_eq!(level, rating(expected).level());
        let expected = (level != Level::Extreme).then_some(expected);
        assert_eq!(difficulty.map(|it| it.to_string()).as_deref(), expected);
    }
}

#[test]
fn a_rating_is_that_of_the_explained_path() {
    let solver = Solver::new();
    for (puzzle, _) in rated() {
        let steps: Vec<Step> = solver.explain(&puzzle).unwrap().collect();
        assert_eq!(solver.rate(&puzzle), Ok(steps.iter().collect()), "{puzzle}");
    }
}

#[test]
fn nested_chains_are_rated() {
    let difficulty = Solver::new().rate(&grid(ESCARGOT)).unwrap();
    assert_eq!(difficulty.to_string(), "10.5/1.2/1.2");
    assert_eq!(difficulty.level(), Level::Extreme);
}

#[test]
fn a_full_grid_rates_zero() {
    let solution = ninefold::solve(&grid(ESCARGOT)).unique().unwrap();
    let difficulty = Solver::new().rate(&solution).unwrap();
    assert_eq!((difficulty.to_string().as_str(), difficulty.hardest), ("0.0/0.0/0.0", None));
    assert_eq!(Solver::new().explain(&solution).unwrap().count(), 0);
}

#[test]
fn pencil_marks_rate_as_the_puzzle_that_they_restate() {
    for (puzzle, expected) in rated().step_by(10) {
        assert_eq!(Solver::new().rate(&Candidates::from(&puzzle)).unwrap().to_string(), expected);
    }
}

#[test]
fn only_a_puzzle_with_one_solution_is_rated_or_explained() {
    let solver = Solver::new();
    let mut errors = HashSet::new();
    // Each cell in turn gets each value, which gives clashes, dead ends and missing clues.
    for (puzzle, _) in rated().step_by(60) {
        let solution = ninefold::solve(&puzzle).unique().unwrap();
        for (mut changed, cell) in Cell::all().flat_map(|cell| [(puzzle, cell), (solution, cell)]) {
            for value in 0..=9 {
                changed.set(cell, Digit::new(value));
                let expected = match solver.solve(&changed) {
                    Outcome::Unique(_) => None,
                    Outcome::Unsolvable => Some(NotUnique::Unsolvable),
                    Outcome::Multiple(_) => Some(NotUnique::Multiple),
                };
                assert_eq!(solver.rate_up_to(&changed, rating("2.0")).err(), expected, "{changed}");
                assert_eq!(solver.explain(&changed).err(), expected, "{changed}");
                errors.insert(expected);
            }
        }
    }
    assert_eq!(errors.len(), 3);
    assert_eq!(solver.rate(&Grid::EMPTY), Err(NotUnique::Multiple));
    assert_eq!(solver.rate(&Candidates::EMPTY), Err(NotUnique::Unsolvable));
}

#[test]
fn progress_never_goes_back_and_any_report_can_cancel() {
    let (solver, puzzle) = (Solver::new(), grid(ESCARGOT));
    let mut reports = Vec::new();
    let result = solver.rate_with(&puzzle, Rating::MAX, |progress| {
        reports.push(progress);
        if reports.len() < 200 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!((result, reports.len()), (Err(Cancelled), 200));
    assert!(reports.is_sorted_by_key(|progress| (Reverse(progress.candidates), progress.rating)));
}

#[test]
fn a_cancelled_explanation_goes_on_where_it_stopped() {
    let (puzzle, _) = rated().last().unwrap();
    let mut path = Solver::new().explain(&puzzle).unwrap();
    let mut cancelled = 0;
    for (index, expected) in path.clone().enumerate() {
        let mut reports = 0;
        let attempt = path.next_with(|_| {
            reports += 1;
            if reports > index % 4 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        cancelled += usize::from(attempt.is_err());
        assert_eq!(attempt.unwrap_or_else(|_| path.next()), Some(expected));
    }
    assert!(cancelled > 3);
}
