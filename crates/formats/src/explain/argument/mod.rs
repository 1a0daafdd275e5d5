//! Why a step is right, in sentences that can be checked against the grid one by one.
//!
//! A sentence that starts with spaces is a detail of the one above it, such as a move in a chain. The
//! others make sense without it.

mod aligned;
mod chains;
mod patterns;
mod singles;
mod uniqueness;

use ninefold::{Candidate, Cell, CellSet, Digit, DigitSet, House, Reason, Step};

pub use singles::blockers;

use crate::prose::{all_of, any_of, clauses};

const INDENT: &str = "  ";

/// The reasoning, up to but without the conclusion.
pub fn argument(step: &Step) -> Vec<String> {
    match (&step.reason, step.placement) {
        (&Reason::FullHouse { house, .. }, Some(placed)) => singles::full_house(house, placed),
        (&Reason::HiddenSingle { house, .. }, Some(placed)) => singles::hidden(step, house, placed),
        (Reason::NakedSingle, Some(placed)) => singles::naked(step, placed),
        (&Reason::Locked { digit, base, cover, single_in, .. }, _) => {
            patterns::locked(step, digit, base, cover, single_in)
        }
        (&Reason::NakedSet { house, cells, digits, .. }, _) => {
            patterns::naked_set(house, cells, digits)
        }
        (&Reason::HiddenSet { house, cells, digits, .. }, _) => {
            patterns::hidden_set(step, house, cells, digits)
        }
        (Reason::Fish { digit, bases, covers, .. }, _) => patterns::fish(*digit, bases, covers),
        (&Reason::Wing { pivot, pincers, digit, .. }, _) => {
            patterns::wing(step, pivot, pincers, digit)
        }
        (Reason::UniqueLoop { ring, digits, extras, escape, .. }, _) => {
            uniqueness::ring(ring, *digits, extras, *escape)
        }
        (Reason::Bug { extras, escape, .. }, _) => uniqueness::grave(extras, *escape),
        (&Reason::AlignedExclusion { cells, excluders, .. }, _) => {
            aligned::exclusion(step, cells, excluders)
        }
        (Reason::Chain { form, branches, .. }, _) => chains::chain(step, *form, branches),
        _ => vec!["No known technique helps here, so this is taken from the solution.".into()],
    }
}

/// What the step does, as a sentence.
pub fn conclusion(step: &Step) -> String {
    if let Some(Candidate { cell, digit }) = step.placement {
        return format!("So {cell} is {digit}.");
    }
    let removal = |(digits, cells)| format!("{} from {}", all_of(digits), all_of(cells));
    format!("So remove {}.", clauses(by_digits(&step.eliminations).map(removal).collect()))
}

/// Candidates in few groups, each some digits in some cells.
fn by_digits(candidates: &[Candidate]) -> impl Iterator<Item = (DigitSet, CellSet)> {
    let digits_in = |cell| candidates.iter().filter(move |it| it.cell == cell).map(|it| it.digit);
    let cells = super::focus::cells_of(candidates);
    let groups = grouped(cells.iter().map(|cell| (digits_in(cell).collect::<DigitSet>(), cell)));
    groups.into_iter().map(|(digits, cells)| (digits, cells.into_iter().collect()))
}

/// The values of each key, with the keys in the order in which they first come.
fn grouped<K: PartialEq, V>(pairs: impl IntoIterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|group| group.0 == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}

fn indented(sentences: impl IntoIterator<Item = String>) -> impl Iterator<Item = String> {
    sentences.into_iter().map(|sentence| format!("{INDENT}{sentence}"))
}

/// Whether a sentence is a detail of one above it.
pub fn is_detail(sentence: &str) -> bool {
    sentence.starts_with(INDENT)
}

/// The empty cells of a house that have a digit as a candidate.
pub fn places(step: &Step, house: House, digit: Digit) -> CellSet {
    let empty = house.cells() - step.grid.filled();
    empty.iter().filter(|&cell| step.marks[cell].contains(digit)).collect()
}

/// The candidates that are among these cells and these digits.
pub fn among(step: &Step, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
    let in_cell =
        |cell: Cell| (step.marks[cell] & digits).iter().map(move |digit| Candidate { cell, digit });
    cells.iter().flat_map(in_cell).collect()
}

/// "row 4", "rows 2 and 7" or "box 1 and row 3".
pub fn name_houses(houses: &[House]) -> String {
    match houses {
        [first, _, ..] if houses.iter().all(|house| house.kind() == first.kind()) => {
            let ending = if first.kind() == ninefold::HouseKind::Box { "es" } else { "s" };
            let numbers = houses.iter().map(|house| house.index_in_kind() + 1);
            format!("{}{ending} {}", first.kind(), all_of(numbers))
        }
        _ => all_of(houses),
    }
}

/// "The 4 of box 2 can go only in r1c4 or r1c5", to start a sentence. Putting the digits first keeps
/// them apart from the number of the house.
fn confined(digits: impl Into<DigitSet>, house: House, cells: CellSet) -> String {
    let digits = digits.into();
    let cells = if digits.len() == 1 { any_of(cells) } else { all_of(cells) };
    format!("The {} of {house} can go only in {cells}", all_of(digits))
}

/// "In row 1, r1c7 and r1c9 can hold nothing but 5 and 7."
fn restricted(house: House, cells: CellSet, digits: DigitSet) -> String {
    format!("In {house}, {} can hold nothing but {}.", all_of(cells), all_of(digits))
}

/// "both" or "them all".
fn each_of(count: usize) -> &'static str {
    if count == 2 { "both" } else { "them all" }
}
