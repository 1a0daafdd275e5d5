//! The state of a solve as bitboards, and the deductions that change it.

use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

use super::{Candidate, Ladder, Rating, Reason, Step, Technique};
use crate::{Candidates, Cell, CellSet, Digit, DigitSet, Grid, Puzzle};

/// A set of candidates: a set of cells for each digit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    pub fn of(cells: CellSet, digits: DigitSet) -> Self {
        Self::from_fn(|digit| if digits.contains(digit) { cells } else { CellSet::EMPTY })
    }

    pub fn from_fn(mut cells: impl FnMut(Digit) -> CellSet) -> Self {
        Self(std::array::from_fn(|index| cells(Digit::from_index(index))))
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.iter().filter(|cells| !cells.is_empty()).map(|cells| cells.len()).sum()
    }

    /// The cells that have a member.
    pub fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    /// The digits of the members in a cell.
    pub fn at(&self, cell: Cell) -> DigitSet {
        Digit::all().filter(|&digit| self[digit].contains(cell)).collect()
    }

    /// The members, by cell and then digit.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> {
        let in_cell = |cell| self.at(cell).iter().map(move |digit| Candidate { cell, digit });
        self.cells().iter().flat_map(in_cell)
    }
}

impl BitAnd for CandidateSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_fn(|digit| self[digit] & other[digit])
    }
}

impl BitOr for CandidateSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::from_fn(|digit| self[digit] | other[digit])
    }
}

impl Sub for CandidateSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_fn(|digit| self[digit] - other[digit])
    }
}

/// The union.
impl FromIterator<Self> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::default(), Self::bitor)
    }
}

impl BitOrAssign for CandidateSet {
    fn bitor_assign(&mut self, other: Self) {
        Digit::all().for_each(|digit| self[digit] |= other[digit]);
    }
}

impl Index<Digit> for CandidateSet {
    type Output = CellSet;

    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

/// What a deduction does to the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    Place(Candidate),
    Remove(CandidateSet),
}

/// A step as a technique reports it, without the position around it.
#[derive(Clone)]
pub(super) struct Deduction {
    pub technique: Technique,
    pub rating: Rating,
    pub effect: Effect,
    pub reason: Reason,
}

/// Takes each instance of a pattern, and stops the search by returning something. So `Some` as the
/// visitor gives the first instance.
pub(super) trait Visit<T>: FnMut(Deduction) -> Option<T> {}

impl<T, F: FnMut(Deduction) -> Option<T>> Visit<T> for F {}

impl Deduction {
    /// A deduction with the least rating of its technique.
    pub fn new(technique: Technique, effect: Effect, reason: Reason) -> Self {
        Self { technique, rating: technique.base(), effect, reason }
    }

    /// The public form, for a deduction about to be applied to `state`.
    pub fn into_step(self, state: &State, ladder: Ladder) -> Step {
        let Self { technique, rating, effect, reason } = self;
        let (placement, eliminations) = match effect {
            Effect::Place(candidate) => (Some(candidate), Vec::new()),
            Effect::Remove(candidates) => (None, candidates.iter().collect()),
        };
        let (grid, marks) = (state.grid, state.candidates());
        Step { technique, rating, placement, eliminations, reason, grid, marks, ladder }
    }
}

/// The filled cells and the candidates of the open ones.
#[derive(Clone, Copy)]
pub(super) struct State {
    grid: Grid,
    open: CellSet,
    /// Means something only in open cells, so that a placement touches one digit and not nine.
    allowed: CandidateSet,
}

impl State {
    /// Every candidate that the grid allows. Of two digits that clash, the later is left out and its
    /// cell has no candidates.
    pub fn new(grid: &Grid) -> Self {
        let (filled, allowed) = (grid.filled(), CandidateSet([CellSet::ALL; 9]));
        let mut state = Self { grid: Grid::EMPTY, open: CellSet::ALL, allowed };
        for cell in filled {
            let digit = Digit::from_index(usize::from(grid.values()[cell.index()]) - 1);
            state.place(Candidate { cell, digit });
        }
        state.remove(&CandidateSet([filled; 9]));
        state
    }

    /// A cell of the puzzle that allows one digit is a given.
    pub fn of(puzzle: &impl Puzzle) -> Self {
        let marks = puzzle.to_candidates();
        Self::new(&marks.singles()).within(&marks)
    }

    /// The same board without the candidates that `marks` lacks.
    pub fn within(mut self, marks: &Candidates) -> Self {
        for cell in self.open {
            (!marks[cell]).iter().for_each(|digit| self.allowed[digit].remove(cell));
        }
        self
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn open(&self) -> CellSet {
        self.open
    }

    /// The open cells that have this candidate.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.allowed[digit] & self.open
    }

    /// The candidates of the open cells.
    pub fn remaining(&self) -> CandidateSet {
        CandidateSet::from_fn(|digit| self.places(digit))
    }

    /// The candidates of the open cells, and the digits of the filled ones.
    pub fn candidates(&self) -> Candidates {
        Candidates::from_fn(|cell| {
            self.grid.get(cell).map_or_else(|| self.allowed.at(cell), DigitSet::from)
        })
    }

    /// Those of these digits that these cells have as candidates, if there are any.
    pub fn removal(&self, cells: CellSet, digits: DigitSet) -> Option<Effect> {
        let holders = digits.iter().fold(CellSet::EMPTY, |all, digit| all | self.allowed[digit]);
        (!(holders & cells & self.open).is_empty()).then(|| {
            let wanted = CandidateSet::of(cells, digits);
            Effect::Remove(CandidateSet::from_fn(|digit| wanted[digit] & self.places(digit)))
        })
    }

    /// Places a digit in an open cell, unless it has stopped being a candidate there. So even a
    /// puzzle with no solution never gets a clash, and a board that is full is solved.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        if self.allowed[digit].contains(cell) {
            self.allowed[digit] -= cell.peers();
            self.open.remove(cell);
            self.grid.set(cell, digit);
        }
    }

    pub fn remove(&mut self, candidates: &CandidateSet) {
        Digit::all().for_each(|digit| self.allowed[digit] -= candidates[digit]);
    }

    pub fn apply(&mut self, effect: &Effect) {
        match effect {
            Effect::Place(candidate) => self.place(*candidate),
            Effect::Remove(candidates) => self.remove(candidates),
        }
    }
}
