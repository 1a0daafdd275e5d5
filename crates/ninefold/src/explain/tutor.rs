//! Help for a player whose position has been checked, on either ladder.

use std::ops::ControlFlow;

use super::human::Human;
use super::path::require_unique;
use super::state::State;
use super::{Difficulty, Ladder, NotUnique, PathProgress, Rating, Step, Steps, TechniqueSet};
use crate::progress::{never_cancel, uncancelled};
use crate::{Cancelled, Candidates, Mistakes, Position, Solver};

/// The work that [`Tutor::rate_with`] allows, as the sum of the squares of the numbers of
/// candidates in its searches for chains.
const RATING_WORK: usize = 1_000_000_000;

/// Why a position cannot be reasoned from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Obstacle {
    /// The puzzle lacks exactly one solution.
    #[error(transparent)]
    NotUnique(#[from] NotUnique),
    /// Some entries or pencil marks are wrong, and must be put right first.
    #[error("some entries or pencil marks are wrong")]
    Mistakes(Mistakes),
}

/// A position with no mistakes, in a puzzle with one solution. It gives the way on from there.
///
/// ```
/// use ninefold::{Grid, Ladder, Solver, Technique, TechniqueSet};
///
/// let puzzle: Grid =
///     "...594.3.53...1...9.4.3857..29....464....9.5.65.4.3.8..4.....1579.3...28..5..27..".parse()?;
/// let tutor = Solver::new().tutor(&puzzle.into())?;
/// assert!(tutor.hint(Ladder::Human).last().unwrap().placement.is_some());
/// assert!(tutor.path(Ladder::Human).all(|step| step.technique != Technique::ForcingChain));
/// assert!(!tutor.open_steps(TechniqueSet::ALL).is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, derive_more::Debug)]
#[debug("Tutor {{ grid: {:?}, .. }}", state.grid())]
pub struct Tutor {
    solver: Solver,
    human: Human,
    state: State,
}

impl Solver {
    /// Checks a player's entries and pencil marks, so that hints and explanations can build on them.
    pub fn tutor(&self, position: &Position) -> Result<Tutor, Obstacle> {
        self.tutor_sukaku(&Candidates::ALL, position)
    }

    /// [`tutor`](Self::tutor) for a pencil-mark puzzle, in which each cell must take one of its `clues`.
    pub fn tutor_sukaku(&self, clues: &Candidates, position: &Position) -> Result<Tutor, Obstacle> {
        let givens = Candidates::from(&position.givens);
        let clues = Candidates::from_fn(|cell| clues[cell] & givens[cell]);
        let solution = require_unique(self.solve(&clues))?;
        let mistakes = self.mistakes_against(&clues, position).unwrap_or_default();
        if !mistakes.is_empty() {
            return Err(Obstacle::Mistakes(mistakes));
        }
        // A lone clue is a given, but a lone pencil mark is a single that the player has yet to place.
        let mut filled = position.grid();
        clues.singles().digits().for_each(|(cell, digit)| filled.set(cell, digit));
        let state = State::new(&filled).within(&clues).within(&mistakes.trusted(position));
        Ok(Tutor { solver: self.clone(), human: Human { clues, solution }, state })
    }
}

impl Tutor {
    /// Whether every cell is filled.
    pub fn is_solved(&self) -> bool {
        self.state.open().is_empty()
    }

    /// The steps from here to the solution. On the human ladder they are one hint after another.
    pub fn path(&self, ladder: Ladder) -> Steps {
        match ladder {
            Ladder::Explainer => Steps::explainer(self.state),
            Ladder::Human => Steps::human(self.state, self.human.clone()),
        }
    }

    /// The steps to the next digit: the last places it, and any before it remove candidates. There
    /// are none if the grid is full.
    ///
    /// On the human ladder the search is bounded. If it finds no short way, the one step is
    /// [`BruteForce`](crate::Technique::BruteForce).
    pub fn hint(&self, ladder: Ladder) -> Vec<Step> {
        uncancelled(self.hint_with(ladder, never_cancel))
    }

    /// [`hint`](Self::hint) with reports of progress, any of which can cancel it.
    pub fn hint_with(
        &self,
        ladder: Ladder,
        mut progress: impl FnMut(PathProgress) -> ControlFlow<()>,
    ) -> Result<Vec<Step>, Cancelled> {
        let (mut path, mut steps) = (self.path(ladder), Vec::<Step>::new());
        while steps.last().is_none_or(|step| step.placement.is_none()) {
            let Some(step) = path.next_with(&mut progress)? else { break };
            steps.push(step);
        }
        Ok(steps)
    }

    /// Every step of these techniques that the human ladder has in this very position, easiest first.
    ///
    /// A position has countless chains, so a technique gives its shortest for each candidate that it
    /// can remove, and a few chains that branch are given only if nothing else is. A technique that is not
    /// among [that ladder's](Ladder::techniques), such as a Y-Cycle, has no steps.
    pub fn open_steps(&self, techniques: TechniqueSet) -> Vec<Step> {
        uncancelled(self.open_steps_with(techniques, never_cancel))
    }

    /// [`open_steps`](Self::open_steps) with reports of progress, any of which can cancel it.
    pub fn open_steps_with(
        &self,
        techniques: TechniqueSet,
        mut progress: impl FnMut(PathProgress) -> ControlFlow<()>,
    ) -> Result<Vec<Step>, Cancelled> {
        let mut poll = || progress(PathProgress::at(&self.state, Rating::MIN));
        let found = self.human.open_steps(&self.state, techniques, &mut poll)?;
        Ok(found.into_iter().map(|step| step.into_step(&self.state, Ladder::Human)).collect())
    }

    /// The difficulty of the puzzle as it was set, to go with a path that is not the scale's own.
    ///
    /// The work is bounded, which only the very hardest puzzles notice. For those, the error is a
    /// rating that the puzzle is known to be above.
    pub fn rate(&self) -> Result<Difficulty, Rating> {
        uncancelled(self.rate_with(never_cancel))
    }

    /// [`rate`](Self::rate) with reports of progress, any of which can cancel it.
    pub fn rate_with(
        &self,
        mut progress: impl FnMut(PathProgress) -> ControlFlow<()>,
    ) -> Result<Result<Difficulty, Rating>, Cancelled> {
        let (mut work, mut reached) = (0, Rating::MIN);
        let rated = self.solver.rate_with(&self.human.clues, Rating::MAX, |report| {
            (work, reached) = (work + report.candidates.pow(2), report.rating);
            if work > RATING_WORK { ControlFlow::Break(()) } else { progress(report) }
        });
        match rated {
            Ok(rated) => Ok(rated.ok().flatten().ok_or(reached)),
            // Only chains report progress, so the next step is at least one of those.
            Err(_) if work > RATING_WORK => {
                let least = reached.max(crate::Technique::XCycle.base());
                Ok(Err(Rating::from_tenths(least.tenths() - 1)))
            }
            Err(cancelled) => Err(cancelled),
        }
    }
}
