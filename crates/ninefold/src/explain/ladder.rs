//! The names of the ladders. Their rungs are in `explainer` and `human`.

use derive_more::{Display, FromStr};

/// Which techniques a hint or an explanation may use, and which it prefers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, FromStr)]
#[display("{}", self.name())]
#[from_str(error(ParseLadderError, |_| ParseLadderError))]
#[non_exhaustive]
pub enum Ladder {
    /// Sudoku Explainer's, on which puzzles are rated. Each step is the easiest on its scale.
    Explainer,
    /// The patterns that players learn, ordered by how easily a person sees them. It takes only the
    /// steps that the next digit needs, and its work is bounded.
    Human,
}

/// Some text is not the name of a [`Ladder`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected explainer or human")]
#[non_exhaustive]
pub struct ParseLadderError;

impl Ladder {
    /// Every ladder.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        [Self::Explainer, Self::Human].into_iter()
    }

    /// `explainer` or `human`. It parses from and displays as this.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Explainer => "explainer",
            Self::Human => "human",
        }
    }
}
