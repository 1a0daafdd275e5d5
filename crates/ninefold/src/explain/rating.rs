//! The scale of difficulty, and the named levels that divide it.

use std::{fmt, ops::RangeInclusive, str::FromStr};

/// A point on the Sudoku Explainer 1.2.1 scale, exact to a tenth. Real puzzles run from 1.0 to 11.9.
///
/// ```
/// use ninefold::{Level, Rating};
///
/// let rating: Rating = "4.2".parse()?;
/// assert_eq!(rating, Rating::from_tenths(42));
/// assert_eq!(rating.level(), Level::Hard);
/// # Ok::<(), ninefold::ParseRatingError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Debug)]
#[debug("{self}")]
pub struct Rating(u8);

/// Some text is not a [`Rating`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a rating from 0.0 to 20.0 with at most one decimal, such as 4.5")]
#[non_exhaustive]
pub struct ParseRatingError;

impl Rating {
    /// 0.0, the rating of a grid that is already full.
    pub const MIN: Self = Self(0);
    /// 20.0, the rating of a puzzle that no technique of the scale can finish.
    pub const MAX: Self = Self(200);

    /// The rating of this many tenths, or [`Rating::MAX`] if that is less.
    pub const fn from_tenths(tenths: u8) -> Self {
        if tenths < Self::MAX.0 { Self(tenths) } else { Self::MAX }
    }

    /// Ten times the rating.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The level whose range holds this rating.
    pub fn level(self) -> Level {
        Level::all().find(|level| level.ratings().contains(&self)).unwrap_or(Level::Extreme)
    }

    pub(super) const fn plus(self, tenths: usize) -> Self {
        Self(self.0 + tenths as u8)
    }
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> f64 {
        f64::from(rating.0) / 10.0
    }
}

impl FromStr for Rating {
    type Err = ParseRatingError;

    fn from_str(text: &str) -> Result<Self, ParseRatingError> {
        let tenths = text.trim().parse::<f64>().map_err(|_| ParseRatingError)? * 10.0;
        let whole = tenths.round();
        let valid =
            (0.0..=f64::from(Self::MAX.0)).contains(&whole) && (tenths - whole).abs() < 1e-6;
        valid.then_some(Self(whole as u8)).ok_or(ParseRatingError)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Unlike `pad`, this does not cut the text short when a precision is given.
        f.pad_integral(true, "", &format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

/// A named range of the scale. It parses from and displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[display("{}", self.name())]
pub enum Level {
    /// Up to 1.2: scanning the boxes for the one place of a digit is enough.
    Easy,
    /// 1.3 to 2.5: every step places a digit, so pencil marks are not needed.
    Medium,
    /// 2.6 to 4.4: locked candidates, pairs, triples, fish and wings.
    Hard,
    /// 4.5 to 7.5: uniqueness, quads and chains that do not branch.
    Expert,
    /// 7.6 and up: long or branching chains.
    Extreme,
}

/// Some text is not the name of a [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected easy, medium, hard, expert or extreme")]
#[non_exhaustive]
pub struct ParseLevelError;

impl Level {
    /// The five levels, easiest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme].into_iter()
    }

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }

    /// The ratings of this level. Together the levels cover the scale.
    pub const fn ratings(self) -> RangeInclusive<Rating> {
        match self {
            Self::Easy => Rating::MIN..=Rating(12),
            Self::Medium => Rating(13)..=Rating(25),
            Self::Hard => Rating(26)..=Rating(44),
            Self::Expert => Rating(45)..=Rating(75),
            Self::Extreme => Rating(76)..=Rating::MAX,
        }
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    /// Case is ignored.
    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        let named = |level: &Self| level.name().eq_ignore_ascii_case(text.trim());
        Self::all().find(named).ok_or(ParseLevelError)
    }
}
