//! Solving and counting puzzles of any size and rules.

use std::{
    fmt,
    iter::FusedIterator,
    ops::ControlFlow::{self, Break, Continue},
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
};

use super::{Outcome, Solution, Variant, engine::Engine, mask::Mask};
use crate::{
    Cancelled, Solver, for_each_on_threads,
    progress::{Poll, Progress, never_cancel, uncancelled},
};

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
        uncancelled(self.solve_variant_with(puzzle, never_cancel))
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
        uncancelled(self.solve_variants_with(puzzles, never_cancel))
    }

    /// [`solve_variants`](Self::solve_variants) that can be watched and cancelled. Here `progress` is
    /// given the number of puzzles that are done, on the calling thread.
    pub fn solve_variants_with(
        &self,
        puzzles: &[Variant],
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Vec<Outcome>, Cancelled> {
        self.solve_on_threads(puzzles, &mut progress)
    }

    /// Not generic, so that the code to start a thread is compiled once.
    fn solve_on_threads(
        &self,
        puzzles: &[Variant],
        progress: Progress<'_>,
    ) -> Result<Vec<Outcome>, Cancelled> {
        let mut outcomes = vec![Outcome::Unsolvable; puzzles.len()];
        let (done, is_cancelled) = (AtomicU64::new(0), AtomicBool::new(false));
        let solve = |(outcome, puzzle): (&mut Outcome, &Variant), check: Poll| {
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
        // `progress` cannot leave this thread, so the workers run beside it, if they can be started.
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
        uncancelled(self.solve_any_variant_with(puzzle, never_cancel))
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
        uncancelled(self.count_variant_with(puzzle, limit, never_cancel))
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
}

fn outcome_of(classic: crate::Outcome) -> Outcome {
    match classic {
        crate::Outcome::Unsolvable => Outcome::Unsolvable,
        crate::Outcome::Unique(grid) => Outcome::Unique(Solution::of_classic(&grid)),
        crate::Outcome::Multiple(grid) => Outcome::Multiple(Solution::of_classic(&grid)),
    }
}

/// The solutions of a puzzle, from [`Solver::variant_solutions`].
pub struct Solutions {
    pub(super) engine: Box<Engine>,
    pub(super) found: u64,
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

    fn advance(&mut self, progress: Progress<'_>) -> Result<Option<Vec<Mask>>, Cancelled> {
        let next = self.engine.next(&mut || progress(self.found))?;
        self.found += u64::from(next.is_some());
        Ok(next)
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        uncancelled(self.next_with(never_cancel))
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
