//! Extra groups.

use crate::variant::{
    Coord, Shape, Solution,
    definition::{Definition, repeated_cell},
    model::Model,
};

/// No digit repeats in these cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    /// Its cells, which may be fewer than a house has.
    pub cells: Vec<Coord>,
}

impl Definition for Group {
    fn name(&self) -> &'static str {
        "extra group"
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        self.cells.clone()
    }

    fn fault(&self, _: &Shape) -> Option<&'static str> {
        repeated_cell(&self.cells)
    }

    fn holds(&self, _: &Shape, solution: &Solution) -> bool {
        solution.all_differ(&self.cells)
    }

    fn lower(&self, _: &Shape, model: &mut Model) {
        model.distinct(&self.cells);
    }
}
