//! Grids of candidates: pencil-mark grids and `.sdx`, and what a set of candidates means.
//!
//! ```text
//! 5  3  124    a lone digit is placed, and several are candidates
//! +5 u5        a player's entry
//! {4} {124}    candidates, even if there is one
//! .  -         a cell that is not marked; a cell with no candidate left
//! ```

use ninefold::{Candidates, Cell, Digit, DigitSet, Grid, Position};

use super::{Cause, Invalid, Line, cell};
use crate::{Board, InputFormat};

/// Whether these cells, split at spaces, are candidates and not a grid with a slip in it.
pub(super) fn are_marks<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let (mut lists, mut others) = (0, 0);
    for text in cells.filter(|&text| text != "-") {
        match Written::parse(text) {
            Some(Written::Bare(digits)) if digits.len() == 1 => {}
            Some(Written::Unmarked) | None => others += 1,
            Some(_) => lists += 1,
        }
    }
    lists > others
}

#[derive(Clone, Copy)]
enum Written {
    Bare(DigitSet),
    Braced(DigitSet),
    Entry(Digit),
    Unmarked,
}

impl Written {
    fn parse(text: &str) -> Option<Self> {
        let list = |text: &str| cell::marks(text).filter(|marks| marks.len() == text.len());
        if let Some(entry) = text.strip_prefix(['+', 'u', 'U']) {
            return list(entry)?.single().map(Self::Entry);
        }
        if let Some(inner) = text.strip_prefix(['{', '(', '[']) {
            return list(inner.strip_suffix(['}', ')', ']'])?).map(Self::Braced);
        }
        match text {
            "-" => Some(Self::Bare(DigitSet::EMPTY)),
            "." | "0" => Some(Self::Unmarked),
            // Forum posts flag the cells of a pattern with these.
            _ => list(text.trim_matches(['*', '#', '@', '^']))
                .filter(|marks| !marks.is_empty())
                .map(Self::Bare),
        }
    }
}

/// Reads 81 cells of candidates.
pub(super) fn read<'a>(
    cells: impl Iterator<Item = (&'a Line, &'a str)>,
    format: Option<InputFormat>,
) -> Result<Board, Invalid> {
    let (mut marks, mut position) = (Candidates::ALL, Position::default());
    let mut has_braces = false;
    for (cell, (line, text)) in Cell::all().zip(cells) {
        let found = text.chars().take(20).collect();
        match Written::parse(text)
            .ok_or_else(|| line.invalid_at(text, Cause::Marks { cell, found }))?
        {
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
    let is_game = has_braces || position.entries != Grid::EMPTY;
    if !is_game && format != Some(InputFormat::Sdx) {
        return Ok(as_clues(marks));
    }
    if !has_braces {
        // Marks that a player has thinned force nothing, but the givens must be a proper puzzle.
        let mut fewest = unlisted(&marks, &position.entries);
        position.entries.digits().for_each(|(cell, _)| fewest.set(cell, None));
        let is_proper = ninefold::count(&fewest, 2) == 1;
        position.givens = if is_proper { fewest } else { placed(&marks, &position.entries) };
    }
    position.marks = Some(marks);
    Ok(tidy(position).into())
}

/// The puzzle whose solutions keep to these candidates: an ordinary one if they say no more than
/// their placed digits do, and a Sukaku otherwise.
pub(super) fn as_clues(marks: Candidates) -> Board {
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

/// Removes a candidate, for formats that list what was removed from the full pencil marks.
pub(super) fn strike(position: &mut Position, cell: Cell, digit: Digit) {
    let board = position.grid();
    position.marks.get_or_insert_with(|| Candidates::allowed_by(&board))[cell].remove(digit);
}

/// The position without what it would ignore: entries under givens, and marks under digits.
pub(crate) fn tidy(mut position: Position) -> Position {
    position.givens.digits().for_each(|(cell, _)| position.entries.set(cell, None));
    let board = position.grid();
    let open = |marks: Candidates| {
        Candidates::from_fn(|cell| board.get(cell).map_or(marks[cell], |_| DigitSet::EMPTY))
    };
    position.marks = position.marks.map(open).filter(|marks| *marks != Candidates::EMPTY);
    position
}
