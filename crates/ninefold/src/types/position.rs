//! A game in progress, and the rules of play.

use super::{Candidates, Cell, Digit, DigitSet, Grid, Marking};

/// A puzzle in play: its givens, the player's entries and the player's pencil marks, kept apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Position {
    /// The puzzle as it was set.
    pub givens: Grid,
    /// The digits that the player has written. One in a given's cell is ignored.
    pub entries: Grid,
    /// The player's pencil marks, if any were kept. A cell with none is one that the player has not
    /// marked, and those of a filled cell are ignored.
    pub marks: Option<Candidates>,
    /// What the player means by those marks.
    pub marking: Marking,
    /// The candidates that were [ruled out](Self::rule_out).
    ruled_out: Option<Candidates>,
}

/// A player tried to write over a given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cell} is given as {given}, so it cannot be changed")]
#[non_exhaustive]
pub struct GivenError {
    /// Where.
    pub cell: Cell,
    /// The digit given there.
    pub given: Digit,
}

impl Position {
    /// The givens and the entries together.
    pub fn grid(&self) -> Grid {
        let mut grid = self.entries;
        self.givens.digits().for_each(|(cell, digit)| grid.set(cell, digit));
        grid
    }

    /// Copies what a player wrote in one cell, and changes no other: one digit is an entry, several
    /// are pencil marks, and none rubs the cell out. A given may be repeated, but not changed.
    pub fn write(&mut self, cell: Cell, digits: DigitSet) -> Result<(), GivenError> {
        if let Some(given) = self.givens.get(cell) {
            return if digits == given.into() { Ok(()) } else { Err(GivenError { cell, given }) };
        }
        self.entries.set(cell, digits.single());
        if digits.single().is_none() {
            self.marks_mut()[cell] = digits;
            self.ruled_out.iter_mut().for_each(|ruled_out| ruled_out[cell] = DigitSet::EMPTY);
        }
        Ok(())
    }

    /// Notes that a cell holds none of these digits, and rubs out its entry if that is one of them.
    ///
    /// Unlike [`strike`](Self::strike), it says nothing of any other candidate. So it means the same
    /// whether the marks are full, partial or missing, and whether or not the entries are right.
    /// [`tidied`](Self::tidied) turns it into pencil marks.
    pub fn rule_out(&mut self, cell: Cell, digits: DigitSet) -> Result<(), GivenError> {
        if let Some(given) = self.givens.get(cell) {
            return if digits.contains(given) { Err(GivenError { cell, given }) } else { Ok(()) };
        }
        self.entries.set(cell, self.entries.get(cell).filter(|&entry| !digits.contains(entry)));
        self.ruled_out.get_or_insert(Candidates::EMPTY)[cell] |= digits;
        Ok(())
    }

    /// Enters a digit, and rubs out the pencil marks that it rules out in its cell and its peers.
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.entries.set(cell, digit);
        if let Some(marks) = &mut self.marks {
            marks[cell] = DigitSet::EMPTY;
            cell.peers().iter().for_each(|peer| marks[peer].remove(digit));
        }
    }

    /// [`place`](Self::place) for live play. A digit that clashes with a peer is likely a slip, so
    /// it is entered but rubs out no marks.
    pub fn enter(&mut self, cell: Cell, digit: Digit) {
        let grid = self.grid();
        if cell.peers().iter().any(|peer| grid.get(peer) == Some(digit)) {
            self.entries.set(cell, digit);
        } else {
            self.place(cell, digit);
        }
    }

    /// Marks each blank cell that has no marks with every digit that none of its peers holds.
    pub fn pencil_in(&mut self) {
        let grid = self.grid();
        let (allowed, marks) = (Candidates::allowed_by(&grid), self.marks_mut());
        for cell in !grid.filled() {
            if marks[cell].is_empty() {
                marks[cell] = allowed[cell];
            }
        }
    }

    /// Removes a pencil mark. If no marks were kept, all are [pencilled in](Self::pencil_in) first.
    pub fn strike(&mut self, cell: Cell, digit: Digit) {
        if self.marks.is_none() {
            self.pencil_in();
        }
        self.marks_mut()[cell].remove(digit);
    }

    /// This position without what it ignores: entries under givens, and marks under digits. What was
    /// [ruled out](Self::rule_out) becomes pencil marks. If no mark is left, `marks` is `None`.
    #[must_use]
    pub fn tidied(mut self) -> Self {
        self.givens.digits().for_each(|(cell, _)| self.entries.set(cell, None));
        if let Some(ruled_out) = self.ruled_out.take() {
            let (allowed, marks) = (Candidates::allowed_by(&self.grid()), self.marks_mut());
            for cell in Cell::all().filter(|&cell| !ruled_out[cell].is_empty()) {
                let before = if marks[cell].is_empty() { allowed[cell] } else { marks[cell] };
                // No marks would mean an unmarked cell, so an emptied one lists what it cannot hold.
                let left = before - ruled_out[cell];
                marks[cell] = if left.is_empty() { !allowed[cell] } else { left };
            }
        }
        for cell in self.grid().filled() {
            self.marks_mut()[cell] = DigitSet::EMPTY;
        }
        self.marks.take_if(|marks| *marks == Candidates::EMPTY);
        self
    }

    /// The digits that each cell may hold, going by its digit or else by its marks and what was ruled
    /// out. Marks that are known to be partial say nothing of that.
    pub(crate) fn written(&self) -> Candidates {
        let grid = self.grid();
        let marks = self.marks.filter(|_| self.marking != Marking::Partial);
        let ruled_out = self.ruled_out.unwrap_or(Candidates::EMPTY);
        Candidates::from_fn(|cell| match (grid.get(cell), marks) {
            (Some(digit), _) => digit.into(),
            (None, Some(marks)) if !marks[cell].is_empty() => marks[cell] - ruled_out[cell],
            (None, _) => !ruled_out[cell],
        })
    }

    pub(crate) fn marks_mut(&mut self) -> &mut Candidates {
        self.marks.get_or_insert(Candidates::EMPTY)
    }
}

impl From<Grid> for Position {
    /// The start of play: no entries and no marks.
    fn from(givens: Grid) -> Self {
        Self { givens, ..Self::default() }
    }
}
