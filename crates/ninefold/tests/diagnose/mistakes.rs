use ninefold::{Mistakes, Position, Solver};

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
        position.marks = Some(marks);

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
