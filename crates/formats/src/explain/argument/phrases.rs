//! The phrases that the arguments share.

use ninefold::{Candidate, CellSet, Digit, DigitSet, House};

use crate::explain::evidence::cells_of;
use crate::prose::{all_of, any_of, grouped};

/// Candidates in few groups, each some digits in some cells.
pub fn by_digits(candidates: &[Candidate]) -> impl Iterator<Item = (DigitSet, CellSet)> {
    let digits_in = |cell| candidates.iter().filter(move |it| it.cell == cell).map(|it| it.digit);
    let cells = cells_of(candidates);
    let groups = grouped(cells.iter().map(|cell| (digits_in(cell).collect::<DigitSet>(), cell)));
    groups.into_iter().map(|(digits, cells)| (digits, cells.into_iter().collect()))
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
pub fn confined(digits: impl Into<DigitSet>, house: House, cells: CellSet) -> String {
    let digits = digits.into();
    let cells = if digits.len() == 1 { any_of(cells) } else { all_of(cells) };
    format!("The {} of {house} can go only in {cells}", all_of(digits))
}

/// "In row 1, r1c7 and r1c9 can hold nothing but 5 and 7."
pub fn restricted(house: House, cells: CellSet, digits: DigitSet) -> String {
    format!("In {house}, {} can hold nothing but {}.", all_of(cells), all_of(digits))
}

/// "both" or "them all".
pub fn each_of(count: usize) -> &'static str {
    if count == 2 { "both" } else { "them all" }
}

/// The end of most patterns: "At least one of r1c2 and r7c8 is 5, so no cell that sees both can be."
pub fn one_of(cells: CellSet, digit: Digit) -> String {
    match cells.single() {
        Some(cell) => format!("Cell {cell} is {digit}, so no cell that sees it can be."),
        None => format!(
            "At least one of {} is {digit}, so no cell that sees {} can be.",
            all_of(cells),
            each_of(cells.len())
        ),
    }
}
