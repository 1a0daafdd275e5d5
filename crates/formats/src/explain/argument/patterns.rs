//! Locked candidates, sets, fish and wings.

use ninefold::{Candidate, Cell, CellSet, Digit, DigitSet, House, Step};

use super::{confined, each_of, indented, name_houses, places, restricted, singles::why_not};
use crate::prose::{all_of, any_of, spelled};

pub fn locked(
    step: &Step,
    digit: Digit,
    base: House,
    cover: House,
    single_in: Option<House>,
) -> Vec<String> {
    let cells = places(step, base, digit);
    // A direct step is for someone without pencil marks.
    let why = single_in.map(|_| why_not(step, base.cells() - cells, digit)).unwrap_or_default();
    let mut sentences = vec![
        format!("{}{why}.", confined(digit, base, cells)),
        format!("Those cells are also in {cover}, so no other cell of {cover} can be {digit}."),
    ];
    if let Some((house, placed)) = single_in.zip(step.placement) {
        sentences.extend(last_place(step, house, placed));
    }
    sentences
}

pub fn naked_set(house: House, cells: CellSet, digits: DigitSet) -> Vec<String> {
    let count = spelled(cells.len());
    vec![
        restricted(house, cells, digits),
        format!(
            "Those {count} cells use up the {count} digits, leaving none for the rest of {house}."
        ),
    ]
}

pub fn hidden_set(step: &Step, house: House, cells: CellSet, digits: DigitSet) -> Vec<String> {
    let count = spelled(cells.len());
    let mut sentences = vec![format!("{}.", confined(digits, house, cells))];
    if step.placement.is_some() {
        let elsewhere = |digit| {
            format!("The {digit} fits nowhere else{}.", why_not(step, house.cells() - cells, digit))
        };
        sentences.extend(indented(digits.iter().map(elsewhere)));
    }
    sentences
        .push(format!("Those {count} digits fill the {count} cells, leaving room for no other."));
    sentences.extend(step.placement.into_iter().flat_map(|placed| last_place(step, house, placed)));
    sentences
}

/// The single that ends a direct step, whose pattern has ruled out the digit's other places.
fn last_place(step: &Step, house: House, Candidate { cell, digit }: Candidate) -> [String; 2] {
    let cells = places(step, house, digit);
    let why = why_not(step, house.cells() - cells, digit);
    [
        format!("{}{why}.", confined(digit, house, cells)),
        format!("But {} cannot be {digit}, as just shown.", all_of(cells - cell.into())),
    ]
}

pub fn fish(digit: Digit, bases: &[House], covers: &[House]) -> Vec<String> {
    let (count, base, cover) = (spelled(bases.len()), bases[0].kind(), covers[0].kind());
    vec![
        format!("The {digit}s of {} can go only in {}.", name_houses(bases), name_houses(covers)),
        format!(
            "Those {count} {base}s use up the {digit}s of the {count} {cover}s, leaving none for \
             any other {base}."
        ),
    ]
}

pub fn wing(step: &Step, pivot: Cell, pincers: [Cell; 2], digit: Digit) -> Vec<String> {
    let (options, pincers) = (step.marks[pivot], CellSet::from_iter(pincers));
    let mut sentences =
        vec![format!("Cell {pivot} is {}, and sees {}.", any_of(options), all_of(pincers))];
    for pincer in pincers {
        let own = step.marks[pincer];
        let (option, own) = (any_of(own - digit.into()), any_of(own));
        sentences.push(format!("If it is {option}, then {pincer} ({own}) must be {digit}."));
    }
    let holders = if options.contains(digit) { pincers | pivot.into() } else { pincers };
    sentences.push(format!(
        "In every case {} is {digit}, so no cell that sees {} can be.",
        any_of(holders),
        each_of(holders.len()),
    ));
    sentences
}
