use ninefold::Solver;

use crate::{rated, rating};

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
        let below = ninefold::Rating::from_tenths(at.tenths() - 1);
        assert_eq!(solver.rate_up_to(&puzzle, below), Ok(None));
    }
}
