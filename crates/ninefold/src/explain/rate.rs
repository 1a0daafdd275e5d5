//! Rating: the same path as an explanation, keeping only the scores.

use std::{fmt, ops::ControlFlow};

use super::path::require_unique;
use super::patterns::singles;
use super::reasoner::Reasoner;
use super::state::{Effect, State};
use super::{Level, NotUnique, PathProgress, Rating, Step, Technique, TechniqueSet};
use crate::progress::{never_cancel, uncancelled};
use crate::{Cancelled, Grid, Puzzle, Solver};

/// How hard a puzzle is. It displays as `ER/EP/ED`, such as `7.2/1.2/1.2`.
///
/// It can also be collected from the steps of a path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Difficulty {
    /// ER, the rating of the puzzle: that of its hardest step.
    pub rating: Rating,
    /// EP: the rating of the hardest step up to and including the first placement.
    pub pearl: Rating,
    /// ED: the rating of the first step.
    pub diamond: Rating,
    /// The technique of the first step that rates ER, unless the grid was full already.
    pub hardest: Option<Technique>,
    /// Every technique on the path.
    pub techniques: TechniqueSet,
}

impl Difficulty {
    /// The level of the puzzle's rating.
    pub fn level(&self) -> Level {
        self.rating.level()
    }

    fn record(&mut self, technique: Technique, rating: Rating, places: bool) {
        if self.hardest.is_none() {
            self.diamond = rating;
        }
        if rating > self.rating {
            (self.rating, self.hardest) = (rating, Some(technique));
        }
        if places && self.pearl == Rating::MIN {
            self.pearl = self.rating;
        }
        self.techniques.insert(technique);
    }
}

impl<'a> FromIterator<&'a Step> for Difficulty {
    fn from_iter<I: IntoIterator<Item = &'a Step>>(steps: I) -> Self {
        let mut difficulty = Self::default();
        for step in steps {
            difficulty.record(step.technique, step.rating, step.placement.is_some());
        }
        difficulty
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}/{}/{}", self.rating, self.pearl, self.diamond))
    }
}

impl Solver {
    /// Rates a puzzle on the Sudoku Explainer 1.2.1 scale. Most take microseconds, and the very
    /// hardest seconds.
    ///
    /// ```
    /// use ninefold::{Grid, Level, Solver};
    ///
    /// let puzzle: Grid =
    ///     "671...........1.2...3..8.......14..29.......3.5.82.........243.7...........976..5".parse()?;
    /// let difficulty = Solver::new().rate(&puzzle)?;
    /// assert_eq!(difficulty.to_string(), "1.5/1.2/1.2");
    /// assert_eq!(difficulty.level(), Level::Medium);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rate(&self, puzzle: &impl Puzzle) -> Result<Difficulty, NotUnique> {
        Ok(self.rate_up_to(puzzle, Rating::MAX)?.expect("no puzzle rates above the maximum"))
    }

    /// Rates a puzzle, but stops with `None` as soon as its rating is known to be above `up_to`.
    pub fn rate_up_to(
        &self,
        puzzle: &impl Puzzle,
        up_to: Rating,
    ) -> Result<Option<Difficulty>, NotUnique> {
        uncancelled(self.rate_with(puzzle, up_to, never_cancel))
    }

    /// A puzzle's level, which is quick to find, and its difficulty unless it is
    /// [extreme](Level::Extreme). The exact rating of an extreme puzzle can take seconds.
    pub fn grade(&self, puzzle: &impl Puzzle) -> Result<(Level, Option<Difficulty>), NotUnique> {
        let difficulty = self.rate_up_to(puzzle, *Level::Expert.ratings().end())?;
        Ok((difficulty.map_or(Level::Extreme, |it| it.level()), difficulty))
    }

    /// [`rate_up_to`](Self::rate_up_to) with reports of progress, any of which can cancel it.
    /// [`Rating::MAX`] sets no bound.
    pub fn rate_with(
        &self,
        puzzle: &impl Puzzle,
        up_to: Rating,
        mut progress: impl FnMut(PathProgress) -> ControlFlow<()>,
    ) -> Result<Result<Option<Difficulty>, NotUnique>, Cancelled> {
        let mut reasoner = Reasoner::new(State::of(puzzle));
        let mut difficulty = Difficulty::default();
        // A puzzle that singles finish is thereby proved to have one solution.
        if !advance(&mut reasoner, &mut difficulty, up_to.min(singles::IN_LINE), &mut progress)? {
            if let Err(error) = require_unique(self.solve(&reasoner.state.candidates())) {
                return Ok(Err(error));
            }
            if !advance(&mut reasoner, &mut difficulty, up_to, &mut progress)? {
                return Ok(Ok(None));
            }
        }
        Ok(Ok(Some(difficulty)))
    }
}

/// Rates a puzzle that is known to have one solution. If it rates above `up_to`, the error is the
/// difficulty of its path before the first step that does.
pub(crate) fn rate_unique(puzzle: &Grid, up_to: Rating) -> Result<Difficulty, Difficulty> {
    let mut reasoner = Reasoner::new(State::new(puzzle));
    let mut difficulty = Difficulty::default();
    let solved = uncancelled(advance(&mut reasoner, &mut difficulty, up_to, &mut never_cancel));
    if solved { Ok(difficulty) } else { Err(difficulty) }
}

/// Takes and records steps until one would rate above `up_to`, and says whether that solved the puzzle.
fn advance(
    reasoner: &mut Reasoner,
    difficulty: &mut Difficulty,
    up_to: Rating,
    progress: &mut dyn FnMut(PathProgress) -> ControlFlow<()>,
) -> Result<bool, Cancelled> {
    while !reasoner.state.open().is_empty() {
        let (state, rating) = (reasoner.state, difficulty.rating);
        let next =
            reasoner.next(up_to, false, &mut || progress(PathProgress::at(&state, rating)))?;
        let Some(next) = next.filter(|next| next.rating <= up_to) else { return Ok(false) };
        difficulty.record(next.technique, next.rating, matches!(next.effect, Effect::Place(_)));
        reasoner.state.apply(&next.effect);
        if difficulty.techniques.contains(Technique::HiddenSingle) {
            singles::fill(&mut reasoner.state, difficulty.rating >= singles::IN_LINE);
            if reasoner.state.open().is_empty() {
                // Taken step by step, the last placement would have been a full house.
                difficulty.techniques.insert(Technique::FullHouse);
            }
        }
    }
    Ok(true)
}
