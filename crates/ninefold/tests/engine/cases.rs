//! Boards that hung or fooled other solvers, with MiniSat's answers.

use ninefold::{Grid, Outcome};

use crate::solvers;

pub const TRAPS: &str = include_str!("../data/traps.txt");
const REPORTED: &str = include_str!("../data/reported.txt");
const MULTIPLE: &str = include_str!("../data/multiple.txt");

pub fn cases(file: &str) -> (Vec<Grid>, Vec<Outcome>) {
    let case = |line: &str| {
        let words: Vec<&str> = line.split(' ').collect();
        let outcome = match words[1..] {
            ["unsolvable"] => Outcome::Unsolvable,
            [solution] => Outcome::Unique(solution.parse().unwrap()),
            [least, "multiple"] => Outcome::Multiple(least.parse().unwrap()),
            _ => panic!("not a case: {line}"),
        };
        (words[0].parse::<Grid>().unwrap(), outcome)
    };
    file.lines().map(case).unzip()
}

#[test]
fn recorded_answers_match_one_by_one_and_in_a_batch() {
    for (boards, expected) in [TRAPS, REPORTED, MULTIPLE].map(cases) {
        assert!(!boards.is_empty());
        for solver in solvers() {
            assert_eq!(solver.solve_many(&boards), expected, "{solver:?}");
            for (board, expected) in boards.iter().zip(&expected) {
                assert_eq!(solver.solve(board), *expected, "{board} {solver:?}");
            }
        }
    }
}
