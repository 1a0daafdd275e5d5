//! A player's wrong entries and wrong pencil marks.

use super::{edits, partial_marks::Places};
use crate::{Candidates, Cell, CellSet, Marking, Position, Solver};

/// Where a player has gone wrong. It names cells and no digits, so it gives no answer away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Mistakes {
    /// The entries that no solution has.
    pub entries: CellSet,
    /// The blank cells that have pencil marks, but none for the true digit, or whose true digit was
    /// ruled out. Partial marks count only if one of them also leaves out its digit's true place.
    pub marks: CellSet,
    /// Only if the givens have several solutions: a minimal set of the other entries and marks
    /// that no one solution satisfies, although each is right in some solution.
    pub incompatible: CellSet,
    /// Whether the pencil marks were taken as [partial](Marking::Partial), which is no mistake.
    pub partial_marks: bool,
}

impl Mistakes {
    /// Whether there are none, so that play can go on from here to a solution.
    pub fn is_empty(&self) -> bool {
        (self.entries | self.marks | self.incompatible).is_empty()
    }

    /// The digits that a hint may take each cell to allow, in the position that these were found in.
    pub(crate) fn trusted(&self, position: &Position) -> Candidates {
        let mut position = *position;
        position.marking = if self.partial_marks { Marking::Partial } else { Marking::Full };
        position.written()
    }
}

impl Solver {
    /// Checks a player's entries and pencil marks against the givens. It is `None` if the givens
    /// have no solution to check against.
    ///
    /// ```
    /// use ninefold::{Cell, Digit, Grid, Position, Solver};
    ///
    /// let givens: Grid =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let mut position = Position::from(givens);
    /// position.entries.set(Cell::at(0, 2).unwrap(), Digit::new(1));
    /// position.entries.set(Cell::at(4, 4).unwrap(), Digit::new(5));
    /// let mistakes = Solver::new().mistakes(&position).unwrap();
    /// assert_eq!(format!("{:?}", mistakes.entries), "{r1c3}");
    /// # Ok::<(), ninefold::ParseGridError>(())
    /// ```
    pub fn mistakes(&self, position: &Position) -> Option<Mistakes> {
        self.mistakes_against(&Candidates::from(&position.givens), position)
    }

    /// [`mistakes`](Self::mistakes) in a puzzle whose `clues` may say more than the givens do.
    pub(crate) fn mistakes_against(
        &self,
        clues: &Candidates,
        position: &Position,
    ) -> Option<Mistakes> {
        let read_as = |marking| {
            let mut position = *position;
            position.marking = marking;
            self.against_written(clues, &position)
        };
        let full = read_as(Marking::Full)?;
        if position.marking == Marking::Full
            || position.marking == Marking::Auto && full.marks.is_empty()
        {
            return Some(full);
        }
        let partial = read_as(Marking::Partial)?;
        // Of several solutions, the marks are held to the least that agrees with the entries.
        let agreeing = Candidates::from(&position.grid());
        let agreeing = Candidates::from_fn(|cell| agreeing[cell] & clues[cell]);
        let solution = self.solve(&agreeing).solution().or_else(|| self.solve(clues).solution())?;
        let places = Places::new(position, &solution);
        // Only the player's word tells unfinished partial marks from wrong full ones.
        let is_told = position.marking == Marking::Partial;
        let at_fault = if is_told { places.misplaced } else { places.unsound };
        let marks = partial.marks | (full.marks & at_fault);
        if position.marking == Marking::Auto && (marks == full.marks || !places.look_partial()) {
            return Some(full);
        }
        Some(Mistakes { marks, partial_marks: true, ..partial })
    }

    /// The mistakes in what the position says of each cell.
    fn against_written(&self, clues: &Candidates, position: &Position) -> Option<Mistakes> {
        let known = Candidates::from(&self.solve_any(clues)?);
        let written = position.written();
        let claim = |cell: Cell| written[cell] & clues[cell];

        // What disagrees with one solution may still agree with another.
        let doubtful = Cell::all().filter(|&cell| !known[cell].is_subset(claim(cell))).collect();
        let possible = edits::solvable_with(self, clues, doubtful, claim);
        let wrong = doubtful - possible;

        let unless_wrong = |cell| if wrong.contains(cell) { clues[cell] } else { claim(cell) };
        let rest = Candidates::from_fn(unless_wrong);
        let incompatible = if possible.is_empty() || self.count(&rest, 1) == 1 {
            CellSet::EMPTY
        } else {
            edits::incompatible(self, &rest, edits::clues(&rest) - position.givens.filled())
        };
        let filled = position.grid().filled();
        let (entries, marks) = (wrong & filled, wrong - filled);
        Some(Mistakes { entries, marks, incompatible, partial_marks: false })
    }
}
