//! What a step's position shows: the questions that both its wording and its drawing ask.

use ninefold::{Candidate, Cell, CellSet, Digit, DigitSet, House, Step};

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

/// A few cells filled with a digit that keep it out of the empty ones among `cells`, and the empty
/// cells that none of them sees.
pub fn blockers(step: &Step, cells: CellSet, digit: Digit) -> (CellSet, CellSet) {
    let holders = step.grid.digits().filter(|&(_, held)| held == digit).map(|(cell, _)| cell);
    let unseen = |by: CellSet| {
        by.iter().fold(cells - step.grid.filled(), |left, holder| left - holder.peers())
    };
    let mut needed: CellSet = holders.collect();
    let unexplained = unseen(needed);
    for holder in needed {
        if unseen(needed - holder.into()) == unexplained {
            needed.remove(holder);
        }
    }
    (needed, unexplained)
}

pub fn cells_of<'a>(candidates: impl IntoIterator<Item = &'a Candidate>) -> CellSet {
    candidates.into_iter().map(|candidate| candidate.cell).collect()
}

/// The houses that hold all of these cells.
pub fn shared_houses(cells: CellSet) -> Vec<House> {
    House::all().filter(|house| cells.is_subset(house.cells())).collect()
}

/// The candidates that some cells have between them.
pub fn digits_in(step: &Step, cells: CellSet) -> DigitSet {
    cells.iter().flat_map(|cell| step.marks[cell]).collect()
}
