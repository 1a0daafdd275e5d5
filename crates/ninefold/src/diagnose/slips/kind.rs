//! The kinds of slip.

use std::fmt;

/// A way to go wrong when copying a puzzle. It displays as its [name](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SlipKind {
    /// A clue has the wrong digit.
    Changed,
    /// A clue was left out.
    Dropped,
    /// A blank got a digit.
    Added,
    /// A clue is in a blank near its own cell.
    Moved,
    /// Two neighbouring clues have changed places.
    Swapped,
    /// Several clues in a row are all one cell early, or all one cell late.
    Shifted,
}

impl SlipKind {
    /// The name, such as `moved`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Changed => "changed",
            Self::Dropped => "dropped",
            Self::Added => "added",
            Self::Moved => "moved",
            Self::Swapped => "swapped",
            Self::Shifted => "shifted",
        }
    }
}

impl fmt::Display for SlipKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
