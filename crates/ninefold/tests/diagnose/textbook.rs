use std::{cell::LazyCell, ops::ControlFlow};

use ninefold::{
    Outcome,
    textbook::{Backtracker, Event, Method, Work, guesses},
};

use super::*;

const METHODS: [Method; 3] = [Method::Scan, Method::Tables, Method::Fewest];

#[test]
fn solves_the_classic_puzzle_and_proves_it_unique() {
    for method in METHODS {
        assert_eq!(
            Backtracker::new(method).solve(&grid(PUZZLE)),
            Ok(Outcome::Unique(grid(SOLUTION)))
        );
        assert_eq!(
            Backtracker::new(method).solve(&grid(SOLUTION)),
            Ok(Outcome::Unique(grid(SOLUTION)))
        );
    }
}

#[test]
fn finds_the_least_solution_that_a_sat_solver_found() {
    for line in include_str!("../data/multiple.txt").lines() {
        let (board, least) = (grid(&line[..81]), grid(&line[82..163]));
        for method in [Method::Tables, Method::Fewest] {
            assert_eq!(Backtracker::new(method).solve(&board), Ok(Outcome::Multiple(least)));
        }
    }
}

#[test]
fn turns_down_a_hopeless_board_without_a_try() {
    let mut no_candidate = Candidates::ALL;
    no_candidate[cell(9, 9)] = DigitSet::EMPTY;
    let clash = grid(&format!("{}11", ".".repeat(79)));
    let full_clash = with(grid(SOLUTION), cell(1, 1), Digit::new(3));
    for board in [no_candidate, Candidates::from(&clash), Candidates::from(&full_clash)] {
        for method in METHODS {
            let mut backtracker = Backtracker::new(method).with_try_limit(0);
            assert_eq!(backtracker.solve(&board), Ok(Outcome::Unsolvable));
            assert_eq!(backtracker.trace(&board).next(), None);
        }
    }
}

#[test]
fn the_try_limit_is_exact_and_applies_to_each_search() {
    let puzzle = grid(PUZZLE);
    let mut enough = Backtracker::new(Method::Tables).with_try_limit(37_652);
    for _ in 0..2 {
        assert_eq!(enough.solve_any(&puzzle), Ok(Some(grid(SOLUTION))));
    }
    assert_eq!(enough.work().tries, 2 * 37_652);

    let mut too_few = Backtracker::new(Method::Tables).with_try_limit(37_651);
    assert_eq!(too_few.solve_any(&puzzle).unwrap_err().to_string(), "gave up after 37651 tries");
    let mut trace = too_few.trace(&puzzle);
    assert_eq!(trace.by_ref().last(), Some(Event::OutOfTries));
    assert_eq!(trace.work(), too_few.work());
}

#[test]
fn the_try_limit_covers_the_search_for_the_least_solution() {
    let mut free = Backtracker::new(Method::Fewest);
    assert_eq!(free.solve(&Grid::EMPTY), Ok(ninefold::solve(&Grid::EMPTY)));
    let tries = free.work().tries;
    let within = |limit| Backtracker::new(Method::Fewest).with_try_limit(limit).solve(&Grid::EMPTY);
    assert!(within(tries).is_ok());
    assert_eq!(within(tries - 1).unwrap_err().limit, tries - 1);
}

#[test]
fn counts_up_to_the_limit() {
    for limit in [0, 1, 2, 500] {
        assert_eq!(Backtracker::new(Method::Scan).count(&Grid::EMPTY, limit), Ok(limit));
    }
}

/// Plays the events on a board of its own, checking each, and returns what they add up to.
fn replay(marks: &Candidates, method: Method) -> (Vec<Grid>, Work) {
    let (mut board, mut solutions, mut work) = (marks.singles(), Vec::new(), Work::default());
    let mut trace = Backtracker::new(method).trace(marks);
    while let Some(event) = trace.next() {
        let allowed = LazyCell::new(move || Candidates::allowed_by(&board));
        let candidates = |cell: Cell| (allowed[cell] & marks[cell]).len();
        match event {
            Event::Try { cell, digit, blocker } => {
                work.tries += 1;
                assert!(marks[cell].contains(digit));
                let rank =
                    |&it: &Cell| (if method == Method::Fewest { candidates(it) } else { 0 }, it);
                assert_eq!((!board.filled()).iter().min_by_key(rank), Some(cell));
                let holders: Vec<_> =
                    cell.peers().iter().filter(|&peer| board.get(peer) == Some(digit)).collect();
                assert!(blocker.map_or(holders.is_empty(), |blocker| holders.contains(&blocker)));
            }
            Event::Place { cell, digit } => {
                work.placements += 1;
                work.guesses += u64::from(method != Method::Fewest || candidates(cell) > 1);
                board.set(cell, digit);
            }
            Event::Undo { cell, digit } => {
                work.undos += 1;
                assert_eq!(board.get(cell), Some(digit));
                board.set(cell, None);
            }
            Event::Solved => solutions.push(board),
            _ => panic!("unexpected {event:?}"),
        }
        assert_eq!((trace.grid(), trace.work()), (board, work));
        assert_eq!(trace.depth() as u64, work.placements - work.undos);
    }
    assert_eq!((board, trace.next()), (marks.singles(), None));
    (solutions, work)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_trace_is_the_recursive_search(marks in any_marks()) {
        let (mut solutions, mut backtracker) = (Vec::new(), Backtracker::new(Method::Tables));
        backtracker.for_each_solution(&marks, |&solution| {
            solutions.push(solution);
            ControlFlow::Continue(())
        })?;
        prop_assert!(solutions.is_sorted() && solutions.iter().all(|s| s.solves(&marks.singles())));
        for method in [Method::Scan, Method::Tables] {
            prop_assert_eq!(replay(&marks, method), (solutions.clone(), backtracker.work()));
        }
        let (mut fewest, (mut found, work)) =
            (Backtracker::new(Method::Fewest), replay(&marks, Method::Fewest));
        fewest.count(&marks, u64::MAX)?;
        found.sort();
        prop_assert_eq!((found, work), (solutions, fewest.work()));
    }

    #[test]
    fn guesses_are_those_of_the_search_up_to_the_limit(marks in any_marks(), limit in 0..6u64) {
        let mut fewest = Backtracker::new(Method::Fewest);
        fewest.solve(&marks)?;
        let to_first = fewest.work().guesses - fewest.later_guesses();
        prop_assert_eq!(guesses(&marks, u64::MAX), to_first);
        prop_assert_eq!(guesses(&marks, limit), to_first.min(limit));
    }

    #[test]
    fn agrees_with_the_engine(marks in any_marks()) {
        for method in METHODS {
            prop_assert_eq!(Backtracker::new(method).solve(&marks)?, ninefold::solve(&marks));
            prop_assert_eq!(Backtracker::new(method).count(&marks, 50)?, ninefold::count(&marks, 50));
        }
    }
}
