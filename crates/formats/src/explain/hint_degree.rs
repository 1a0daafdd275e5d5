//! How much a hint gives away.

use std::{fmt, str::FromStr};

/// How much a hint gives away. Each value includes those before it, and only the last names a digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HintDegree {
    /// Where to look.
    Where,
    /// Which technique to use there.
    Technique,
    /// The whole step.
    #[default]
    Step,
}

/// Some text is not the name of a [`HintDegree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected where, technique or step")]
#[non_exhaustive]
pub struct ParseHintDegreeError;

impl HintDegree {
    /// Every value, from the least.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        [Self::Where, Self::Technique, Self::Step].into_iter()
    }

    /// `where`, `technique` or `step`. It parses from and displays as this.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Where => "where",
            Self::Technique => "technique",
            Self::Step => "step",
        }
    }
}

impl FromStr for HintDegree {
    type Err = ParseHintDegreeError;

    fn from_str(text: &str) -> Result<Self, ParseHintDegreeError> {
        let is_named = |it: &Self| it.name().eq_ignore_ascii_case(text);
        Self::all().find(is_named).ok_or(ParseHintDegreeError)
    }
}

impl fmt::Display for HintDegree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
