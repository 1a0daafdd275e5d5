//! Killer cages.

use crate::variant::{
    Coord, Shape, Solution,
    definition::{Definition, repeated_cell},
    model::Model,
};

/// No digit repeats in the cage, and they add up to its sum if it has one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cage {
    /// Its cells, which need not be connected.
    pub cells: Vec<Coord>,
    /// The number in its corner.
    pub sum: Option<u16>,
}

impl Definition for Cage {
    fn name(&self) -> &'static str {
        "cage"
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        self.cells.clone()
    }

    fn fault(&self, _: &Shape) -> Option<&'static str> {
        repeated_cell(&self.cells)
    }

    fn holds(&self, _: &Shape, solution: &Solution) -> bool {
        solution.all_differ(&self.cells)
            && self.sum.is_none_or(|sum| solution.sum(&self.cells) == sum.into())
    }

    fn lower(&self, _: &Shape, model: &mut Model) {
        model.distinct(&self.cells);
        if let Some(sum) = self.sum {
            model.sum(&self.cells, sum);
        }
    }
}
