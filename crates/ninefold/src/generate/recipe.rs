//! What the caller asks for.

use std::ops::RangeInclusive;

use super::{Symmetry, random::Random};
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
    seed: u64,
    /// Whether the seed is used as it stands, so that other options start from the same grids.
    shares_grids: bool,
    pub(crate) symmetry: Symmetry,
    pub(crate) clues: RangeInclusive<usize>,
    pub(crate) ratings: Option<RangeInclusive<Rating>>,
    /// Two or more, in place of ratings; or none.
    levels: Vec<Level>,
    pub(crate) required: TechniqueSet,
    pub(crate) effort: Option<u64>,
    pub(super) always_rate: bool,
}

impl Recipe {
    /// The effort that a classic puzzle may take unless [`with_effort`](Self::with_effort) says
    /// otherwise. A request far beyond what that much effort reaches, such as 17 clues, gets less.
    pub const DEFAULT_EFFORT: u64 = 1_000_000;

    /// Minimal puzzles of any difficulty, with no symmetry.
    ///
    /// Classic recipes with the same number start from the same grids, whatever their other options:
    /// an easy puzzle often has the solution of the hard one with its index.
    /// [`from_text`](Self::from_text) and [`with_levels`](Self::with_levels) avoid that.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            shares_grids: true,
            symmetry: Symmetry::None,
            clues: 0..=usize::MAX,
            ratings: None,
            levels: Vec::new(),
            required: TechniqueSet::EMPTY,
            effort: None,
            always_rate: false,
        }
    }

    /// The same with any text for a seed, such as `2026-12-25`. Its series are unrelated whenever an
    /// option that describes the puzzles differs. Text that is a `u64` is that numeric seed.
    pub fn from_text(seed: &str) -> Self {
        let hashed = || Self::new(Random::new(0).branch_on_text(seed).bits());
        seed.parse().map_or_else(|_| Self { shares_grids: false, ..hashed() }, Self::new)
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
        Self { ratings: Some(ratings), levels: Vec::new(), ..self }
    }

    /// The same as [`with_ratings`](Self::with_ratings) with the ratings of this level.
    pub fn with_level(self, level: Level) -> Self {
        self.with_ratings(level.ratings())
    }

    /// Sets several levels, in place of any ratings. The indexes asked for are then made for each
    /// level in turn, and no two of those puzzles have the same or an equivalent solution.
    ///
    /// One level alone is the same as [`with_level`](Self::with_level), and none allows any.
    ///
    /// ```
    /// use ninefold::{Level, Recipe, Solver};
    ///
    /// let recipe = Recipe::from_text("Volume 1").with_levels([Level::Easy, Level::Hard]);
    /// let book = Solver::new().generate(&recipe, 0..3)?.collect::<Result<Vec<_>, _>>()?;
    /// assert_eq!((book.len(), book[3].difficulty.unwrap().level()), (6, Level::Hard));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_levels(self, levels: impl IntoIterator<Item = Level>) -> Self {
        let levels = Vec::from_iter(levels);
        match levels[..] {
            [level] => self.with_level(level),
            _ => Self { ratings: None, levels, ..self },
        }
    }

    /// A recipe for each of its levels, with a seed of its own; or else itself.
    pub(crate) fn each_level(&self) -> impl Iterator<Item = Self> {
        let for_level = |(place, &level)| {
            Self { seed: self.key().branch(place).bits(), ..self.clone() }.with_level(level)
        };
        (0..).zip(&self.levels).map(for_level).chain(self.levels.is_empty().then(|| self.clone()))
    }

    /// The seed of a classic series.
    pub(super) fn seed(&self) -> u64 {
        if self.shares_grids { self.seed } else { self.key().bits() }
    }

    /// An unrelated stream for each seed and description of the puzzles. An option that is added
    /// later must join it only when set.
    pub(crate) fn key(&self) -> Random {
        let (least, most) = self.ratings.clone().unwrap_or(Rating::MAX..=Rating::MIN).into_inner();
        // No grid has that many cells, and `usize::MAX` differs between platforms.
        let clues = [self.clues.start(), self.clues.end()].map(|&it| it.min(1000) as u64);
        let numbers = clues.into_iter().chain([least, most].map(|it| it.tenths().into()));
        let names = self.required.iter().map(Technique::name);
        let names =
            names.chain(self.levels.iter().map(|it| it.name())).chain([self.symmetry.name()]);
        names.fold(numbers.fold(Random::new(self.seed), Random::branch), Random::branch_on_text)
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
        Self { effort: Some(effort), ..self }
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
    /// A grid of this side, which is prime, can only be a jigsaw.
    #[error("a {0}×{0} grid cannot be divided into boxes; add the rule jigsaw")]
    NoBoxes(usize),
    /// No grid of this side keeps all the rules.
    #[error("no {0}×{0} grid keeps those rules")]
    NoGrid(usize),
    /// A list of levels needs more different solutions than these, which are all that there are.
    #[error("a list of levels repeats no solution, and such a grid has only {0}; ask for fewer")]
    TooFewSolutions(u64),
    /// Puzzles of this size and level have more clues, or fewer.
    #[error("a puzzle of that size and level has {least} to {most} clues")]
    #[non_exhaustive]
    CluesOutside {
        /// It has no fewer.
        least: usize,
        /// It has no more.
        most: usize,
    },
    /// The size, the rules and the other options do not go together, for this reason.
    #[error("{0}")]
    Unsupported(&'static str),
}
