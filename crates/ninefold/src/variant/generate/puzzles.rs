//! Generation as a lazy iterator, and the sharing of its work among threads.

use std::{
    collections::VecDeque,
    fmt,
    iter::FusedIterator,
    ops::{ControlFlow, Range},
};

use super::{
    Generated, Kind, RuleName,
    seen::Seen,
    target::{Record, Target},
};
use crate::{
    Cancelled, Impossible, Level, OutOfEffort, Recipe, Solver, for_each_on_threads,
    progress::{Progress, go_on, never_cancel, uncancelled},
    variant::Solution,
};

/// The steps of logic that take about as long as making one unrated classic puzzle.
const WORK_PER_EFFORT: u64 = 1000;
/// The effort allowed unless the recipe sets one: this much for each cell, up to a few seconds' worth.
const EFFORT_PER_CELL: u64 = 2000;
const MOST_DEFAULT_EFFORT: u64 = 250_000;
/// That default is divided by this for a search whose tries all have far too many clues.
const HOPELESS_DIVISOR: u64 = 8;
/// The work that each thread is given at a time. Progress is reported between such rounds.
const ROUND_WORK: u64 = 2048 * WORK_PER_EFFORT;
/// Up to this side, a grid's solutions are few enough to run out, and quick to count.
const SMALL_SIDE: usize = 6;
/// After this many solutions that are equivalent to an earlier one, any that is not identical will do.
const MOST_EQUIVALENTS: u32 = 16;

impl Solver {
    /// [`generate`](Self::generate) for puzzles of any [`Kind`]. Classic ones are the same as there.
    ///
    /// The others have levels of their own, which are not Sudoku Explainer's scale, so their recipe
    /// can have no ratings and no technique. A killer's cages take the recipe's symmetry.
    ///
    /// | Level | With givens | Killer |
    /// |---|---|---|
    /// | Easy | Singles alone, with half of the cells given | Singles, and the ways to fill each cage |
    /// | Medium | Singles alone, with fewer givens | Needs cage sums across a house |
    /// | Hard | Needs locked candidates or pairs | The same |
    /// | Expert | Needs a what-if: one of a cell's two candidates fails by singles | The same |
    ///
    /// ```
    /// use ninefold::variant::{Kind, Outcome, RuleName};
    /// use ninefold::{Level, Recipe, Solver};
    ///
    /// let (solver, kind) = (Solver::new(), Kind::default().with_size(6).with_rule(RuleName::Killer));
    /// for made in solver.generate_variant(&Recipe::new(42).with_level(Level::Medium), &kind, 0..7)? {
    ///     let made = made?;
    ///     assert_eq!(solver.solve_variant(&made.puzzle), Outcome::Unique(made.solution));
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn generate_variant(
        &self,
        recipe: &Recipe,
        kind: &Kind,
        indexes: Range<u64>,
    ) -> Result<Puzzles, Impossible> {
        if kind.is_classic() {
            let puzzles = self.generate(&recipe.clone().with_always_rate(true), indexes)?;
            return Ok(Puzzles(Source::Classic(puzzles)));
        }
        let targets = recipe.each_level().map(|recipe| Target::new(&recipe, kind));
        let targets = targets.collect::<Result<VecDeque<_>, _>>()?;
        let (blank, is_list) = (&targets[0].blank, targets.len() > 1);
        let side = blank.shape().side();
        if targets[0].has_no_grid() {
            return Err(Impossible::NoGrid(side));
        }
        if is_list && side <= SMALL_SIDE && !kind.has(RuleName::Jigsaw) {
            let each = indexes.end.saturating_sub(indexes.start);
            let wanted = each.saturating_mul(targets.len() as u64).min(100_000);
            let exist = self.count_variant(blank, wanted);
            if exist < wanted {
                return Err(Impossible::TooFewSolutions(exist));
            }
        }
        let usual = MOST_DEFAULT_EFFORT.min(EFFORT_PER_CELL * (side * side) as u64);
        Ok(Puzzles(Source::Other(Series {
            threads: self.threads().min(1024),
            effort: Effort {
                most: recipe.effort.unwrap_or(usual),
                if_hopeless: recipe.effort.unwrap_or(usual / HOPELESS_DIVISOR),
            },
            targets,
            unstarted: indexes.clone(),
            indexes,
            searches: VecDeque::new(),
            per_thread: 1,
            seen: is_list.then(Seen::default),
        })))
    }
}

/// The puzzles from [`Solver::generate_variant`]. If the effort for one runs out, that is the last item.
#[must_use = "puzzles are made only as they are asked for"]
pub struct Puzzles(Source);

enum Source {
    Classic(crate::Puzzles),
    Other(Series),
}

impl Puzzles {
    /// `next` that can be watched and cancelled, as [for classic puzzles](crate::Puzzles::next_with).
    pub fn next_with(
        &mut self,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Option<Result<Generated, OutOfEffort>>, Cancelled> {
        let widen = |made: crate::Generated| Generated {
            puzzle: (&made.puzzle).into(),
            solution: Solution::of_classic(&made.solution),
            level: made.difficulty.map_or(Level::Extreme, |it| it.level()),
        };
        match &mut self.0 {
            Source::Classic(puzzles) => Ok(puzzles.next_with(progress)?.map(|it| it.map(widen))),
            Source::Other(series) => series.next_with(&mut progress),
        }
    }

    /// The effort that each puzzle may take.
    pub fn effort(&self) -> u64 {
        match &self.0 {
            Source::Classic(puzzles) => puzzles.effort(),
            Source::Other(series) => series.effort.most,
        }
    }
}

impl Iterator for Puzzles {
    type Item = Result<Generated, OutOfEffort>;

    fn next(&mut self) -> Option<Self::Item> {
        uncancelled(self.next_with(never_cancel))
    }
}

impl FusedIterator for Puzzles {}

impl fmt::Debug for Puzzles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzles").finish_non_exhaustive()
    }
}

struct Series {
    threads: usize,
    effort: Effort,
    /// One for each level that is left, starting with the present one.
    targets: VecDeque<Target>,
    indexes: Range<u64>,
    unstarted: Range<u64>,
    /// Those under way or waiting to be delivered, in order.
    searches: VecDeque<Search>,
    /// How many searches a thread is given in a round.
    per_thread: u64,
    /// Only a list of levels keeps its solutions apart.
    seen: Option<Seen>,
}

/// What one puzzle may take.
#[derive(Clone, Copy)]
struct Effort {
    most: u64,
    if_hopeless: u64,
}

impl Effort {
    /// The effort allowed, if these tries have used it up.
    fn used_up(self, target: &Target, record: &Record) -> Option<u64> {
        let allowed = if target.is_out_of_reach(record) { self.if_hopeless } else { self.most };
        (record.work / WORK_PER_EFFORT >= allowed).then_some(allowed)
    }
}

/// The search for one puzzle: a numbered series of tries, of which the first to succeed counts.
#[derive(Default)]
struct Search {
    index: u64,
    tries: u64,
    record: Record,
    equivalents: u32,
    found: Option<Generated>,
}

impl Series {
    fn next_with(
        &mut self,
        progress: Progress<'_>,
    ) -> Result<Option<Result<Generated, OutOfEffort>>, Cancelled> {
        while !self.targets.is_empty() {
            let mut spent = 0;
            if let Some(search) = self.searches.front_mut() {
                if let Some(made) = search.found.take() {
                    let is_strict = search.equivalents < MOST_EQUIVALENTS;
                    if self.seen.as_mut().is_none_or(|seen| seen.add(&made.solution, is_strict)) {
                        self.searches.pop_front();
                        return Ok(Some(Ok(made)));
                    }
                    search.equivalents += 1;
                }
                spent = search.record.work / WORK_PER_EFFORT;
                if let Some(effort) = self.effort.used_up(&self.targets[0], &search.record) {
                    self.targets.clear();
                    let (index, tries, found_grid) =
                        (search.index, search.tries, search.record.found_grid);
                    return Ok(Some(Err(OutOfEffort { index, tries, effort, found_grid })));
                }
            } else if self.unstarted.is_empty() {
                self.targets.pop_front();
                (self.unstarted, self.per_thread) = (self.indexes.clone(), 1);
                continue;
            }
            go_on(progress(spent))?;
            self.run_round();
        }
        Ok(None)
    }

    /// Works on the next few puzzles, and sizes the round after by how long they took.
    fn run_round(&mut self) {
        let room = self.threads * self.per_thread as usize;
        let new = self.unstarted.by_ref().take(room.saturating_sub(self.searches.len()));
        self.searches.extend(new.map(|index| Search { index, ..Search::default() }));
        let (target, effort) = (&self.targets[0], self.effort);
        let searches = self.searches.iter_mut().filter(|search| search.found.is_none());
        let mut searches: Vec<_> = searches.take(room).collect();
        let share = ROUND_WORK / searches.len().div_ceil(self.threads) as u64;
        for_each_on_threads(self.threads, searches.iter_mut(), |search| {
            // Any one may take more than its share, as most take less.
            let pause = search.record.work + 4 * share;
            let goes_on = |it: &Record| it.work < pause && effort.used_up(target, it).is_none();
            while search.found.is_none() && goes_on(&search.record) {
                search.found = target.attempt(search.index, search.tries, &mut search.record);
                search.tries += 1;
            }
        });
        let mean = searches.iter().map(|it| it.record.work).sum::<u64>() / searches.len() as u64;
        self.per_thread = (ROUND_WORK / mean.max(1)).clamp(1, 1024).min(4 * self.per_thread);
    }
}
