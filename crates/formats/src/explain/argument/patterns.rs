//! The argument for each step that is not a chain. Locked candidates, sets, fish and wings are here.

use ninefold::{Candidate, Cell, CellSet, Digit, DigitSet, House, Reason, Step};

use super::phrases::{confined, each_of, name_houses, restricted};
use super::singles::{self, only_in, why_not};
use super::{aligned, uniqueness};
use crate::explain::{evidence::places, outline::Outline};
use crate::prose::{all_of, any_of, spelled};

pub fn argument(step: &Step) -> Outline {
    match (&step.reason, step.placement) {
        (&Reason::FullHouse { house, .. }, Some(placed)) => singles::full_house(house, placed),
        (&Reason::HiddenSingle { house, .. }, Some(Candidate { cell, digit })) => {
            Outline::new([only_in(step, &[], house, digit, cell.into())])
        }
        (Reason::NakedSingle, Some(placed)) => singles::naked(step, &[], placed),
        (&Reason::Locked { digit, base, cover, single_in, .. }, _) => {
            locked(step, digit, [base, cover], single_in)
        }
        (&Reason::NakedSet { house, cells, digits, .. }, _) => naked_set(house, cells, digits),
        (&Reason::HiddenSet { house, cells, digits, .. }, _) => {
            hidden_set(step, house, cells, digits)
        }
        (Reason::Fish { digit, bases, covers, .. }, _) => fish(*digit, bases, covers),
        (&Reason::Wing { pivot, pincers, digit, .. }, _) => wing(step, pivot, pincers, digit),
        (Reason::UniqueLoop { ring, digits, extras, escape, .. }, _) => {
            uniqueness::ring(ring, *digits, extras, *escape)
        }
        (Reason::Bug { extras, escape, .. }, _) => uniqueness::bug(extras, *escape),
        (&Reason::AlignedExclusion { cells, excluders, .. }, _) => {
            aligned::exclusion(step, cells, excluders)
        }
        (Reason::BruteForce, _) => Outline::new([
            "No known technique helps here, so this is taken from the solution.".into(),
        ]),
        // `Reason` may grow, so the compiler cannot see a missing arm. A test does.
        _ => Outline::default(),
    }
}

fn locked(step: &Step, digit: Digit, [base, cover]: [House; 2], single: Option<House>) -> Outline {
    let cells = places(step, base, digit);
    // A direct step is for someone without pencil marks.
    let why = single.map(|_| why_not(step, &[], base.cells() - cells, digit)).unwrap_or_default();
    let mut sentences = Outline::new([
        format!("{}{why}.", confined(digit, base, cells)),
        format!("Those cells are also in {cover}, so no other cell of {cover} can be {digit}."),
    ]);
    if let Some((house, placed)) = single.zip(step.placement) {
        sentences.append(last_place(step, house, placed));
    }
    sentences
}

fn naked_set(house: House, cells: CellSet, digits: DigitSet) -> Outline {
    let count = spelled(cells.len());
    Outline::new([
        restricted(house, cells, digits),
        format!(
            "Those {count} cells use up the {count} digits, leaving none for the rest of {house}."
        ),
    ])
}

fn hidden_set(step: &Step, house: House, cells: CellSet, digits: DigitSet) -> Outline {
    let count = spelled(cells.len());
    let mut sentences = Outline::new([format!("{}.", confined(digits, house, cells))]);
    if step.placement.is_some() {
        let elsewhere = |digit| {
            format!(
                "The {digit} fits nowhere else{}.",
                why_not(step, &[], house.cells() - cells, digit)
            )
        };
        sentences.nest(Outline::new(digits.iter().map(elsewhere)));
    }
    sentences
        .push(format!("Those {count} digits fill the {count} cells, leaving room for no other."));
    if let Some(placed) = step.placement {
        sentences.append(last_place(step, house, placed));
    }
    sentences
}

/// The single that ends a direct step, whose pattern has ruled out the digit's other places.
fn last_place(step: &Step, house: House, Candidate { cell, digit }: Candidate) -> Outline {
    let cells = places(step, house, digit);
    let but = format!("But {} cannot be {digit}, as just shown.", all_of(cells - cell.into()));
    Outline::new([only_in(step, &[], house, digit, cells), but])
}

fn fish(digit: Digit, bases: &[House], covers: &[House]) -> Outline {
    let (count, base, cover) = (spelled(bases.len()), bases[0].kind(), covers[0].kind());
    Outline::new([
        format!("The {digit}s of {} can go only in {}.", name_houses(bases), name_houses(covers)),
        format!(
            "Those {count} {base}s use up the {digit}s of the {count} {cover}s, leaving none for \
             any other {base}."
        ),
    ])
}

fn wing(step: &Step, pivot: Cell, pincers: [Cell; 2], digit: Digit) -> Outline {
    let (options, pincers) = (step.marks[pivot], CellSet::from_iter(pincers));
    let opening = format!("Cell {pivot} is {}, and sees {}.", any_of(options), all_of(pincers));
    let mut sentences = Outline::new([opening]);
    for pincer in pincers {
        let own = step.marks[pincer];
        let (option, own) = (any_of(own - digit.into()), any_of(own));
        sentences.push(format!("If it is {option}, then {pincer} ({own}) must be {digit}."));
    }
    let holders = if options.contains(digit) { pincers | pivot.into() } else { pincers };
    let (cells, them) = (any_of(holders), each_of(holders.len()));
    sentences
        .push(format!("In every case {cells} is {digit}, so no cell that sees {them} can be."));
    sentences
}
