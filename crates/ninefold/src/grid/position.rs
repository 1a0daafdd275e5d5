//! A game in progress.

use super::{Candidates, Grid};

/// A puzzle in play: its givens, the player's entries and the player's pencil marks, kept apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Position {
    /// The puzzle as it was set.
    pub givens: Grid,
    /// The digits that the player has written. One in a given's cell is ignored.
    pub entries: Grid,
    /// The player's pencil marks, if any were kept. A cell with none is one that the player has not
    /// marked, and those of a filled cell are ignored.
    pub marks: Option<Candidates>,
}

impl Position {
    /// The givens and the entries together.
    pub fn grid(&self) -> Grid {
        let mut grid = self.entries;
        self.givens.digits().for_each(|(cell, digit)| grid.set(cell, digit));
        grid
    }
}

impl From<Grid> for Position {
    /// The start of play: no entries and no marks.
    fn from(givens: Grid) -> Self {
        Self { givens, ..Self::default() }
    }
}
