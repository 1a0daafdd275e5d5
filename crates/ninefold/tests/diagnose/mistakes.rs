use ninefold::{Hint, House, Marking, Mistakes, Position, Recipe, Solver};

use super::*;

fn mistakes(position: &Position) -> Mistakes {
    Solver::new().mistakes(position).unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn mistakes_are_what_differs_from_the_solution(
        entries in prop::collection::vec(prop_oneof![4 => Just(0), 1 => 1..=9u8], 81),
        marks in prop::collection::vec(prop_oneof![Just(0), 0..512u16], 81),
    ) {
        let (solution, mut position) = (grid(SOLUTION), Position::from(grid(PUZZLE)));
        let marks = Candidates::from_fn(|cell| DigitSet::from_bits(marks[cell.index()]));
        position.entries = Grid::from_values(entries.try_into().unwrap())?;
        (position.marks, position.marking) = (Some(marks), Marking::Full);

        let mut expected = Mistakes::default();
        for (cell, right) in only(solution, !position.givens.filled()).digits() {
            match position.entries.get(cell) {
                Some(entry) if entry != right => expected.entries.insert(cell),
                None if !marks[cell].is_empty() && !marks[cell].contains(right) => expected.marks.insert(cell),
                _ => {}
            }
        }
        prop_assert_eq!(mistakes(&position), expected);
    }
}

#[test]
fn a_finished_game_has_none() {
    let mut position = Position::from(grid(PUZZLE));
    position.entries = grid(SOLUTION);
    assert!(mistakes(&position).is_empty());
}

#[test]
fn unsolvable_givens_leave_nothing_to_check_against() {
    assert_eq!(Solver::new().mistakes(&grid(&PUZZLE.replacen('3', "1", 1)).into()), None);
}

#[test]
fn with_several_solutions_any_of_them_will_do() {
    // These four cells hold 1 3 over 3 1, or 3 1 over 1 3.
    let rectangle = [cell(4, 6), cell(4, 9), cell(5, 6), cell(5, 9)];
    let play = |values: [u8; 4]| {
        let mut position = Position::from(only(grid(SOLUTION), !CellSet::from_iter(rectangle)));
        rectangle
            .into_iter()
            .zip(values)
            .for_each(|(cell, value)| position.entries.set(cell, Digit::new(value)));
        mistakes(&position)
    };
    assert!(play([1, 3, 3, 1]).is_empty() && play([3, 1, 1, 3]).is_empty());
    let found = play([1, 9, 0, 3]);
    assert_eq!(found.entries, rectangle[1].into());
    assert_eq!(found.incompatible, CellSet::from_iter([rectangle[0], rectangle[3]]));
}

/// Every fifth position on the way through some puzzles, with its full candidates and its solution.
fn games() -> Vec<(Position, Candidates, Grid)> {
    let (solver, mut games) = (Solver::new(), Vec::new());
    for made in solver.generate(&Recipe::new(16), 0..30).unwrap().map(Result::unwrap) {
        for step in solver.explain(&made.puzzle).unwrap().step_by(5) {
            let mut position = Position::from(made.puzzle);
            position.entries = step.grid;
            games.push((position, step.marks, made.solution));
        }
    }
    games
}

/// Marks each digit in each of these houses where it has so many places.
fn marks_by_house(position: &Position, houses: &[House], counts: &[usize]) -> Candidates {
    let (allowed, mut marks) = (Candidates::allowed_by(&position.grid()), Candidates::EMPTY);
    for (house, digit) in houses.iter().flat_map(|house| Digit::all().map(move |it| (house, it))) {
        let blanks = house.cells() - position.grid().filled();
        let places: CellSet = blanks.iter().filter(|&it| allowed[it].contains(digit)).collect();
        if counts.contains(&places.len()) {
            places.iter().for_each(|cell| marks[cell].insert(digit));
        }
    }
    marks
}

#[test]
fn sound_partial_marks_are_no_mistake() {
    let (solver, houses) = (Solver::new(), House::all().collect::<Vec<_>>());
    let (rows, boxes) = (&houses[..9], &houses[18..]);
    for (houses, counts) in [(boxes, &[2][..]), (boxes, &[1, 2]), (boxes, &[2, 3]), (rows, &[2])] {
        let (mut partial, mut missed) = (0, 0);
        for (mut position, ..) in games() {
            let unmarked = position;
            position.marks = Some(marks_by_house(&position, houses, counts));
            let found = mistakes(&position);
            missed += usize::from(!found.is_empty());
            if found.partial_marks {
                partial += 1;
                assert_eq!(solver.hint(&position), solver.hint(&unmarked));
            }
            position.marking = Marking::Partial;
            assert!(mistakes(&position).is_empty());
        }
        // Late in a game, partial marks can be the very image of full ones with a mistake.
        assert!(partial > 150 && missed * 6 < partial, "{counts:?}: {missed} of {partial}");
    }
}

#[test]
fn a_true_candidate_rubbed_out_of_full_marks_is_a_mistake() {
    for (mut position, marks, solution) in games() {
        for (cell, right) in only(solution, !position.grid().filled()).digits() {
            if marks[cell].len() > 1 {
                position.marks.insert(marks)[cell].remove(right);
                let Ok(Hint::Mistakes(found)) = Solver::new().hint(&position) else {
                    panic!("{cell} in {position:?}")
                };
                assert_eq!(found.marks, cell.into());
            }
        }
    }
}

#[test]
fn among_partial_marks_only_the_unsound_are_named() {
    let mut position = Position::from(grid(PUZZLE));
    let boxes: Vec<_> = House::all().skip(18).collect();
    let mut marks = marks_by_house(&position, &boxes, &[2]);
    // The 4 of box 1 is in r1c3.
    (marks[cell(2, 2)], marks[cell(2, 3)]) = (digits(&[4]), digits(&[4]));
    position.marks = Some(marks);
    let found = mistakes(&position);
    assert!(found.partial_marks);
    assert_eq!(found.marks, CellSet::from_iter([cell(2, 2), cell(2, 3)]));
}

#[test]
fn marks_said_to_be_partial_may_be_unfinished() {
    let boxes: Vec<_> = House::all().skip(18).collect();
    for (mut position, ..) in games() {
        let marks = marks_by_house(&position, &boxes, &[2]);
        position.marking = Marking::Partial;
        for kept in [0, 1] {
            let some =
                |cell: Cell| marks[cell].iter().filter(|_| cell.index() % 2 == kept).collect();
            position.marks = Some(Candidates::from_fn(some));
            assert!(mistakes(&position).is_empty(), "{position:?}");
        }
    }
}
