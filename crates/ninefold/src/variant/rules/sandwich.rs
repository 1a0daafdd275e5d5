//! Sandwiches.

use crate::variant::{Coord, Edge, Shape, Solution, definition::Definition};

/// In a row or a column, the digits between the 1 and the largest add up to the sum, which may be 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sandwich {
    /// Where the clue stands.
    pub edge: Edge,
    /// The clue.
    pub sum: u16,
}

impl Definition for Sandwich {
    fn name(&self) -> &'static str {
        "sandwich"
    }

    fn cells(&self, shape: &Shape) -> Vec<Coord> {
        self.edge.line(shape.side())
    }

    fn holds(&self, shape: &Shape, solution: &Solution) -> bool {
        let is_crust =
            |&cell: &Coord| solution[cell] == 1 || usize::from(solution[cell]) == shape.side();
        let line = self.cells(shape);
        line.split(is_crust).nth(1).is_some_and(|filling| solution.sum(filling) == self.sum.into())
    }
}
