//! No board stalls the engine, through any entry point. These tests bound work, not time.

use ninefold::{Candidates, Cell, Digit, Grid, Outcome, Solver, Stats};

use crate::{
    boards::Boards,
    cases::{TRAPS, cases},
    hunter::{FAMILIES, hunt},
    solvers,
};

/// Plain guessing needs millions on some of these boards.
const MOST_WORK: u64 = 30_000;

fn assert_quick<R>(solver: &Solver, boards: u64, call: impl FnOnce(&Solver) -> R) -> R {
    let (result, Stats { guesses, conflicts, .. }) = solver.measure(call);
    assert!(guesses + conflicts < boards * MOST_WORK, "{guesses} guesses, {conflicts} conflicts");
    result
}

#[test]
fn hunted_boards_take_bounded_work() {
    for family in FAMILIES {
        hunt(family, 1, 400, |board, work| {
            assert!(work < MOST_WORK, "{family:?} {work} {board:?}")
        });
    }
}

#[test]
fn traps_are_quick_through_every_entry_point() {
    let solver = Solver::new();
    let (traps, outcomes) = cases(TRAPS);
    for (trap, outcome) in traps.iter().zip(outcomes) {
        let wanted = if outcome == Outcome::Unsolvable { 0 } else { 50 };
        assert_eq!(assert_quick(&solver, 1, |it| it.solve(&Candidates::from(trap))), outcome);
        assert_eq!(assert_quick(&solver, 1, |it| it.solve_any(trap)).is_some(), wanted > 0);
        assert_eq!(assert_quick(&solver, 1, |it| it.count(trap, 50)), wanted);
        assert_eq!(assert_quick(&solver.with_threads(2), 1, |it| it.count(trap, 50)), wanted);
        assert_eq!(
            assert_quick(&solver, 1, |it| it.solutions(trap).take(50).count()) as u64,
            wanted
        );
    }
}

/// Deduction does not see two 9s in a box, so those rest on the search.
#[test]
fn a_lone_clash_is_unsolvable_whatever_its_digit_and_house() {
    let clash = |digit: Digit, other| {
        let mut grid = Grid::EMPTY;
        [0, other].into_iter().for_each(|cell| grid.set(Cell::new(cell).unwrap(), digit));
        grid
    };
    let boards: Vec<Grid> =
        Digit::all().flat_map(|digit| [1, 8, 10, 72].map(|other| clash(digit, other))).collect();
    for solver in solvers() {
        assert_eq!(
            assert_quick(&solver, 2, |it| it.solve_many(&boards)),
            [Outcome::Unsolvable; 36]
        );
        for board in &boards {
            assert_eq!(assert_quick(&solver, 1, |it| it.count(board, u64::MAX)), 0, "{board}");
        }
    }
}

#[test]
fn the_traps_do_reach_the_fallback() {
    let (_, stats) = Solver::new().measure(|solver| solver.solve_many(&cases(TRAPS).0));
    assert!(stats.fallbacks >= 10, "{stats:?}");
}

#[test]
fn traps_in_the_middle_of_a_batch_harm_no_other_puzzle() {
    let mut random = Boards::new(2);
    let (traps, outcomes) = cases(TRAPS);
    let (mut batch, mut expected) = (Vec::<Grid>::new(), Vec::new());
    for (trap, outcome) in traps.into_iter().zip(outcomes).step_by(4) {
        for _ in 0..random.below(12) {
            batch.push(random.solvable(34));
            expected.push(ninefold::solve(batch.last().unwrap()));
        }
        batch.push(trap);
        expected.push(outcome);
    }
    for solver in solvers() {
        assert_eq!(assert_quick(&solver, 48, |it| it.solve_many(&batch)), expected);
    }
}
