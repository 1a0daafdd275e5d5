//! Renban lines.

use crate::variant::{
    Coord, DigitSet, Shape, Solution,
    definition::{Definition, all_pairs, repeated_cell},
    model::Model,
};

/// The digits are consecutive, in any order, and none repeats.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Renban {
    /// Its cells, in order.
    pub line: Vec<Coord>,
}

impl Definition for Renban {
    fn name(&self) -> &'static str {
        "renban"
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        self.line.clone()
    }

    fn fault(&self, _: &Shape) -> Option<&'static str> {
        repeated_cell(&self.line)
    }

    fn holds(&self, _: &Shape, solution: &Solution) -> bool {
        let is_near = |(a, b): (u8, u8)| usize::from(a.abs_diff(b)) < self.line.len();
        solution.all_differ(&self.line) && all_pairs(&solution.along(&self.line)).all(is_near)
    }

    fn lower(&self, shape: &Shape, model: &mut Model) {
        let length = self.line.len();
        let runs =
            (length..=shape.side()).map(|top| DigitSet::up_to(top) - DigitSet::up_to(top - length));
        model.one_set_of(&self.line, runs);
    }
}
