//! Taking givens out of a puzzle for as long as it keeps its one solution.
//!
//! The procedure is the plain one: go through the orbits in a given order, and clear each unless
//! that lets in a second solution. Everything else here only gets to the same result sooner.
//!
//! An orbit is cleared a cell at a time. A second solution must differ at the cell just cleared, so
//! the question is whether there is any solution with its digit forbidden there. `givens` answers
//! most such questions without search. For the rest, many digs go side by side and ask the solver
//! together.

use std::slice;

use super::{
    givens::{Givens, QuickCheck},
    symmetry::Orbit,
};
use crate::{Candidates, Cell, DigitSet, Grid, Solver, for_each_on_threads};

/// The most digs in a batch: enough that idle lanes at the end of each round of questions cost
/// little, and few enough to stay near in the cache.
const SIDE_BY_SIDE: usize = 1024;

/// A puzzle with one solution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Draft {
    pub puzzle: Grid,
    pub solution: Grid,
}

impl Draft {
    pub fn clues(&self) -> usize {
        self.puzzle.0.iter().map(|&value| u8::from(value != 0)).sum::<u8>().into()
    }
}

impl From<Grid> for Draft {
    fn from(solution: Grid) -> Self {
        Self { puzzle: solution, solution }
    }
}

/// A puzzle with one solution, on its way to having fewer givens.
pub(super) struct Dig {
    givens: Givens,
    /// The cells to try, orbit after orbit.
    queue: [Turn; 81],
    next: usize,
    end: usize,
    /// How many more givens may go.
    spare: usize,
}

/// A cell, and how many of its orbit come before it and after it.
#[derive(Clone, Copy)]
struct Turn {
    cell: Cell,
    before: u8,
    after: u8,
}

/// Splits `items` into batches to be dug side by side, spreads those over the solver's threads, and
/// joins the results in order. `work` is given a solver of one thread.
pub(super) fn in_batches<T: Sync, R: Send>(
    solver: &Solver,
    items: &[T],
    work: impl Fn(&Solver, &[T]) -> Vec<R> + Sync,
) -> Vec<R> {
    let (threads, solver) = (solver.threads(), solver.with_threads(1));
    // Several batches for each thread, so that they finish at about the same time.
    let batches_wanted = if threads == 1 { 1 } else { threads.saturating_mul(2) };
    let batches = items.chunks(items.len().div_ceil(batches_wanted).clamp(1, SIDE_BY_SIDE));
    let mut results: Vec<_> = batches.clone().map(|_| Vec::new()).collect();
    for_each_on_threads(threads, batches.zip(&mut results), |(batch, result)| {
        *result = work(&solver, batch);
    });
    results.into_iter().flatten().collect()
}

/// Runs the digs to their ends.
pub(super) fn dig_all<'a>(solver: &Solver, digs: impl IntoIterator<Item = &'a mut Dig>) {
    let mut asking: Vec<&mut Dig> = digs.into_iter().collect();
    let mut questions = Vec::with_capacity(asking.len());
    while !asking.is_empty() {
        questions.clear();
        asking.retain_mut(|dig| dig.advance(&mut questions));
        // Kept apart from `advance`, this loop is short enough for its cache misses to overlap.
        for (dig, other_solutions) in asking.iter_mut().zip(solver.count_many(&questions, 1)) {
            dig.settle(other_solutions == 0);
        }
    }
}

impl Dig {
    /// A dig that tries `orbits`, which must be givens of `start`, and leaves at least `floor`.
    pub fn new<'a>(
        start: &Draft,
        orbits: impl IntoIterator<Item = &'a Orbit>,
        floor: usize,
    ) -> Self {
        let mut dig = Self {
            givens: Givens::all(&start.solution),
            queue: [Turn { cell: Cell::from_index(0), before: 0, after: 0 }; 81],
            next: 0,
            end: 0,
            spare: start.clues().saturating_sub(floor),
        };
        if start.puzzle != start.solution {
            (!start.puzzle.filled()).iter().for_each(|cell| dig.givens.set(cell, false));
        }
        for cells in orbits.into_iter().map(Orbit::cells) {
            for (&cell, before) in cells.iter().zip(0..) {
                dig.queue[dig.end] = Turn { cell, before, after: cells.len() as u8 - 1 - before };
                dig.end += 1;
            }
        }
        dig
    }

    pub fn draft(&self) -> Draft {
        let mut draft = Draft::from(self.givens.solution());
        for (value, &marks) in draft.puzzle.0.iter_mut().zip(&self.givens.marks().0) {
            *value = if marks == DigitSet::ALL { 0 } else { *value };
        }
        draft
    }

    /// Goes on until it has to add a question for the solver, and says whether it has.
    fn advance(&mut self, questions: &mut Vec<Candidates>) -> bool {
        while self.next < self.end {
            let Turn { cell, after, .. } = self.queue[self.next];
            if usize::from(after) >= self.spare {
                self.next += usize::from(after) + 1;
                continue;
            }
            self.givens.set(cell, false);
            match self.givens.quick_check(cell) {
                QuickCheck::Forced => self.settle(true),
                QuickCheck::Tradable => self.settle(false),
                QuickCheck::Rivals(rivals) => {
                    let question = questions.len();
                    questions.extend_from_slice(slice::from_ref(self.givens.marks()));
                    questions[question][cell] = rivals;
                    return true;
                }
            }
        }
        false
    }

    /// Takes the verdict on the cell just cleared. If it must stay, so must its whole orbit.
    #[inline(always)]
    fn settle(&mut self, can_go: bool) {
        let Turn { before, after, .. } = self.queue[self.next];
        self.next += 1;
        if can_go {
            self.spare -= 1;
            return;
        }
        for turn in &self.queue[self.next - 1 - usize::from(before)..self.next] {
            self.givens.set(turn.cell, true);
        }
        self.spare += usize::from(before);
        self.next += usize::from(after);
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
        for symmetry in Symmetry::all().cycle().take(300) {
            let start = Draft::from(full_grid(random));
            let (mut orbits, floor) = (symmetry.orbits(), random.below(40));
            random.shuffle(&mut orbits);
            expected.push(orbits.iter().fold(start.solution, |puzzle, orbit| {
                let mut fewer = puzzle;
                orbit.cells().iter().for_each(|&cell| fewer.set(cell, None));
                let can_go = fewer.filled().len() >= floor && solver.count(&fewer, 2) == 1;
                if can_go { fewer } else { puzzle }
            }));
            digs.push(Dig::new(&start, &orbits, floor));
        }
        dig_all(&solver, &mut digs);
        assert_eq!(digs.iter().map(|dig| dig.draft().puzzle).collect::<Vec<_>>(), expected);
    }
}
