//! The public calls.

use std::{
    fmt,
    iter::FusedIterator,
    ops::ControlFlow,
    sync::{Arc, Mutex},
};

use fearless_simd::Level;

use super::{
    InstructionSet, InstructionSetError, Outcome, Puzzle, Stats,
    batch::{answer_all, tally_one},
    count::count_in_rounds,
    least::{least, least_with},
    node::Node,
    puzzle::{PuzzleSlice, root},
    search::Search,
    tally::{Goal, Tally},
};
use crate::{
    Cancelled, Grid,
    progress::{Progress, never_cancel, uncancelled},
};

/// The engine with its settings: an instruction set and a number of threads. Answers depend on
/// neither, but for which of several solutions `solve_any` and `solutions` give first.
///
/// It keeps nothing between calls, so it costs nothing to make and can be shared between threads.
/// For more than a few puzzles use the `_many` calls, which are several times as fast.
///
/// ```
/// use ninefold::{Grid, Outcome, Solver};
///
/// let puzzle: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let outcomes = Solver::new().with_threads(2).solve_many(&[puzzle, Grid::EMPTY]);
/// assert!(matches!(outcomes[..], [Outcome::Unique(_), Outcome::Multiple(_)]));
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    pub(crate) level: Level,
    threads: usize,
    /// Present inside [`Solver::measure`].
    meter: Option<Arc<Mutex<Stats>>>,
}

impl Solver {
    /// A solver on the best instruction set that this CPU has, and on the calling thread alone.
    pub fn new() -> Self {
        Self { level: Level::new(), threads: 1, meter: None }
    }

    /// This solver on another instruction set, if the CPU has it.
    ///
    /// In a build for one CPU it still runs that set's code and number of lanes, but the compiler
    /// is free to use the CPU's newer instructions there.
    pub fn with_instruction_set(&self, set: InstructionSet) -> Result<Self, InstructionSetError> {
        let level = set.level().ok_or(InstructionSetError::Unsupported(set))?;
        Ok(Self { level, ..self.clone() })
    }

    /// This solver with up to this many threads for a batch or a large count. 0 is taken as 1.
    #[must_use]
    pub fn with_threads(&self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self.clone() }
    }

    /// The instruction set in use.
    pub fn instruction_set(&self) -> InstructionSet {
        InstructionSet::of(self.level)
    }

    /// The most threads that a call uses.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Solves a puzzle and finds out whether the solution is the only one.
    pub fn solve(&self, puzzle: &impl Puzzle) -> Outcome {
        self.metered(|stats| {
            let mut tally = tally_one(self.level, root(puzzle), Goal::OUTCOME, stats);
            if tally.count > 1 {
                tally.first = least(self.level, root(puzzle), tally.first, stats);
            }
            tally.outcome()
        })
    }

    /// [`solve`](Self::solve) that can be watched and cancelled.
    pub(crate) fn solve_with(
        &self,
        puzzle: &impl Puzzle,
        progress: Progress<'_>,
    ) -> Result<Outcome, Cancelled> {
        self.metered(|stats| {
            let mut search = Search::new(self.level, root(puzzle));
            let tally = search.tally(Goal::OUTCOME, progress);
            *stats += search.stats();
            let mut tally = tally?;
            if tally.count > 1 {
                let progress = &mut |_| progress(2);
                tally.first = least_with(self.level, root(puzzle), tally.first, progress, stats)?;
            }
            Ok(tally.outcome())
        })
    }

    /// [`solve`](Self::solve) for each puzzle, in order.
    pub fn solve_many<P: Puzzle>(&self, puzzles: &[P]) -> Vec<Outcome> {
        self.outcomes(P::batch(puzzles))
    }

    /// Some solution, with no check for others. Which of several it is may vary from call to call.
    pub fn solve_any(&self, puzzle: &impl Puzzle) -> Option<Grid> {
        self.tally(root(puzzle), Goal::ANY_SOLUTION).solution()
    }

    /// [`solve_any`](Self::solve_any) for each puzzle, in order.
    pub fn solve_any_many<P: Puzzle>(&self, puzzles: &[P]) -> Vec<Option<Grid>> {
        self.answers(P::batch(puzzles), Goal::ANY_SOLUTION, None, Tally::solution)
    }

    /// The number of solutions, or `limit` if there are that many or more.
    ///
    /// The time grows with the result. To stop a large count, see [`count_with`](Self::count_with).
    pub fn count(&self, puzzle: &impl Puzzle, limit: u64) -> u64 {
        if self.threads == 1 {
            return self.tally(root(puzzle), Goal::count(limit)).count;
        }
        uncancelled(self.count_with(puzzle, limit, never_cancel))
    }

    /// [`count`](Self::count) for each puzzle, in order.
    pub fn count_many<P: Puzzle>(&self, puzzles: &[P], limit: u64) -> Vec<u64> {
        if puzzles.len() < self.threads {
            return puzzles.iter().map(|puzzle| self.count(puzzle, limit)).collect();
        }
        self.answers(P::batch(puzzles), Goal::count(limit), 0, |tally| tally.count)
    }

    /// [`count`](Self::count) that can be watched and cancelled. Many times a second the calling
    /// thread gives `progress` the number found so far, and stops if it breaks.
    ///
    /// ```
    /// use std::ops::ControlFlow::{Break, Continue};
    /// use ninefold::{Cancelled, Grid, Solver};
    ///
    /// let enough = |found| if found > 1000 { Break(()) } else { Continue(()) };
    /// assert_eq!(Solver::new().count_with(&Grid::EMPTY, u64::MAX, enough), Err(Cancelled));
    /// ```
    pub fn count_with(
        &self,
        puzzle: &impl Puzzle,
        limit: u64,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<u64, Cancelled> {
        let search = Search::new(self.level, root(puzzle));
        self.metered(|stats| count_in_rounds(search, limit, self.threads, &mut progress, stats))
    }

    /// Every solution once, in no fixed order. Each is sought only when asked for, and none takes
    /// long, so there is no `_with` form.
    pub fn solutions(&self, puzzle: &impl Puzzle) -> Solutions {
        let search = Search::new(self.level, root(puzzle));
        Solutions { search, solver: self.clone() }
    }

    /// Runs `work` and adds up what the solver that it is given does meanwhile.
    ///
    /// ```
    /// use ninefold::{Grid, Solver};
    ///
    /// let (count, stats) = Solver::new().measure(|solver| solver.count(&Grid::EMPTY, 10));
    /// assert!(count == 10 && stats.guesses >= 9);
    /// ```
    pub fn measure<R>(&self, work: impl FnOnce(&Self) -> R) -> (R, Stats) {
        let meter = Arc::new(Mutex::default());
        let result = work(&Self { meter: Some(meter.clone()), ..self.clone() });
        let stats = *meter.lock().expect("no thread panics with the lock");
        self.record(stats);
        (result, stats)
    }

    pub(crate) fn record(&self, stats: Stats) {
        if let Some(meter) = &self.meter {
            *meter.lock().expect("no thread panics with the lock") += stats;
        }
    }

    fn metered<R>(&self, work: impl FnOnce(&mut Stats) -> R) -> R {
        let mut stats = Stats::default();
        let result = work(&mut stats);
        self.record(stats);
        result
    }

    fn tally(&self, puzzle: Node, goal: Goal) -> Tally {
        self.metered(|stats| tally_one(self.level, puzzle, goal, stats))
    }

    fn outcomes(&self, puzzles: PuzzleSlice<'_>) -> Vec<Outcome> {
        self.answers(puzzles, Goal::OUTCOME, Outcome::Unsolvable, Tally::outcome)
    }

    fn answers<T: Clone + Send>(
        &self,
        puzzles: PuzzleSlice<'_>,
        goal: Goal,
        blank: T,
        answer: impl Fn(&Tally) -> T + Sync,
    ) -> Vec<T> {
        let mut answers = vec![blank; puzzles.len()];
        self.record(answer_all(self.level, self.threads, puzzles, goal, &mut answers, answer));
        answers
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

/// The solutions of a puzzle, from [`solutions`].
pub struct Solutions {
    search: Search,
    solver: Solver,
}

impl Iterator for Solutions {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        self.search.next_solution()
    }
}

impl FusedIterator for Solutions {}

impl Drop for Solutions {
    fn drop(&mut self) {
        self.solver.record(self.search.stats());
    }
}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}

/// Solves a puzzle and finds out whether the solution is the only one.
///
/// ```
/// use ninefold::{Grid, Outcome};
///
/// let puzzle: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let Outcome::Unique(solution) = ninefold::solve(&puzzle) else { panic!("a proper puzzle") };
/// assert!(solution.to_string().starts_with("534678912"));
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
pub fn solve(puzzle: &impl Puzzle) -> Outcome {
    Solver::new().solve(puzzle)
}

/// [`solve`] for each puzzle, in order, several times as fast as one by one. For more than one
/// thread, see [`Solver`].
pub fn solve_many<P: Puzzle>(puzzles: &[P]) -> Vec<Outcome> {
    Solver::new().solve_many(puzzles)
}

/// The number of solutions, or `limit` if there are that many or more.
///
/// ```
/// assert_eq!(ninefold::count(&ninefold::Grid::EMPTY, 1000), 1000);
/// ```
pub fn count(puzzle: &impl Puzzle, limit: u64) -> u64 {
    Solver::new().count(puzzle, limit)
}

/// Every solution once, lazily, in no fixed order.
///
/// ```
/// use ninefold::Grid;
///
/// assert!(ninefold::solutions(&Grid::EMPTY).take(3).all(|grid| grid.solves(&Grid::EMPTY)));
/// ```
pub fn solutions(puzzle: &impl Puzzle) -> Solutions {
    Solver::new().solutions(puzzle)
}
