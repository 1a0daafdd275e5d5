//! Skyscrapers.

use crate::variant::{Coord, Edge, Shape, Solution, definition::Definition};

/// Seen from the clue, this many digits of its row or column are larger than all before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Skyscraper {
    /// Where the clue stands.
    pub edge: Edge,
    /// The clue.
    pub seen: u8,
}

impl Definition for Skyscraper {
    fn name(&self) -> &'static str {
        "skyscraper"
    }

    fn cells(&self, shape: &Shape) -> Vec<Coord> {
        self.edge.line(shape.side())
    }

    fn holds(&self, shape: &Shape, solution: &Solution) -> bool {
        let digits = solution.along(&self.cells(shape));
        let is_seen = |&place: &usize| digits[..place].iter().all(|&nearer| nearer < digits[place]);
        (0..digits.len()).filter(is_seen).count() == self.seen.into()
    }
}
