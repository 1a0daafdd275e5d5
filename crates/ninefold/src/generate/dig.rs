//! Taking givens out of a puzzle for as long as it keeps its one solution.
//!
//! The procedure is the plain one: go through the orbits in a given order, and clear each unless
//! that lets in a second solution. Everything else here only gets to the same result sooner.
//!
//! An orbit is cleared a cell at a time. A second solution must differ at the cell just cleared, so
//! the question is whether there is any solution with its digit forbidden there. Two tests on bits
//! answer most such questions. For the rest, many digs go side by side and ask the solver together.

use std::ops::{BitOrAssign, SubAssign};

use super::{
    swaps::{Opening, Solution},
    symmetry::Orbit,
};
use crate::{Candidates, Cell, CellSet, DigitSet, Grid, House, Solver};

/// Digs enough to keep the solver's lanes full, and few enough to stay in the cache.
pub(super) const SIDE_BY_SIDE: usize = 256;

/// A puzzle with one solution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Draft {
    pub solution: Grid,
    pub givens: CellSet,
}

impl Draft {
    pub fn puzzle(&self) -> Grid {
        let mut puzzle = Grid::EMPTY;
        self.givens.iter().for_each(|cell| puzzle.set(cell, self.solution.get(cell)));
        puzzle
    }
}

/// A puzzle with one solution, on its way to having fewer givens.
pub(super) struct Dig {
    solution: Solution,
    givens: CellSet,
    /// The givens again, in the form that the solver takes.
    marks: Candidates,
    /// The digits given in each house.
    given_in: [DigitSet; 27],
    /// For each digit, the cells of the rows, of the columns and of the boxes where it is given.
    barred: [[CellSet; 3]; 9],
    /// The orbits to try, in order.
    orbits: Vec<Orbit>,
    /// The one being tried, and how many of its cells are known to be able to go.
    at: usize,
    cleared: usize,
    /// How many more givens may go.
    spare: usize,
}

/// Runs the digs to their ends.
pub(super) fn dig_all<'a>(solver: &Solver, digs: impl IntoIterator<Item = &'a mut Dig>) {
    let mut asking: Vec<&mut Dig> = digs.into_iter().collect();
    let mut questions = Vec::with_capacity(asking.len());
    loop {
        questions.clear();
        asking.retain_mut(|dig| dig.advance(&mut questions));
        if asking.is_empty() {
            return;
        }
        for (dig, others) in asking.iter_mut().zip(solver.count_many(&questions, 1)) {
            dig.settle(others == 0);
        }
    }
}

impl Dig {
    /// A dig that tries `orbits`, which must be givens of `start`, and leaves at least `floor`.
    pub fn new(start: &Draft, orbits: Vec<Orbit>, floor: usize) -> Self {
        let mut dig = Self {
            solution: Solution::new(&start.solution),
            givens: CellSet::ALL,
            marks: Candidates::from(&start.solution),
            given_in: [DigitSet::ALL; 27],
            barred: [[CellSet::ALL; 3]; 9],
            orbits,
            at: 0,
            cleared: 0,
            spare: start.givens.len().saturating_sub(floor),
        };
        (!start.givens).iter().for_each(|cell| dig.set(cell, false));
        dig
    }

    pub fn draft(&self) -> Draft {
        Draft { solution: self.solution.grid(), givens: self.givens }
    }

    /// Goes on until it has to add a question for the solver, and says whether it has.
    fn advance(&mut self, questions: &mut Vec<Candidates>) -> bool {
        while let Some(orbit) = self.orbits.get(self.at) {
            if orbit.cells().len() > self.spare {
                self.at += 1;
                continue;
            }
            let cell = orbit.cells()[self.cleared];
            self.set(cell, false);
            let opening = self.opening(cell);
            let no_other_place = |house: House| (house.cells() & opening.elsewhere).is_empty();
            let [row, column, block] = cell.houses();
            if opening.rivals.is_empty()
                | no_other_place(row)
                | no_other_place(column)
                | no_other_place(block)
            {
                self.settle(true);
            } else if self.solution.has_swap(&opening) {
                self.settle(false);
            } else {
                let question = questions.len();
                questions.push(self.marks);
                questions[question][cell] = opening.rivals;
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn opening(&self, cell: Cell) -> Opening {
        let digit = self.solution.digit(cell);
        let seen = |seen, house: House| seen | self.given_in[house.index()];
        let [rows, columns, boxes] = self.barred[digit.index()];
        Opening {
            cell,
            rivals: !cell.houses().into_iter().fold(DigitSet::from(digit), seen),
            elsewhere: !(self.givens | rows | columns | boxes | cell.into()),
            givens: self.givens,
        }
    }

    /// Takes the verdict on the cell just cleared.
    #[inline(always)]
    fn settle(&mut self, can_go: bool) {
        let orbit = self.orbits[self.at];
        self.cleared += 1;
        if !can_go {
            orbit.cells()[..self.cleared].iter().for_each(|&cell| self.set(cell, true));
        } else if self.cleared == orbit.cells().len() {
            self.spare -= self.cleared;
        } else {
            return;
        }
        (self.at, self.cleared) = (self.at + 1, 0);
    }

    /// Clears a given, or puts it back. No other given of its digit shares a house with it.
    #[inline(always)]
    fn set(&mut self, cell: Cell, given: bool) {
        fn put<S: BitOrAssign + SubAssign>(set: &mut S, members: S, present: bool) {
            if present { *set |= members } else { *set -= members }
        }
        let digit = self.solution.digit(cell);
        put(&mut self.givens, cell.into(), given);
        self.marks[cell] = if given { digit.into() } else { DigitSet::ALL };
        for (house, barred) in cell.houses().into_iter().zip(&mut self.barred[digit.index()]) {
            put(&mut self.given_in[house.index()], digit.into(), given);
            put(barred, house.cells(), given);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Symmetry,
        generate::{fill::full_grid, random::Random},
    };

    #[test]
    fn shortcuts_give_the_result_of_the_plain_procedure() {
        let (solver, random) = (Solver::new(), &mut Random::new(1));
        let (mut digs, mut expected) = (Vec::new(), Vec::new());
        for symmetry in Symmetry::ALL.iter().cycle().take(300) {
            let start = Draft { solution: full_grid(random), givens: CellSet::ALL };
            let (mut orbits, floor) = (symmetry.orbits(), random.below(40));
            random.shuffle(&mut orbits);
            expected.push(orbits.iter().fold(start.solution, |puzzle, orbit| {
                let mut fewer = puzzle;
                orbit.cells().iter().for_each(|&cell| fewer.set(cell, None));
                let can_go = fewer.filled().len() >= floor && solver.count(&fewer, 2) == 1;
                if can_go { fewer } else { puzzle }
            }));
            digs.push(Dig::new(&start, orbits, floor));
        }
        dig_all(&solver, &mut digs);
        assert_eq!(digs.iter().map(|dig| dig.draft().puzzle()).collect::<Vec<_>>(), expected);
    }
}
