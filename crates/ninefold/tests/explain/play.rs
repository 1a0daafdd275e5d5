//! The rules of play.

use ninefold::{Cell, Digit, DigitSet, Hint, Position, Solver};

use crate::{grid, rated};

/// Its r1c3 allows 1, 2 and 4, and its r1c4 allows 2 and 6.
fn start() -> Position {
    grid("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79").into()
}

fn in_row_1(column: usize) -> Cell {
    Cell::at(0, column - 1).unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn digits(text: &str) -> DigitSet {
    text.chars().filter_map(Digit::from_char).collect()
}

/// The entry of r1c3, and the marks of r1c3 and r1c4.
fn seen(position: &Position) -> (Option<Digit>, [DigitSet; 2]) {
    let marks = [3, 4].map(|column| position.marks.unwrap()[in_row_1(column)]);
    (position.entries.get(in_row_1(3)), marks)
}

#[test]
fn writing_changes_one_cell_and_no_given() {
    let mut position = start();
    position.write(in_row_1(4), digits("26")).unwrap();
    position.write(in_row_1(3), digits("2")).unwrap();
    assert_eq!(seen(&position), (Some(digit(2)), ["", "26"].map(digits)));
    position.write(in_row_1(3), DigitSet::EMPTY).unwrap();
    assert_eq!(seen(&position), (None, ["", "26"].map(digits)));

    let before = position;
    position.write(in_row_1(1), digits("5")).unwrap();
    let refusal = position.write(in_row_1(1), digits("4")).unwrap_err();
    assert_eq!(refusal.to_string(), "r1c1 is given as 5, so it cannot be changed");
    assert_eq!(position, before);
}

#[test]
fn a_digit_rubs_out_marks_unless_it_is_entered_and_clashes() {
    let after = |play: fn(&mut Position, Cell, Digit), value| {
        let mut position = start();
        position.write(in_row_1(4), digits("256")).unwrap();
        position.pencil_in();
        play(&mut position, in_row_1(3), digit(value));
        seen(&position)
    };
    assert_eq!(after(Position::enter, 2), (Some(digit(2)), ["", "56"].map(digits)));
    assert_eq!(after(Position::enter, 5), (Some(digit(5)), ["124", "256"].map(digits)));
    assert_eq!(after(Position::place, 5), (Some(digit(5)), ["", "26"].map(digits)));
}

#[test]
fn only_the_first_strike_pencils_in() {
    let mut position = start();
    for value in [1, 2, 4, 1] {
        position.strike(in_row_1(3), digit(value));
    }
    assert_eq!(seen(&position), (None, ["", "26"].map(digits)));
}

#[test]
fn tidying_drops_what_lies_under_a_digit() {
    let mut position = start();
    position.write(in_row_1(3), digits("12")).unwrap();
    assert_eq!(position.tidied(), position);
    position.givens.set(in_row_1(3), digit(4));
    position.entries.set(in_row_1(3), digit(1));
    assert_eq!(position.tidied(), Position::from(position.givens));
}

#[test]
fn applying_hints_follows_the_explained_path() {
    for (puzzle, _) in rated().step_by(24) {
        let (solver, mut position) = (Solver::new(), Position::from(puzzle));
        let mut taken = Vec::new();
        while let Ok(Hint::Steps(steps)) = solver.hint(&position) {
            steps.iter().for_each(|step| position.apply(step));
            taken.extend(steps);
        }
        assert_eq!(taken, solver.explain(&puzzle).unwrap().collect::<Vec<_>>(), "{puzzle}");
    }
}
