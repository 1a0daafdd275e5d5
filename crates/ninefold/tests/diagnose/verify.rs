use ninefold::{
    Answer, Outcome, Solver, Verdict,
    variant::{
        Coord, Shape, Variant,
        rules::{Cage, Negative, Relation},
    },
};

use super::*;

/// `SOLUTION` without a rectangle of 1s and 3s, which can go either way round.
const TWO_WAYS: &str =
    "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179";

fn wrong(cells: &[(usize, usize)]) -> Verdict {
    Verdict::Wrong(cells.iter().map(|&(row, column)| cell(row, column)).collect())
}

#[test]
fn a_unique_puzzle_names_the_cells_that_differ() {
    let verify = |answer| Solver::new().verify(&grid(PUZZLE), answer);
    assert_eq!(verify(grid(SOLUTION)), Verdict::Right);
    assert_eq!(verify(with(grid(SOLUTION), cell(9, 9), None)), wrong(&[(9, 9)]));
    assert_eq!(verify(with(grid(SOLUTION), cell(1, 1), Digit::new(3))), wrong(&[(1, 1)]));
    assert_eq!(verify(grid(PUZZLE)), Verdict::Wrong(!grid(PUZZLE).filled()));
    assert_eq!(verify(Grid::EMPTY), Verdict::Wrong(CellSet::ALL));
}

#[test]
fn an_ambiguous_puzzle_takes_any_solution_and_names_what_breaks_the_rules() {
    let (solver, puzzle) = (Solver::new(), grid(TWO_WAYS));
    assert!(solver.solutions(&puzzle).all(|it| solver.verify(&puzzle, it) == Verdict::Right));
    assert_eq!(solver.verify(&puzzle, puzzle), wrong(&[(4, 6), (4, 9), (5, 6), (5, 9)]));
    let mixed = with(grid(SOLUTION), cell(4, 6), Digit::new(3));
    assert_eq!(solver.verify(&puzzle, mixed), wrong(&[(4, 6), (4, 9), (5, 6)]));
}

#[test]
fn only_saying_so_is_right_for_a_puzzle_with_no_solution() {
    let (solver, puzzle) = (Solver::new(), with(grid(PUZZLE), cell(1, 3), Digit::new(1)));
    let answers = [Answer::Unsolvable, grid(SOLUTION).into(), Answer::Missing, Answer::Unreadable];
    assert_eq!(
        solver.verify_many(&[puzzle; 4], &answers),
        [Verdict::Right, wrong(&[(1, 3)]), Verdict::Missing, Verdict::Unreadable]
    );
    assert_eq!(solver.verify(&grid(TWO_WAYS), Answer::Unsolvable), wrong(&[]));
}

#[test]
fn rows_columns_and_boxes_are_each_tested() {
    let values = |value: fn(usize, usize) -> usize| {
        Grid::from_values(std::array::from_fn(|it| (value(it / 9, it % 9) % 9) as u8 + 1)).unwrap()
    };
    let bad_boxes = values(|row, column| row + column);
    let bad_columns = values(|row, column| 3 * row + column);
    let bad_rows = values(|row, column| row + 3 * column);
    for answer in [bad_boxes, bad_columns, bad_rows] {
        assert_eq!(Solver::new().verify(&Grid::EMPTY, answer).name(), "wrong", "{answer}");
    }
}

#[test]
fn a_broken_rule_names_its_cells() {
    let digits = vec![1, 2, 3, 4, 4, 3, 2, 1, 2, 1, 4, 3, 3, 4, 1, 2];
    let verify = |puzzle: &Variant, digits: &[u8]| {
        Solver::new().verify_variant(puzzle, &Answer::Grid(digits.to_vec()))
    };
    let (mut killer, top) = (Variant::new(Shape::new(4).unwrap()), |column| Coord::new(0, column));
    let mut apart = killer.clone();
    assert_eq!(verify(&killer, &digits), Verdict::Right);
    assert_eq!(verify(&killer, &digits[1..]), Verdict::Unreadable);
    assert_eq!(verify(&killer, &[5; 16]), Verdict::Unreadable);

    killer.add(Cage { cells: vec![top(0), top(1)], sum: Some(7) }).unwrap();
    assert_eq!(verify(&killer, &digits), Verdict::Wrong(vec![top(0), top(1)]));
    apart.add(Negative { relation: Relation::Difference(3), except: Vec::new() }).unwrap();
    let ones_and_fours = [(0, 0), (0, 3), (1, 0), (1, 3), (2, 1), (2, 2), (3, 1), (3, 2)];
    let cells = ones_and_fours.map(|(row, column)| Coord::new(row, column));
    assert_eq!(verify(&apart, &digits), Verdict::Wrong(cells.into()));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_way_to_ask_agrees_with_the_rules(
        cases in prop::collection::vec((any_marks(), 0..162usize, 0..10u8), 1..20),
    ) {
        let (solver, mut puzzles, mut answers) = (Solver::new(), Vec::new(), Vec::new());
        for (marks, index, value) in cases {
            let near = solver.solve_any(&marks).unwrap_or(marks.singles());
            answers.push(Cell::new(index).map_or(near, |cell| with(near, cell, Digit::new(value))));
            puzzles.push(marks);
        }
        let verdicts = solver.verify_many(&puzzles, &answers);
        for ((marks, answer), verdict) in puzzles.iter().zip(answers).zip(verdicts) {
            let keeps = answer.digits().all(|(cell, digit)| marks[cell].contains(digit));
            prop_assert_eq!(verdict == Verdict::Right, keeps && answer.solves(&Grid::EMPTY));
            prop_assert_eq!(solver.verify(marks, answer), verdict);
            let general = solver.verify_variant(&marks.into(), &answer.values().to_vec().into());
            if let Verdict::Wrong(cells) = verdict {
                prop_assert!(!cells.is_empty());
                prop_assert!(cells.len() == 1 || !matches!(solver.solve(marks), Outcome::Unique(_)));
                prop_assert_eq!(general, Verdict::Wrong(cells.iter().map(Coord::from).collect()));
            } else {
                prop_assert_eq!(general, Verdict::Right);
            }
        }
    }
}
