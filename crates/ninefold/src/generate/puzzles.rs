//! Generation as a lazy iterator, and the sharing of its work among lanes and threads.
//!
//! Nothing here bears on which puzzles come out: that is settled by `hill_climb` and `target`.

use std::{
    collections::{HashSet, VecDeque},
    fmt,
    iter::FusedIterator,
    ops::{ControlFlow, Range},
};

use super::{
    Impossible, Recipe, canon,
    dig::{Dig, Draft, dig_all, in_batches},
    hill_climb::{HillClimb, OutOfEffort},
    target::{Generated, Judgement, Target},
};
use crate::{
    Cancelled, Grid, Solver,
    progress::{go_on, never_cancel, uncancelled},
};

/// The effort that each thread is given at a time. Progress is reported between such rounds.
const ROUND_EFFORT: u64 = 2048;
/// Less than this is not worth starting a thread for.
const LEAST_THREAD_EFFORT: u64 = 32;
/// The most effort for each thread that may go into puzzles after the one awaited.
const MOST_LOOKAHEAD: u64 = 1 << 17;

impl Solver {
    /// The puzzles of a recipe that have these indexes, lazily and in order.
    ///
    /// A puzzle depends only on the recipe and its index: not on the range that it is asked for in, nor
    /// on threads, CPU or platform. The exception is in a [list of levels](Recipe::with_levels),
    /// where a puzzle that would repeat an earlier one's solution gives way to another.
    ///
    /// ```
    /// use ninefold::{Level, Recipe, Solver};
    ///
    /// let (solver, recipe) = (Solver::new(), Recipe::new(42).with_level(Level::Medium));
    /// let week = solver.generate(&recipe, 0..7)?.collect::<Result<Vec<_>, _>>()?;
    /// assert_eq!(ninefold::solve(&week[0].puzzle).unique(), Some(week[0].solution));
    /// assert_eq!(solver.generate(&recipe, 6..7)?.next(), Some(Ok(week[6])));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn generate(&self, recipe: &Recipe, indexes: Range<u64>) -> Result<Puzzles, Impossible> {
        let targets = recipe.each_level().map(|recipe| Target::new(&recipe));
        let mut later = targets.collect::<Result<VecDeque<_>, _>>()?;
        Ok(Puzzles {
            solver: self.clone(),
            seen: (later.len() > 1).then(HashSet::new),
            target: later.pop_front().expect("a recipe has at least one"),
            later,
            climbs: VecDeque::new(),
            unstarted: indexes.clone(),
            indexes,
            delivered_effort: 0,
            effort_per_try: 16,
        })
    }
}

/// The puzzles from [`Solver::generate`]. If the effort for one runs out, that is the last item.
///
/// A rare kind of puzzle can keep `next` busy for long; [`next_with`](Self::next_with) can be
/// watched and cancelled.
#[must_use = "puzzles are made only as they are asked for"]
pub struct Puzzles {
    solver: Solver,
    target: Target,
    /// In a list of levels: those after this one, and the canonical forms of the solutions so far.
    later: VecDeque<Target>,
    seen: Option<HashSet<Grid>>,
    indexes: Range<u64>,
    /// The searches under way or waiting to be delivered, in order.
    climbs: VecDeque<HillClimb>,
    unstarted: Range<u64>,
    /// What the puzzles delivered so far have taken.
    delivered_effort: u64,
    /// The mean in the last round.
    effort_per_try: u64,
}

impl Puzzles {
    /// `next` that can be watched and cancelled. Every few hundredths of a second, or between
    /// ratings if they take longer, `progress` is given the effort spent so far on the next puzzle.
    /// After a break nothing is lost: a later call goes on from there.
    ///
    /// ```
    /// use std::ops::ControlFlow::{Break, Continue};
    /// use ninefold::{Cancelled, Recipe, Solver};
    ///
    /// let mut puzzles = Solver::new().generate(&Recipe::new(1).with_clues(17..=17), 0..1)?;
    /// let enough = |spent| if spent > 100 { Break(()) } else { Continue(()) };
    /// assert_eq!(puzzles.next_with(enough), Err(Cancelled));
    /// # Ok::<(), ninefold::Impossible>(())
    /// ```
    pub fn next_with(
        &mut self,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Option<Result<Generated, OutOfEffort>>, Cancelled> {
        loop {
            match self.climbs.front() {
                None if self.unstarted.is_empty() => {
                    let Some(target) = self.later.pop_front() else { return Ok(None) };
                    (self.target, self.unstarted) = (target, self.indexes.clone());
                    self.delivered_effort = 0;
                }
                Some(&HillClimb { result: Some(result), spent, .. }) => {
                    if let (Some(seen), Ok(made)) = (&mut self.seen, result)
                        && !seen.insert(canon(&made.solution))
                    {
                        self.climbs[0].start_over();
                        continue;
                    }
                    self.climbs.pop_front();
                    self.delivered_effort = self.delivered_effort.saturating_add(spent);
                    if result.is_err() {
                        (self.climbs, self.unstarted, self.later) = Default::default();
                    }
                    return Ok(Some(result));
                }
                waiting => {
                    go_on(progress(waiting.map_or(0, |climb| climb.spent)))?;
                    self.run_round();
                }
            }
        }
    }

    /// The [effort](Recipe::with_effort) that the next puzzle may take.
    pub fn effort(&self) -> u64 {
        self.target.effort
    }

    fn run_round(&mut self) {
        let tries = self.plan_round();
        let worthwhile = tries.len() as u64 * self.effort_per_try / LEAST_THREAD_EFFORT;
        let solver =
            self.solver.with_threads(worthwhile.min(self.solver.threads() as u64) as usize);
        let outcomes = in_batches(&solver, &tries, |solver, tries| self.make(solver, tries));
        let (mut judged, mut spent) = (0, 0);
        for (&(place, _), outcome) in tries.iter().zip(outcomes) {
            if let Some((draft, judgement)) = outcome {
                (judged, spent) = (judged + 1, spent + judgement.effort);
                self.climbs[place].record(draft, judgement, self.target.effort);
            }
        }
        self.effort_per_try = spent / judged;
    }

    /// The tries of the next round, each as the place of its climb in `climbs` and its own number.
    fn plan_round(&mut self) -> Vec<(usize, u64)> {
        let threads = self.solver.threads().min(1024) as u64;
        let room = (threads * (ROUND_EFFORT / self.effort_per_try).max(1)) as usize;
        // Work on later puzzles is wasted if an earlier one runs out of effort. So it is limited to
        // a multiple of what the puzzles already delivered took.
        let mut lookahead = self.delivered_effort.saturating_mul(16).min(threads * MOST_LOOKAHEAD);
        let mut tries = Vec::with_capacity(room);
        for place in 0..8 * room {
            if place == self.climbs.len() {
                self.climbs.extend(self.unstarted.next().map(HillClimb::new));
            }
            let Some(climb) = self.climbs.get(place) else { break };
            tries.extend(climb.next_tries(room - tries.len()).map(|number| (place, number)));
            lookahead = lookahead.saturating_sub(climb.spent + 1);
            if tries.len() == room || lookahead == 0 {
                break;
            }
        }
        tries
    }

    /// Makes and judges some tries, skipping the judging of those after a success in the same climb.
    fn make(&self, solver: &Solver, tries: &[(usize, u64)]) -> Vec<Option<(Draft, Judgement)>> {
        let start = |&(place, number): &(usize, u64)| {
            let climb = &self.climbs[place];
            self.target.start(climb.index, number, climb.parent(number).map(|(_, draft)| draft))
        };
        let mut digs: Vec<_> = tries.iter().map(start).collect();
        dig_all(solver, &mut digs);
        let mut succeeded = None;
        let judge = |(&(place, number), dig): (&(usize, u64), &Dig)| {
            if succeeded == Some(place) {
                return None;
            }
            let draft = dig.draft();
            let judgement = match self.climbs[place].parent(number) {
                Some(&(miss, parent)) if parent == draft => {
                    Judgement { result: Err(miss), effort: 1 }
                }
                _ => self.target.judge(&draft),
            };
            succeeded = judgement.result.is_ok().then_some(place);
            Some((draft, judgement))
        };
        tries.iter().zip(&digs).map(judge).collect()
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Level, shuffle};

    /// By chance this happens about once in a hundred thousand puzzles.
    #[test]
    fn a_list_of_levels_passes_over_a_solution_equivalent_to_an_earlier_one() {
        let recipe = Recipe::new(1).with_levels([Level::Easy, Level::Hard]);
        let puzzles = || Solver::new().generate(&recipe, 0..2).unwrap();
        let first: Vec<_> = puzzles().map(Result::unwrap).collect();
        let mut again = puzzles();
        again.seen = Some([canon(&shuffle(&first[2].solution, 1))].into());
        let again: Vec<_> = again.map(Result::unwrap).collect();
        assert_eq!([again[0], again[1], again[3]], [first[0], first[1], first[3]]);
        assert_ne!(canon(&again[2].solution), canon(&first[2].solution));
        assert_eq!(again[2].difficulty.unwrap().level(), Level::Hard);
    }
}
