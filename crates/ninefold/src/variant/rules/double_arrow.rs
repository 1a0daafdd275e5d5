//! Double arrows.

use crate::variant::{
    Coord, Shape, Solution,
    definition::{Definition, too_short},
    model::Model,
};

/// The two digits at the ends have the same sum as the inner ones.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DoubleArrow {
    /// Its cells, in order.
    pub line: Vec<Coord>,
}

impl Definition for DoubleArrow {
    fn name(&self) -> &'static str {
        "double arrow"
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        self.line.clone()
    }

    fn fault(&self, _: &Shape) -> Option<&'static str> {
        too_short(&self.line)
    }

    fn holds(&self, _: &Shape, solution: &Solution) -> bool {
        let [first, inner @ .., last] = &self.line[..] else { return false };
        solution.sum(&[*first, *last]) == solution.sum(inner)
    }

    fn lower(&self, _: &Shape, model: &mut Model) {
        if let [first, inner @ .., last] = &self.line[..] {
            model.equal_sums(&[&[*first, *last], inner]);
        }
    }
}
