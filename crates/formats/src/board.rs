//! What a record holds once it is read, and what a writer takes.

use ninefold::{Candidates, Grid, Position};

/// A puzzle as a file holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Board {
    /// An ordinary puzzle, with whatever a player has written on it.
    Position(Position),
    /// A puzzle whose candidates are the clues: each cell must take one of its own.
    Sukaku(Candidates),
}

impl Board {
    /// The givens. Those of a Sukaku are its cells with one candidate, which say less than it does.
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

impl From<Grid> for Board {
    fn from(givens: Grid) -> Self {
        Self::Position(givens.into())
    }
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        Self::Position(position)
    }
}
