//! Nabner lines.

use crate::variant::{
    Coord, Shape, Solution,
    definition::{Definition, all_pairs, repeated_cell},
    model::Model,
};

/// No two digits anywhere on the line are equal or consecutive.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Nabner {
    /// Its cells, in order.
    pub line: Vec<Coord>,
}

impl Definition for Nabner {
    fn name(&self) -> &'static str {
        "nabner line"
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        self.line.clone()
    }

    fn fault(&self, _: &Shape) -> Option<&'static str> {
        repeated_cell(&self.line)
    }

    fn holds(&self, _: &Shape, solution: &Solution) -> bool {
        all_pairs(&solution.along(&self.line)).all(|(a, b)| a.abs_diff(b) >= 2)
    }

    fn lower(&self, shape: &Shape, model: &mut Model) {
        model.distinct(&self.line);
        if self.line.len() <= shape.side() {
            model.relate(all_pairs(&self.line).map(<[Coord; 2]>::from), |a, b| a.abs_diff(b) >= 2);
        }
    }
}
