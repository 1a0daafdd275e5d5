//! Large counts: limits, threads and cancelling.

use std::ops::ControlFlow::{Break, Continue};

use ninefold::{
    Cancelled, Candidates, Grid, Solver,
    textbook::{Backtracker, Method},
};

use crate::{boards::Boards, solvers};

/// Enough solutions for several rounds on several threads.
const MANY: &str =
    "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7...............";

#[test]
fn a_large_count_is_exact_on_any_number_of_threads() {
    let board: Grid = MANY.parse().unwrap();
    let expected = Backtracker::new(Method::Tables).count(&board, u64::MAX).unwrap();
    assert!(expected > 200_000, "{expected}");
    for (solver, threads) in solvers().zip([3, 1, 2].into_iter().cycle()) {
        let solver = solver.with_threads(threads);
        assert_eq!(solver.count(&board, u64::MAX), expected, "{solver:?}");
        assert_eq!(solver.count(&board, expected - 1), expected - 1, "{solver:?}");
    }
}

#[test]
fn counts_stop_exactly_at_the_limit() {
    for solver in [Solver::new(), Solver::new().with_threads(2)] {
        for limit in [0, 1, 2, 63, 1000, 70_000] {
            assert_eq!(solver.count(&Grid::EMPTY, limit), limit);
            assert_eq!(
                solver.count_many(&[Grid::EMPTY; 13], limit.min(1000)),
                [limit.min(1000); 13]
            );
        }
    }
}

#[test]
fn an_endless_count_reports_progress_and_can_be_cancelled() {
    for threads in [1, 3] {
        let mut reports = Vec::new();
        let stop_at_three = |found| {
            reports.push(found);
            if reports.len() == 3 { Break(()) } else { Continue(()) }
        };
        let solver = Solver::new().with_threads(threads);
        assert_eq!(solver.count_with(&Grid::EMPTY, u64::MAX, stop_at_three), Err(Cancelled));
        assert!(reports.len() == 3 && reports.is_sorted_by(|a, b| a < b), "{reports:?}");
    }
}

/// Pencil marks from two solutions have twins at the root, some with several independent choices.
#[test]
fn solutions_that_come_in_twins_are_all_counted() {
    let mut random = Boards::new(1);
    let mut board = |index: usize| {
        let grid = random.solvable(28);
        let two: Vec<_> = ninefold::solutions(&grid)
            .take(2 + 9 * index)
            .map(|it| Candidates::from(&it))
            .collect();
        let either = Candidates::from_fn(|cell| two[0][cell] | two[two.len() - 1][cell]);
        [Candidates::from(&grid), either]
    };
    let boards: Vec<Candidates> = (0..30).flat_map(&mut board).collect();
    let count = |board| Backtracker::new(Method::Tables).count(board, u64::MAX).unwrap();
    let expected: Vec<u64> = boards.iter().map(count).collect();
    for solver in solvers() {
        assert_eq!(solver.count_many(&boards, u64::MAX), expected, "{solver:?}");
        assert!(boards.iter().map(|board| solver.count(board, u64::MAX)).eq(expected.clone()));
        assert!(solver.count_many(&boards, 3).into_iter().eq(expected.iter().map(|&n| n.min(3))));
    }
}
