//! The public calls.

use std::{
    fmt,
    iter::FusedIterator,
    ops::ControlFlow::{self, Break, Continue},
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
};

use super::{DigitSet, Outcome, Solution, Variant, engine::Engine, mask::Mask};
use crate::{Cancelled, Grid, Solver, for_each_on_threads};

/// `candidates` lists up to this many solutions before it asks about each candidate.
const FEW: u64 = 32;

/// Each `_with` form gives `progress` the number of solutions found so far, every few milliseconds,
/// and stops if it breaks.
impl Solver {
    /// Solves a puzzle of any size and rules, and finds out whether the solution is the only one.
    ///
    /// ```
    /// use ninefold::Solver;
    /// use ninefold::variant::{Coord, Outcome, Shape, Variant, rules::Thermo};
    ///
    /// let mut puzzle = Variant::new(Shape::new(4)?);
    /// let line = (0..4).map(|column| Coord::new(0, column)).collect();
    /// puzzle.add(Thermo { line, is_slow: false })?;
    /// let Outcome::Multiple(solution) = Solver::new().solve_variant(&puzzle) else { panic!() };
    /// assert!(solution.to_string().starts_with("1234"));
    /// assert_eq!(Solver::new().count_variant(&puzzle, 100), 12);
    /// # Ok::<(), ninefold::variant::Malformed>(())
    /// ```
    pub fn solve_variant(&self, puzzle: &Variant) -> Outcome {
        to_the_end(self.solve_variant_with(puzzle, go_on))
    }

    /// [`solve_variant`](Self::solve_variant) that can be watched and cancelled.
    pub fn solve_variant_with(
        &self,
        puzzle: &Variant,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Outcome, Cancelled> {
        if let Some(classic) = puzzle.as_classic() {
            return self.solve_with(&classic, &mut progress).map(outcome_of);
        }
        let mut solutions = self.variant_solutions(puzzle);
        let Some(first) = solutions.next_with(&mut progress)? else {
            return Ok(Outcome::Unsolvable);
        };
        let is_unique = solutions.advance(&mut progress)?.is_none();
        Ok(if is_unique { Outcome::Unique(first) } else { Outcome::Multiple(first) })
    }

    /// [`solve_variant`](Self::solve_variant) for each puzzle, in order, over this solver's threads.
    pub fn solve_variants(&self, puzzles: &[Variant]) -> Vec<Outcome> {
        let mut outcomes = vec![Outcome::Unsolvable; puzzles.len()];
        let jobs = outcomes.iter_mut().zip(puzzles);
        for_each_on_threads(self.threads(), jobs, |(it, puzzle)| *it = self.solve_variant(puzzle));
        outcomes
    }

    /// [`solve_variants`](Self::solve_variants) that can be watched and cancelled. Here `progress` is
    /// given the number of puzzles that are done, on the calling thread.
    pub fn solve_variants_with(
        &self,
        puzzles: &[Variant],
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Vec<Outcome>, Cancelled> {
        let mut outcomes = vec![Outcome::Unsolvable; puzzles.len()];
        let (done, is_cancelled) = (AtomicU64::new(0), AtomicBool::new(false));
        let solve = |(outcome, puzzle): (&mut Outcome, &Variant),
                     check: &mut dyn FnMut() -> ControlFlow<()>| {
            if check().is_continue()
                && let Ok(solved) = self.solve_variant_with(puzzle, |_| check())
            {
                *outcome = solved;
                done.fetch_add(1, Relaxed);
            }
        };
        let mut report = || {
            if is_cancelled.load(Relaxed) || progress(done.load(Relaxed)).is_break() {
                is_cancelled.store(true, Relaxed);
                return Break(());
            }
            Continue(())
        };
        let is_shared = self.threads() > 1
            && thread::scope(|scope| {
                // The workers tell this thread when to report, and hang up when they are done.
                let (beat, beats) = std::sync::mpsc::sync_channel(1);
                let (jobs, solve, stop) = (outcomes.iter_mut().zip(puzzles), &solve, &is_cancelled);
                let workers = thread::Builder::new().spawn_scoped(scope, move || {
                    for_each_on_threads(self.threads(), jobs, |job| {
                        solve(job, &mut || {
                            _ = beat.try_send(());
                            if stop.load(Relaxed) { Break(()) } else { Continue(()) }
                        });
                    });
                });
                beats.into_iter().for_each(|()| _ = report());
                workers.is_ok()
            });
        if !is_shared {
            outcomes.iter_mut().zip(puzzles).for_each(|job| solve(job, &mut report));
        }
        if is_cancelled.into_inner() { Err(Cancelled) } else { Ok(outcomes) }
    }

    /// The solution that [`solve_variant`](Self::solve_variant) gives, with no check for others.
    pub fn solve_any_variant(&self, puzzle: &Variant) -> Option<Solution> {
        to_the_end(self.solve_any_variant_with(puzzle, go_on))
    }

    /// [`solve_any_variant`](Self::solve_any_variant) that can be watched and cancelled.
    pub fn solve_any_variant_with(
        &self,
        puzzle: &Variant,
        progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Option<Solution>, Cancelled> {
        match puzzle.as_classic() {
            Some(_) => Ok(self.solve_variant_with(puzzle, progress)?.solution().cloned()),
            None => self.variant_solutions(puzzle).next_with(progress),
        }
    }

    /// The number of solutions, or `limit` if there are that many or more.
    pub fn count_variant(&self, puzzle: &Variant, limit: u64) -> u64 {
        to_the_end(self.count_variant_with(puzzle, limit, go_on))
    }

    /// [`count_variant`](Self::count_variant) that can be watched and cancelled.
    pub fn count_variant_with(
        &self,
        puzzle: &Variant,
        limit: u64,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<u64, Cancelled> {
        if let Some(classic) = puzzle.as_classic() {
            return self.count_with(&classic, limit, progress);
        }
        let mut solutions = self.variant_solutions(puzzle);
        while solutions.found < limit && solutions.advance(&mut progress)?.is_some() {}
        Ok(solutions.found)
    }

    /// Every solution once, in an order that is the same on every run and machine. Each is sought only
    /// when asked for.
    pub fn variant_solutions(&self, puzzle: &Variant) -> Solutions {
        Solutions {
            engine: Box::new(Engine::new(puzzle, self.level)),
            found: 0,
            solver: self.clone(),
        }
    }

    /// For each cell in reading order, the digits that it holds in one solution or more. A puzzle with
    /// no solution gives `None`.
    ///
    /// ```
    /// use ninefold::Solver;
    /// use ninefold::variant::{Coord, DigitSet, Shape, Variant, rules::Cage};
    ///
    /// let mut puzzle = Variant::new(Shape::new(6)?);
    /// puzzle.add(Cage { cells: vec![Coord::new(0, 0), Coord::new(0, 1)], sum: Some(4) })?;
    /// let candidates = Solver::new().candidates(&puzzle).unwrap();
    /// assert_eq!(candidates[0], DigitSet::from_iter([1, 3]));
    /// assert_eq!(candidates[2], DigitSet::from_iter([2, 4, 5, 6]));
    /// # Ok::<(), ninefold::variant::Malformed>(())
    /// ```
    pub fn candidates(&self, puzzle: &Variant) -> Option<Vec<DigitSet>> {
        to_the_end(self.candidates_with(puzzle, go_on))
    }

    /// [`candidates`](Self::candidates) that can be watched and cancelled.
    pub fn candidates_with(
        &self,
        puzzle: &Variant,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Option<Vec<DigitSet>>, Cancelled> {
        // The lanes are far quicker to prove a classic puzzle proper, or unsolvable.
        if let Some(classic) = puzzle.as_classic() {
            match self.solve_with(&classic, &mut progress)? {
                crate::Outcome::Unsolvable => return Ok(None),
                crate::Outcome::Unique(grid) => return Ok(Some(grid.0.map(DigitSet::only).into())),
                crate::Outcome::Multiple(_) => {}
            }
        }
        let mut seen = vec![0; puzzle.allowed().len()];
        let mut solutions = self.variant_solutions(puzzle);
        while let Some(solution) = solutions.next_with(&mut progress)? {
            see(&mut seen, &solution);
            if solutions.found == FEW {
                let others = swaps(&solution).filter(|it| puzzle.is_solved_by(it));
                others.for_each(|other| see(&mut seen, &other));
                seen = solutions.engine.candidates(seen, &mut || progress(FEW))?;
                break;
            }
        }
        Ok((seen[0] != 0).then(|| seen.into_iter().map(DigitSet).collect()))
    }
}

fn see(seen: &mut [Mask], solution: &Solution) {
    seen.iter_mut()
        .zip(solution.digits())
        .for_each(|(seen, &digit)| *seen |= DigitSet::only(digit).0);
}

/// The grid with each two digits swapped throughout. Where few clues tell digits apart, as in a puzzle
/// that is being set, many of these are solutions too, and cost no search.
fn swaps(solution: &Solution) -> impl Iterator<Item = Solution> {
    let pairs = (1..=solution.side() as u8).flat_map(|a| (1..a).map(move |b| (a, b)));
    pairs.filter_map(|(a, b)| {
        let swap = |&digit: &u8| if digit == a || digit == b { a + b - digit } else { digit };
        Solution::new(solution.digits().iter().map(swap).collect())
    })
}

fn go_on(_: u64) -> ControlFlow<()> {
    Continue(())
}

fn to_the_end<T>(result: Result<T, Cancelled>) -> T {
    result.expect("it is never cancelled")
}

fn solution_of(grid: Grid) -> Solution {
    Solution::new(grid.0.to_vec()).expect("a solution is a full grid")
}

fn outcome_of(classic: crate::Outcome) -> Outcome {
    match classic {
        crate::Outcome::Unsolvable => Outcome::Unsolvable,
        crate::Outcome::Unique(grid) => Outcome::Unique(solution_of(grid)),
        crate::Outcome::Multiple(grid) => Outcome::Multiple(solution_of(grid)),
    }
}

/// The solutions of a puzzle, from [`Solver::variant_solutions`].
pub struct Solutions {
    engine: Box<Engine>,
    found: u64,
    solver: Solver,
}

impl Solutions {
    /// [`next`](Iterator::next) that can be watched and cancelled. After that it can be called again,
    /// and still gives every solution once, though perhaps in another order.
    pub fn next_with(
        &mut self,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Option<Solution>, Cancelled> {
        let digits = |masks: Vec<Mask>| masks.iter().map(|it| it.ilog2() as u8 + 1).collect();
        let solution = |masks| Solution::new(digits(masks)).expect("a solution is a full grid");
        Ok(self.advance(&mut progress)?.map(solution))
    }

    fn advance(
        &mut self,
        progress: &mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Option<Vec<Mask>>, Cancelled> {
        let next = self.engine.next(&mut || progress(self.found))?;
        self.found += u64::from(next.is_some());
        Ok(next)
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        to_the_end(self.next_with(go_on))
    }
}

impl FusedIterator for Solutions {}

impl Drop for Solutions {
    fn drop(&mut self) {
        self.solver.record(self.engine.stats());
    }
}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
