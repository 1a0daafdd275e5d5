//! What the caller asks for.

use std::ops::RangeInclusive;

use super::Symmetry;
use crate::{Ladder, Level, Rating, Technique, TechniqueSet};

/// A seed and the options that together name an endless series of puzzles, for
/// [`generate`](crate::Solver::generate).
///
/// Every puzzle has one solution. It is also minimal, in that no given (or, under a symmetry, no
/// orbit of givens) can go, except in two cases:
///
/// - an [easy](Level::Easy) puzzle keeps 36 givens, or as near as its range of clues allows;
/// - where the range of clues starts above what minimal puzzles reach, as 30 does with no symmetry,
///   the puzzle keeps as many givens as that start asks for.
///
/// ```
/// use ninefold::{Level, Recipe, Symmetry};
///
/// let recipe =
///     Recipe::new(42).with_level(Level::Hard).with_symmetry(Symmetry::HalfTurn).with_clues(24..=28);
/// assert!(recipe.check().is_ok());
/// assert!(recipe.with_clues(0..=16).check().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Recipe {
    pub(super) seed: u64,
    pub(super) symmetry: Symmetry,
    pub(super) clues: RangeInclusive<usize>,
    pub(super) ratings: Option<RangeInclusive<Rating>>,
    pub(super) required: TechniqueSet,
    pub(super) effort: u64,
    pub(super) always_rate: bool,
}

impl Recipe {
    /// The effort that a puzzle may take unless [`with_effort`](Self::with_effort) says otherwise.
    pub const DEFAULT_EFFORT: u64 = 1_000_000;

    /// Minimal puzzles of any difficulty, with no symmetry.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            symmetry: Symmetry::None,
            clues: 0..=81,
            ratings: None,
            required: TechniqueSet::EMPTY,
            effort: Self::DEFAULT_EFFORT,
            always_rate: false,
        }
    }

    /// Sets the symmetry of the pattern of givens.
    pub fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Sets how many givens a puzzle may have.
    pub fn with_clues(self, clues: RangeInclusive<usize>) -> Self {
        Self { clues, ..self }
    }

    /// Sets the ratings that a puzzle may have, in place of any level.
    pub fn with_ratings(self, ratings: RangeInclusive<Rating>) -> Self {
        Self { ratings: Some(ratings), ..self }
    }

    /// The same as [`with_ratings`](Self::with_ratings) with the ratings of this level.
    pub fn with_level(self, level: Level) -> Self {
        self.with_ratings(level.ratings())
    }

    /// Adds a technique that a puzzle's solving path must use. Unless ratings or a level are also
    /// set, the path uses nothing harder than the hardest technique required.
    ///
    /// The path is Sudoku Explainer's, unless a required technique is not on its scale. Then it is
    /// that of the [human ladder](crate::Ladder::Human).
    pub fn requiring(mut self, technique: Technique) -> Self {
        self.required.insert(technique);
        self
    }

    /// The ladder whose path must use the required techniques.
    pub(super) fn ladder(&self) -> Ladder {
        if self.required.iter().all(Technique::is_on_scale) {
            Ladder::Explainer
        } else {
            Ladder::Human
        }
    }

    /// The hardest technique required.
    pub(super) fn hardest(&self) -> Option<Technique> {
        self.ladder().techniques().rfind(|&technique| self.required.contains(technique))
    }

    /// Sets how much work one puzzle may take before the search gives up. The unit is the making of
    /// one unrated puzzle, and rating one counts for more the harder it is.
    ///
    /// The effort decides only whether a puzzle is found, never which.
    pub fn with_effort(self, effort: u64) -> Self {
        Self { effort, ..self }
    }

    /// Sets whether to rate the puzzles even where the other options do not call for it. That takes
    /// many times as long as making them, and does not change them.
    pub fn with_always_rate(self, always_rate: bool) -> Self {
        Self { always_rate, ..self }
    }
}

/// Why no puzzle can meet a [`Recipe`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Impossible {
    /// The range of clues or of ratings runs backwards.
    #[error("a range must go from its least value to its greatest")]
    BackwardRange,
    /// The range of clues ends below 17.
    #[error(
        "no puzzle with fewer than {} clues has exactly one solution",
        crate::Grid::FEWEST_CLUES
    )]
    TooFewClues,
    /// The range of clues starts above 80.
    #[error("a puzzle has at most 80 clues")]
    TooManyClues,
    /// No pattern with this symmetry has a number of clues in the range.
    #[error("with {0} symmetry, the number of clues is a multiple of 4, or one more")]
    CluesBreakSymmetry(Symmetry),
    /// The range holds none of the scale's ratings.
    #[error(
        "no puzzle has such a rating: the scale runs from 1.0 to 11.9, and skips some values such \
         as 1.3 and 4.1"
    )]
    NoSuchRating,
    /// The rating 1.0 needs more clues than the range allows.
    #[error("a puzzle rated 1.0 has at least 60 clues")]
    TooFewCluesForRating,
    /// A required technique rates above the highest rating allowed.
    #[error("{technique} rates at least {}, but the puzzle may rate at most {most}", technique.ratings().start())]
    TechniqueTooHard {
        /// The technique.
        technique: Technique,
        /// The highest rating allowed.
        most: Rating,
    },
    /// One required technique is only on the human ladder, and this one is not on it.
    #[error(
        "{0} is not on the human ladder, so it cannot be required with a pattern that is only there"
    )]
    NotOnHumanLadder(Technique),
}
