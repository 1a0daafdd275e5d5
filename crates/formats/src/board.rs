//! What a record holds once it is read, and what a writer takes.

use std::fmt;

use ninefold::{Candidates, Cell, Digit, Grid, Position};

/// A puzzle as a file holds it.
///
/// It displays on one line, without a player's work: 81 characters, or 729 for a Sukaku.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "a board is `Copy`, and most are positions")]
pub enum Board {
    /// An ordinary puzzle, with whatever a player has written on it.
    Position(Position),
    /// A puzzle whose candidates are the clues: each cell must take one of its own.
    Sukaku(Candidates),
}

impl Board {
    /// The givens. Those of a Sukaku are its cells with one candidate, which say less than it does.
    #[inline]
    pub fn givens(&self) -> Grid {
        match self {
            Self::Position(position) => position.givens,
            Self::Sukaku(candidates) => candidates.singles(),
        }
    }

    /// The digits that the puzzle lets each cell take: all nine in the blanks of an ordinary one. A
    /// player's entries and marks are no part of it.
    pub fn clues(&self) -> Candidates {
        match self {
            Self::Position(position) => Candidates::from(&position.givens),
            Self::Sukaku(candidates) => *candidates,
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marks = match self {
            Self::Position(position) => return position.givens.fmt(f),
            Self::Sukaku(candidates) => candidates,
        };
        let place = |cell, digit| if marks[cell].contains(digit) { char::from(digit) } else { '.' };
        let places = Cell::all().flat_map(|cell| Digit::all().map(move |digit| place(cell, digit)));
        f.pad(&places.collect::<String>())
    }
}

impl From<Grid> for Board {
    #[inline]
    fn from(givens: Grid) -> Self {
        Self::Position(givens.into())
    }
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        Self::Position(position)
    }
}
