//! Diagonals, as in Sudoku X.

use crate::variant::{Coord, Shape, Solution, definition::Definition, model::Model};

/// No digit repeats on this diagonal of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Diagonal {
    /// From the top left to the bottom right: `\`.
    Falling,
    /// From the bottom left to the top right: `/`.
    Rising,
}

impl Diagonal {
    /// Its cells, from the left.
    pub fn line(self, shape: &Shape) -> Vec<Coord> {
        let last = shape.side() - 1;
        let row = |column| if self == Self::Falling { column } else { last - column };
        (0..=last).map(|column| Coord::new(row(column), column)).collect()
    }
}

impl Definition for Diagonal {
    fn name(&self) -> &'static str {
        "diagonal"
    }

    fn is_global(&self) -> bool {
        true
    }

    fn holds(&self, shape: &Shape, solution: &Solution) -> bool {
        solution.all_differ(&self.line(shape))
    }

    fn lower(&self, shape: &Shape, model: &mut Model) {
        model.distinct(&self.line(shape));
    }
}
