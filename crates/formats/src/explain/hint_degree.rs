//! How much a hint gives away.

use derive_more::{Display, FromStr};

/// How much a hint gives away. Each value includes those before it, and only the last names a digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Display, FromStr)]
#[display("{}", self.name())]
#[from_str(error(ParseHintDegreeError, |_| ParseHintDegreeError))]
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
