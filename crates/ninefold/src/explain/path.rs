//! The whole path from a puzzle to its solution, step by step.

use std::{collections::VecDeque, iter::FusedIterator, ops::ControlFlow};

use super::human::Human;
use super::reasoner::Reasoner;
use super::state::{Deduction, State};
use super::{Ladder, Rating, Step};
use crate::progress::{never_cancel, uncancelled};
use crate::{Cancelled, Candidates, Grid, Outcome, Puzzle, Solver};

/// A puzzle cannot be rated, explained or minimized, as it does not have exactly one solution.
/// [`Solver::diagnose`] says why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum NotUnique {
    /// It has none.
    #[error("the puzzle has no solution")]
    Unsolvable,
    /// It has several.
    #[error("the puzzle has more than one solution")]
    Multiple,
}

/// The one solution, or why there is not one.
pub(crate) fn require_unique(outcome: Outcome) -> Result<Grid, NotUnique> {
    match outcome {
        Outcome::Unique(solution) => Ok(solution),
        Outcome::Unsolvable => Err(NotUnique::Unsolvable),
        Outcome::Multiple(_) => Err(NotUnique::Multiple),
    }
}

/// How far a rating, an explanation or a hint has got.
///
/// It is reported before each search for chains, those inside other chains included. That is never
/// in a puzzle that needs no chain, and can be thousands of times a second in a hard one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PathProgress {
    /// The number of cells still open.
    pub open_cells: usize,
    /// The number of candidates that they have. Every step lowers it.
    pub candidates: usize,
    /// The highest rating of a step so far.
    pub rating: Rating,
}

impl PathProgress {
    pub(super) fn at(state: &State, rating: Rating) -> Self {
        let candidates = state.remaining().len();
        Self { open_cells: state.open().len(), candidates, rating }
    }
}

impl Solver {
    /// The steps by which a person would solve a puzzle, each the easiest on Sudoku Explainer's
    /// scale. [`Tutor::path`](crate::Tutor::path) starts from a player's position, on either ladder.
    ///
    /// ```
    /// use ninefold::{Grid, Solver, Technique};
    ///
    /// let puzzle: Grid =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let mut steps = Solver::new().explain(&puzzle)?;
    /// assert_eq!(steps.next().unwrap().technique, Technique::HiddenSingle);
    /// assert_eq!(steps.by_ref().count(), 50);
    /// assert!(steps.grid().solves(&puzzle));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(&self, puzzle: &impl Puzzle) -> Result<Steps, NotUnique> {
        require_unique(self.solve(puzzle))?;
        Ok(Steps::explainer(State::of(puzzle)))
    }
}

/// The steps that solve a puzzle, found as they are asked for. See [`Solver::explain`].
///
/// One step of the very hardest puzzles can take seconds: [`next_with`](Self::next_with) can be
/// cancelled.
#[derive(Clone, derive_more::Debug)]
#[debug("Steps {{ grid: {:?}, .. }}", self.grid())]
pub struct Steps {
    reasoner: Reasoner,
    /// On the human ladder: the puzzle, and the rest of the steps to the next digit.
    human: Option<Box<(Human, VecDeque<Deduction>)>>,
    rating: Rating,
}

impl Steps {
    pub(super) fn explainer(state: State) -> Self {
        Self { reasoner: Reasoner::new(state), human: None, rating: Rating::MIN }
    }

    pub(super) fn human(state: State, human: Human) -> Self {
        Self { human: Some(Box::new((human, VecDeque::new()))), ..Self::explainer(state) }
    }

    /// The filled cells after the steps so far.
    pub fn grid(&self) -> Grid {
        *self.reasoner.state.grid()
    }

    /// Each cell's candidates after the steps so far. A filled cell has its own digit.
    pub fn marks(&self) -> Candidates {
        self.reasoner.state.candidates()
    }

    /// The next step, as [`next`](Iterator::next) gives it, unless `progress` breaks first. Then
    /// nothing is lost: the next call looks for the same step.
    pub fn next_with(
        &mut self,
        mut progress: impl FnMut(PathProgress) -> ControlFlow<()>,
    ) -> Result<Option<Step>, Cancelled> {
        let (state, rating) = (self.reasoner.state, self.rating);
        let mut poll = || progress(PathProgress::at(&state, rating));
        let (next, ladder) = match self.human.as_deref_mut() {
            None => (self.reasoner.next(Rating::MAX, true, &mut poll)?, Ladder::Explainer),
            Some((human, waiting)) => {
                if waiting.is_empty() {
                    *waiting = human.next_digit(&state, &mut poll)?.into();
                }
                (waiting.pop_front(), Ladder::Human)
            }
        };
        Ok(next.map(|deduction| {
            self.reasoner.state.apply(&deduction.effect);
            self.rating = rating.max(deduction.rating);
            deduction.into_step(&state, ladder)
        }))
    }
}

impl Iterator for Steps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        uncancelled(self.next_with(never_cancel))
    }
}

impl FusedIterator for Steps {}
