//! Locked candidates, sets, fish and wings.

use ninefold::{Candidate, Cell, CellSet, Digit, DigitSet, House, Step};

use super::{each_of, name_houses, places, singles::why_not};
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
        format!("In {base}, {digit} can go only in {}{why}.", any_of(cells)),
        format!("That puts the {digit} of {cover} inside {base}."),
    ];
    if let Some((house, placed)) = single_in.zip(step.placement) {
        sentences.extend(last_place(step, house, placed));
    }
    sentences
}

pub fn naked_set(house: House, cells: CellSet, digits: DigitSet) -> Vec<String> {
    let count = spelled(cells.len());
    vec![
        format!("In {house}, {} can hold nothing but {}.", all_of(cells), all_of(digits)),
        format!("Those {count} cells use up all {count} digits, so the rest of {house} has none.")
            .replace("all two", "both"),
    ]
}

pub fn hidden_set(step: &Step, house: House, cells: CellSet, digits: DigitSet) -> Vec<String> {
    let count = spelled(cells.len());
    let mut sentences =
        vec![format!("In {house}, {} can go only in {}.", all_of(digits), all_of(cells))];
    if step.placement.is_some() {
        let elsewhere = |digit| {
            format!("No other cell takes {digit}{}.", why_not(step, house.cells() - cells, digit))
        };
        sentences.extend(super::indented(digits.iter().map(elsewhere)));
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
        format!("In {house}, {digit} could go only in {}{why}.", any_of(cells)),
        format!("Now it cannot go in {}.", any_of(cells - cell.into())),
    ]
}

pub fn fish(digit: Digit, bases: &[House], covers: &[House]) -> Vec<String> {
    let (count, base, cover) = (spelled(bases.len()), bases[0].kind(), covers[0].kind());
    vec![
        format!("In {}, {digit} can go only in {}.", name_houses(bases), name_houses(covers)),
        format!(
            "Those {count} {base}s need one {digit} each, which uses up the {digit}s of those \
             {count} {cover}s."
        ),
    ]
}

pub fn wing(step: &Step, pivot: Cell, pincers: [Cell; 2], digit: Digit) -> Vec<String> {
    let options = step.candidates[pivot];
    let mut sentences = vec![format!("Cell {pivot} is {}.", any_of(options))];
    let mut holders: CellSet = pincers.into_iter().collect();
    for option in options {
        let pincer = pincers.into_iter().find(|&cell| step.candidates[cell].contains(option));
        match pincer.filter(|_| option != digit) {
            Some(cell) => sentences.push(format!(
                "If it is {option}, then {cell}, which sees it and is {}, must be {digit}.",
                any_of(step.candidates[cell]),
            )),
            None => holders.insert(pivot),
        }
    }
    sentences.push(format!(
        "In every case {} is {digit}, and a cell that sees {} cannot be.",
        any_of(holders),
        each_of(holders.len()),
    ));
    sentences
}
