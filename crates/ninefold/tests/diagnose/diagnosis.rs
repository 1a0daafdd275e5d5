//! Each finding is checked against its definition, worked out the slow way by the textbook solver.

use std::{collections::HashSet, iter, mem, ops::ControlFlow};

use ninefold::{
    Diagnosis, InstructionSet, Solver,
    textbook::{Backtracker, Method},
};

use super::*;

const LIMIT: u64 = 6;

fn count(marks: &Candidates, limit: u64) -> u64 {
    Backtracker::new(Method::Tables).count(marks, limit).unwrap()
}

fn marked(mut marks: Candidates, cell: Cell, digit: Option<Digit>) -> Candidates {
    marks[cell] = digit.map_or(DigitSet::ALL, DigitSet::from);
    marks
}

fn fixes(diagnosis: &Diagnosis) -> Vec<(Cell, Option<Digit>)> {
    diagnosis.fixes().iter().map(|fix| (fix.cell, fix.digit)).collect()
}

fn check_against_definitions(marks: Candidates, diagnosis: &Diagnosis) {
    let clue_cells: CellSet = Cell::all().filter(|&cell| marks[cell] != DigitSet::ALL).collect();
    let leaving = |wanted: fn(u64) -> bool| -> CellSet {
        clue_cells.iter().filter(|&cell| wanted(count(&marked(marks, cell, None), 2))).collect()
    };
    let unique_changes = |cells: CellSet| -> Vec<_> {
        let values = || iter::once(None).chain(Digit::all().map(Some));
        let changes = cells.iter().flat_map(|cell| values().map(move |digit| (cell, digit)));
        changes.filter(|&(cell, digit)| count(&marked(marks, cell, digit), 2) == 1).collect()
    };
    let mut all = Vec::new();
    let keep = |solution: &Grid| {
        all.push(*solution);
        ControlFlow::Continue(())
    };
    Backtracker::new(Method::Tables).for_each_solution(&marks, keep).unwrap();

    match *diagnosis {
        Diagnosis::Unique { clues, redundant, .. } => {
            assert_eq!((all.len(), clues), (1, clue_cells.len()));
            assert_eq!(redundant, leaving(|count| count == 1).first());
        }
        Diagnosis::Multiple { solutions, limit_reached, undecided, .. } => {
            assert!(all.len() > 1);
            assert_eq!(
                (solutions, limit_reached),
                (LIMIT.min(all.len() as u64), all.len() as u64 >= LIMIT)
            );
            let differs =
                |&cell: &Cell| all.iter().any(|other| other.get(cell) != all[0].get(cell));
            assert_eq!(undecided, Cell::all().filter(differs).collect());
            let pairs =
                Cell::all().flat_map(|cell| Digit::all().map(move |digit| (cell, Some(digit))));
            let once = pairs
                .filter(|&(cell, digit)| all.iter().filter(|s| s.get(cell) == digit).count() == 1);
            assert_eq!(fixes(diagnosis), once.collect::<Vec<_>>());
        }
        Diagnosis::Unsolvable { suspects, .. } | Diagnosis::Conflict { suspects, .. } => {
            assert_eq!(all, []);
            assert_eq!(
                matches!(diagnosis, Diagnosis::Conflict { .. }),
                marks.singles().has_clash()
            );
            assert_eq!(suspects, leaving(|count| count > 0));
            assert_eq!(fixes(diagnosis), unique_changes(clue_cells));
        }
    }
    check_incompatible(&marks, diagnosis);
}

/// These sets are too sparse for the textbook solver, but a solution is easy to verify.
fn check_incompatible(marks: &Candidates, diagnosis: &Diagnosis) {
    let Diagnosis::Unsolvable { suspects, incompatible, .. } = *diagnosis else { return };
    assert_ne!(suspects.is_empty(), incompatible.is_empty());
    let alone =
        Candidates::from_fn(
            |cell| if incompatible.contains(cell) { marks[cell] } else { DigitSet::ALL },
        );
    assert_eq!(ninefold::count(&alone, 1) == 0, !incompatible.is_empty());
    for cell in incompatible {
        let rest = marked(alone, cell, None);
        assert!(Solver::new().solve_any(&rest).unwrap().solves(&rest.singles()));
    }
}

/// A minimal puzzle, by clearing cells in this order for as long as the solution stays unique.
fn dig(solution: Grid, order: &[Cell]) -> Grid {
    order.iter().fold(solution, |puzzle, &cell| {
        let fewer = with(puzzle, cell, None);
        if ninefold::count(&fewer, 2) == 1 { fewer } else { puzzle }
    })
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn findings_on_grids_match_their_definitions(board in any_board()) {
        check_against_definitions(Candidates::from(&board), &Solver::new().diagnose(&board, LIMIT));
    }

    #[test]
    fn findings_on_pencil_marks_match_their_definitions(marks in any_marks()) {
        check_against_definitions(marks, &Solver::new().diagnose(&marks, LIMIT));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_fatal_typo_is_named_with_its_fix(solution in any_solution(), order in any_order(), tried in 50..=81usize) {
        let puzzle = dig(solution, &order[..tried]);
        for (cell, right) in puzzle.digits() {
            for typo in Digit::all().map(|digit| with(puzzle, cell, digit)) {
                let diagnosis = Solver::new().diagnose(&typo, 2);
                match &diagnosis {
                    Diagnosis::Unique { .. } | Diagnosis::Multiple { .. } => continue,
                    Diagnosis::Unsolvable { suspects, .. } => prop_assert!(suspects.contains(cell)),
                    Diagnosis::Conflict { suspects, clashes, .. } => {
                        prop_assert!(suspects.contains(cell));
                        prop_assert!(clashes.iter().all(|clash| clash.cells.contains(cell)));
                    }
                }
                prop_assert!(fixes(&diagnosis).contains(&(cell, Some(right))));
            }
        }
    }

    #[test]
    fn a_dropped_clue_is_among_the_fixes(solution in any_solution(), order in any_order()) {
        let puzzle = dig(solution, &order);
        let is_minimal = matches!(Solver::new().diagnose(&puzzle, 2), Diagnosis::Unique { redundant: None, .. });
        prop_assert!(is_minimal);
        for (cell, digit) in puzzle.digits() {
            let diagnosis = Solver::new().diagnose(&with(puzzle, cell, None), 2);
            prop_assert!(fixes(&diagnosis).contains(&(cell, Some(digit))));
        }
    }
}

proptest! {
    #![proptest_config(seeded(1))]

    #[test]
    fn a_batch_on_any_instruction_set_is_like_single_calls(boards in prop::collection::vec(any_board(), 300)) {
        let singly: Vec<_> = boards.iter().map(|board| Solver::new().diagnose(board, LIMIT)).collect();
        prop_assert_eq!(singly.iter().map(mem::discriminant).collect::<HashSet<_>>().len(), 4);
        for set in InstructionSet::available() {
            let solver = Solver::new().with_instruction_set(set)?.with_threads(3);
            prop_assert_eq!(&solver.diagnose_many(&boards, LIMIT), &singly);
        }
    }
}

#[test]
fn a_seventeen_clue_puzzle_can_be_restored() {
    let puzzle =
        grid(".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6...");
    for slip in [None, Digit::new(2)] {
        let diagnosis = Solver::new().diagnose(&with(puzzle, cell(2, 1), slip), 2);
        assert!(fixes(&diagnosis).contains(&(cell(2, 1), Digit::new(4))));
    }
}

#[test]
fn the_empty_board_is_undecided_everywhere() {
    let diagnosis = Solver::new().diagnose(&Grid::EMPTY, 0);
    assert!(matches!(
        diagnosis,
        Diagnosis::Multiple { solutions: 2, limit_reached: true, undecided: CellSet::ALL, .. }
    ));
    assert_eq!(diagnosis.fixes(), []);
}

#[test]
fn a_cell_without_candidates_is_blamed() {
    let mut marks = Candidates::from(&grid(PUZZLE));
    marks[cell(1, 3)] = DigitSet::EMPTY;
    check_against_definitions(marks, &Solver::new().diagnose(&marks, LIMIT));
    marks[cell(1, 4)] = DigitSet::EMPTY;
    let Diagnosis::Unsolvable { incompatible, .. } = Solver::new().diagnose(&marks, LIMIT) else {
        panic!()
    };
    assert_eq!(incompatible, cell(1, 4).into());
}

#[test]
fn clashes_give_every_house_digit_and_cell() {
    let board = grid(&format!("77..7....{}7{}", ".".repeat(27), ".".repeat(44)));
    let clashes =
        board.clashes().into_iter().map(|c| format!("{} {} {:?}", c.digit, c.house, c.cells));
    assert_eq!(
        clashes.collect::<Vec<_>>(),
        ["7 row 1 {r1c1, r1c2, r1c5}", "7 column 1 {r1c1, r5c1}", "7 box 1 {r1c1, r1c2}"]
    );
    assert_eq!(grid(SOLUTION).clashes(), []);
}

#[test]
fn boards_that_stall_other_solvers_are_diagnosed() {
    for line in
        [include_str!("../data/traps.txt"), include_str!("../data/reported.txt")].concat().lines()
    {
        let board = grid(&line[..81]);
        let diagnosis = Solver::new().diagnose(&board, 1000);
        match diagnosis {
            Diagnosis::Unique { .. } => assert_eq!(line.len(), 163),
            Diagnosis::Multiple { .. } => assert!(line.ends_with("multiple")),
            _ => assert!(line.ends_with("unsolvable")),
        }
        check_incompatible(&Candidates::from(&board), &diagnosis);
    }
}
