//! Many searches that make one job, which is watched and cancelled as a whole.

use std::ops::ControlFlow;

use super::Clue;
use crate::{
    Cancelled, Solver,
    variant::{Coord, Outcome, Solution, Variant},
};

/// How many puzzles are held and shared among threads at a time.
const BATCH: usize = 64;

pub struct Inquiry<'a> {
    solver: &'a Solver,
    progress: &'a mut dyn FnMut(u64) -> ControlFlow<()>,
    searches: u64,
}

impl<'a> Inquiry<'a> {
    pub fn new(solver: &'a Solver, progress: &'a mut dyn FnMut(u64) -> ControlFlow<()>) -> Self {
        Self { solver, progress, searches: 0 }
    }

    /// Runs a search. A quick one never reports progress itself, so that is done here first.
    pub fn ask<T>(
        &mut self,
        search: impl FnOnce(&Solver, &mut dyn FnMut(u64) -> ControlFlow<()>) -> Result<T, Cancelled>,
    ) -> Result<T, Cancelled> {
        self.check_in()?;
        let answer = search(self.solver, &mut |_| (self.progress)(self.searches));
        self.searches += 1;
        answer
    }

    /// Reports progress during work that is no search.
    pub fn check_in(&mut self) -> Result<(), Cancelled> {
        if (self.progress)(self.searches).is_break() { Err(Cancelled) } else { Ok(()) }
    }

    pub fn solve(&mut self, puzzle: &Variant) -> Result<Outcome, Cancelled> {
        self.ask(|solver, progress| solver.solve_variant_with(puzzle, progress))
    }

    pub fn is_solvable(&mut self, puzzle: &Variant) -> Result<bool, Cancelled> {
        Ok(self.ask(|solver, progress| solver.count_variant_with(puzzle, 1, progress))? == 1)
    }

    /// The solutions, or `most` of them.
    pub fn solutions(&mut self, puzzle: &Variant, most: usize) -> Result<Vec<Solution>, Cancelled> {
        self.ask(|solver, progress| {
            let mut solutions = solver.variant_solutions(puzzle);
            let next = || solutions.next_with(&mut *progress).transpose();
            std::iter::from_fn(next).take(most).collect()
        })
    }

    /// Whether taking the givens from these cells of a unique puzzle would let in a second solution. Such a one differs
    /// first in one of them, so each is asked about with those before it kept.
    pub fn needs(&mut self, puzzle: &Variant, cells: &[Coord]) -> Result<bool, Cancelled> {
        for (index, &cell) in cells.iter().enumerate() {
            let mut question = puzzle.doubting(Clue::Cell(cell));
            cells[index + 1..].iter().for_each(|&later| question.clear_given(later));
            if self.is_solvable(&question)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The items whose puzzles have a wanted outcome. They are solved over the solver's threads.
    pub fn select<T: Copy>(
        &mut self,
        items: &[T],
        puzzle: impl Fn(T) -> Variant,
        is_wanted: impl Fn(T, &Outcome) -> bool,
    ) -> Result<Vec<T>, Cancelled> {
        let mut selected = Vec::new();
        for items in items.chunks(BATCH) {
            let puzzles: Vec<_> = items.iter().copied().map(&puzzle).collect();
            let progress = |done| (self.progress)(self.searches + done);
            let outcomes = self.solver.solve_variants_with(&puzzles, progress)?;
            self.searches += items.len() as u64;
            let answered = items.iter().zip(&outcomes);
            selected.extend(answered.filter(|&(&it, end)| is_wanted(it, end)).map(|(&it, _)| it));
        }
        Ok(selected)
    }
}
