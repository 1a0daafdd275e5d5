//! Many searches that make one job, which is watched and cancelled as a whole.

use super::Clue;
use crate::{
    Cancelled, Solver,
    progress::{Progress, go_on},
    variant::{Coord, Outcome, Solution, Variant},
};

/// How many puzzles are held and shared among threads at a time.
const BATCH: usize = 64;

pub struct Inquiry<'a> {
    solver: &'a Solver,
    progress: Progress<'a>,
    searches: u64,
}

impl<'a> Inquiry<'a> {
    pub fn new(solver: &'a Solver, progress: Progress<'a>) -> Self {
        Self { solver, progress, searches: 0 }
    }

    /// Runs a search. A quick one never reports progress itself, so that is done here first.
    pub fn ask<T>(
        &mut self,
        search: impl FnOnce(&Solver, Progress<'_>) -> Result<T, Cancelled>,
    ) -> Result<T, Cancelled> {
        self.check_in()?;
        let answer = search(self.solver, &mut |_| (self.progress)(self.searches));
        self.searches += 1;
        answer
    }

    /// Reports progress during work that is no search.
    pub fn check_in(&mut self) -> Result<(), Cancelled> {
        go_on((self.progress)(self.searches))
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

    /// Whether a unique puzzle would have a second solution without the givens of these cells. That
    /// solution would differ in one of them, so each is tried as the first where it does.
    pub fn needs(&mut self, puzzle: &Variant, cells: &[Coord]) -> Result<bool, Cancelled> {
        for (index, &cell) in cells.iter().enumerate() {
            let mut question = puzzle.denying(Clue::Cell(cell));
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
