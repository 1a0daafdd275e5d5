//! The ways in which players use pencil marks.

use std::{fmt, str::FromStr};

/// What a player means by their pencil marks.
///
/// It displays as its [name](Self::name), and parses from that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Marking {
    /// Full, unless that would make some of them wrong and they have the look of partial marks.
    #[default]
    Auto,
    /// A cell's marks are all that it can still hold. Hints build on them.
    Full,
    /// A digit's marks are all the places that it still has in a box, as in Snyder's notation, or in
    /// a row or a column. A cell may hold a digit that it has no mark for, so hints start from full
    /// candidates.
    Partial,
}

/// The text is not the name of a [`Marking`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected auto, full or partial")]
#[non_exhaustive]
pub struct ParseMarkingError;

impl Marking {
    /// Every marking.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        [Self::Auto, Self::Full, Self::Partial].into_iter()
    }

    /// `auto`, `full` or `partial`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Full => "full",
            Self::Partial => "partial",
        }
    }
}

impl fmt::Display for Marking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Marking {
    type Err = ParseMarkingError;

    /// Case is ignored.
    fn from_str(text: &str) -> Result<Self, ParseMarkingError> {
        Self::all().find(|it| it.name().eq_ignore_ascii_case(text.trim())).ok_or(ParseMarkingError)
    }
}
