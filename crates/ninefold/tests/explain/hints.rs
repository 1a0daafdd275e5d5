use ninefold::{
    Candidates, Cell, CellSet, DigitSet, Grid, Hint, NotUnique, Position, Solver, Step, Technique,
};

use crate::rated;

fn steps(position: &Position) -> Vec<Step> {
    match Solver::new().hint(position) {
        Ok(Hint::Steps(steps)) => steps,
        other => panic!("expected steps, found {other:?}"),
    }
}

#[test]
fn following_hints_solves_a_puzzle_with_no_pencil_marks() {
    for (puzzle, _) in rated().step_by(12) {
        let mut position = Position::from(puzzle);
        for _ in !puzzle.filled() {
            let steps = steps(&position);
            let (last, before) = steps.split_last().unwrap();
            assert!(before.iter().all(|step| step.placement.is_none()));
            let placed = last.placement.unwrap();
            position.entries.set(placed.cell, placed.digit);
        }
        assert!(position.grid().solves(&puzzle));
        assert_eq!(Solver::new().hint(&position), Ok(Hint::Solved));
    }
}

#[test]
fn a_hint_does_not_repeat_the_eliminations_in_the_marks() {
    for (puzzle, _) in rated().step_by(12) {
        for step in Solver::new().explain(&puzzle).unwrap() {
            let mut position = Position::from(puzzle);
            (position.entries, position.marks) = (step.grid, Some(step.marks));
            assert_eq!(steps(&position)[0], step);
        }
    }
}

#[test]
fn marks_that_are_missing_or_stale_change_nothing() {
    let (puzzle, _) = rated().nth(100).unwrap();
    let mut position = Position::from(puzzle);
    let expected = steps(&position);
    for marks in [Candidates::EMPTY, Candidates::ALL] {
        position.marks = Some(marks);
        assert_eq!(steps(&position), expected);
    }
}

#[test]
fn a_cell_marked_down_to_one_digit_is_still_to_be_filled() {
    let (puzzle, _) = rated().next().unwrap();
    let mut position = Position::from(puzzle);
    position.marks = Some(Candidates::from(&ninefold::solve(&puzzle).unique().unwrap()));
    assert!(steps(&position)[0].technique <= Technique::HiddenSingle);
}

#[test]
fn a_mistake_is_pointed_out_and_not_built_on() {
    let (puzzle, _) = rated().next().unwrap();
    let solution = ninefold::solve(&puzzle).unique().unwrap();
    let wrong = |cell: Cell| !DigitSet::from(solution.get(cell).unwrap());
    let blanks: Vec<Cell> = (!puzzle.filled()).iter().collect();
    let mut position = Position::from(puzzle);
    position.entries.set(blanks[0], wrong(blanks[0]).first());
    position.marks.insert(Candidates::EMPTY)[blanks[1]] = wrong(blanks[1]);
    let Ok(Hint::Mistakes(mistakes)) = Solver::new().hint(&position) else { panic!() };
    assert_eq!((mistakes.entries, mistakes.marks), (CellSet::from(blanks[0]), blanks[1].into()));
}

#[test]
fn entries_do_not_make_up_for_givens_with_several_solutions() {
    let mut position = Position::from(Grid::EMPTY);
    position.entries = rated().next().unwrap().0;
    assert_eq!(Solver::new().hint(&position), Err(NotUnique::Multiple));
}

#[test]
fn a_sukaku_gets_the_hints_of_the_grid_that_it_spells() {
    let (puzzle, _) = rated().nth(100).unwrap();
    let hint = Solver::new().hint_sukaku(&Candidates::from(&puzzle), &Position::default());
    assert_eq!(hint, Ok(Hint::Steps(steps(&puzzle.into()))));
}

#[test]
fn in_a_sukaku_marks_place_nothing_and_entries_must_keep_to_the_clues() {
    let solution = ninefold::solve(&rated().next().unwrap().0).unique().unwrap();
    let (truth, cell) = (Candidates::from(&solution), Cell::at(4, 4).unwrap());
    let mut others = (!truth[cell]).iter();
    let mut clues = truth;
    clues[cell].insert(others.next().unwrap());

    let mut position = Position::default();
    position.marks = Some(truth);
    let Ok(Hint::Steps(steps)) = Solver::new().hint_sukaku(&clues, &position) else { panic!() };
    assert_eq!(steps[0].placement.unwrap().cell, cell);

    position.entries.set(cell, others.next());
    let Ok(Hint::Mistakes(mistakes)) = Solver::new().hint_sukaku(&clues, &position) else {
        panic!()
    };
    assert_eq!((mistakes.entries, mistakes.marks), (cell.into(), CellSet::EMPTY));
}
