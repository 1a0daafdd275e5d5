//! What a grid of candidates means: which digits are givens, and whether the rest are clues or a
//! player's notes. Reading and writing both follow these rules.

use ninefold::{Candidates, Cell, Digit, DigitSet, Grid, Position};

use crate::Board;

/// One cell of a grid of candidates.
#[derive(Clone, Copy, Debug)]
pub enum Written {
    /// `5` is placed, `124` are candidates, and `-` is none.
    Bare(DigitSet),
    /// `{4}` and `{124}` are a player's candidates, even if there is only one.
    Braced(DigitSet),
    /// `+5` is a player's entry.
    Entry(Digit),
    /// `.` allows any digit.
    Unmarked,
}

/// The board that these cells stand for. With `are_notes`, the format says that they are a player's.
pub fn to_board(cells: &[Written; 81], are_notes: bool) -> Board {
    let (mut marks, mut position) = (Candidates::ALL, Position::default());
    let mut has_braces = false;
    for (cell, &written) in Cell::all().zip(cells) {
        match written {
            Written::Bare(digits) => {
                marks[cell] = digits;
                position.givens.set(cell, digits.single());
            }
            Written::Braced(digits) => (marks[cell], has_braces) = (digits, true),
            Written::Entry(digit) => {
                marks[cell] = digit.into();
                position.entries.set(cell, digit);
            }
            Written::Unmarked => {}
        }
    }
    // A grid that tells entries or notes apart is a player's, so its marks may be wrong.
    if !are_notes && !has_braces && position.entries == Grid::EMPTY {
        return as_clues(marks);
    }
    if !has_braces {
        // A lone digit may be a given or a player's last candidate. Take the fewest as givens, if
        // they make a proper puzzle.
        let mut fewest = unlisted(&marks, &position.entries);
        position.entries.digits().for_each(|(cell, _)| fewest.set(cell, None));
        let is_proper = ninefold::count(&fewest, 2) == 1;
        position.givens = if is_proper { fewest } else { placed(&marks, &position.entries) };
    }
    position.marks = Some(marks);
    let mut position = position.tidied();
    for (cell, written) in Cell::all().zip(cells) {
        if matches!(written, Written::Bare(DigitSet::EMPTY)) {
            mark_as_emptied(&mut position, cell);
        }
    }
    position.into()
}

/// A position from a format that lists the candidates removed from full pencil marks.
pub fn after_removals(mut position: Position) -> Position {
    if let Some(marks) = position.marks {
        let blanks = !position.grid().filled();
        let emptied = blanks.iter().filter(|&cell| marks[cell].is_empty());
        emptied.for_each(|cell| mark_as_emptied(&mut position, cell));
    }
    position.tidied()
}

/// A cell with no marks counts as not marked yet. So one that has lost every candidate is given the
/// digits that it cannot hold, which leave out the right digit as surely.
fn mark_as_emptied(position: &mut Position, cell: Cell) {
    let allowed = Candidates::allowed_by(&position.grid())[cell];
    if !allowed.is_empty() {
        position.marks.get_or_insert(Candidates::EMPTY)[cell] = !allowed;
    }
}

/// The puzzle whose solutions keep to these candidates: an ordinary one if they say no more than
/// their placed digits do, and a Sukaku otherwise.
pub fn as_clues(marks: Candidates) -> Board {
    let singles = marks.singles();
    if marks == Candidates::from(&singles) {
        return singles.into();
    }
    let keeps_all = |givens: &Grid| {
        let allowed = Candidates::allowed_by(givens);
        Cell::all().all(|cell| allowed[cell].is_subset(marks[cell]))
    };
    let mut givens = [placed(&marks, &Grid::EMPTY), singles].into_iter();
    givens.find(keeps_all).map_or(Board::Sukaku(marks), Board::from)
}

/// The entries, and the lone digits that no peer still lists among its candidates.
fn unlisted(marks: &Candidates, entries: &Grid) -> Grid {
    let mut unlisted = marks.singles();
    for (cell, digit) in unlisted.digits().filter(|&(cell, _)| entries.get(cell).is_none()) {
        if cell.peers().iter().any(|peer| marks[peer].contains(digit) && marks[peer].len() > 1) {
            unlisted.set(cell, None);
        }
    }
    unlisted
}

/// The lone digits that are givens. One that its peers still list, and that the others force, is a
/// last candidate that nobody has placed yet.
fn placed(marks: &Candidates, entries: &Grid) -> Grid {
    let (singles, sure) = (marks.singles(), unlisted(marks, entries));
    let allowed = Candidates::allowed_by(&sure);
    let mut givens = singles;
    for (cell, digit) in singles.digits() {
        if entries.get(cell).is_some() || sure.get(cell).is_none() && allowed[cell] == digit.into()
        {
            givens.set(cell, None);
        }
    }
    givens
}
