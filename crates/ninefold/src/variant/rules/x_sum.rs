//! X-sums.

use crate::variant::{Coord, Edge, Shape, Solution, definition::Definition};

/// The first X digits from the clue add up to the sum, where X is the first of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct XSum {
    /// Where the clue stands.
    pub edge: Edge,
    /// The clue.
    pub sum: u16,
}

impl Definition for XSum {
    fn name(&self) -> &'static str {
        "X-sum"
    }

    fn cells(&self, shape: &Shape) -> Vec<Coord> {
        self.edge.line(shape.side())
    }

    fn holds(&self, shape: &Shape, solution: &Solution) -> bool {
        let line = self.cells(shape);
        solution.sum(&line[..solution[line[0]].into()]) == self.sum.into()
    }
}
