//! Little killers.

use crate::variant::{Coord, Shape, Solution, definition::Definition, model::Model};

/// The digits on a diagonal, which may repeat, add up to the sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LittleKiller {
    /// The cell that the clue points at. The diagonal runs from there to the edge of the grid.
    pub first: Coord,
    /// Whether it runs down, rather than up.
    pub goes_down: bool,
    /// Whether it runs to the right, rather than the left.
    pub goes_right: bool,
    /// The clue.
    pub sum: u16,
}

impl Definition for LittleKiller {
    fn name(&self) -> &'static str {
        "little killer"
    }

    fn cells(&self, shape: &Shape) -> Vec<Coord> {
        let sign = |is_forward| if is_forward { 1 } else { -1 };
        let step = (sign(self.goes_down), sign(self.goes_right));
        std::iter::successors(Some(self.first), |&cell| shape.step(cell, step)).collect()
    }

    fn holds(&self, shape: &Shape, solution: &Solution) -> bool {
        solution.sum(&self.cells(shape)) == self.sum.into()
    }

    fn lower(&self, shape: &Shape, model: &mut Model) {
        model.sum(&self.cells(shape), self.sum);
    }
}
