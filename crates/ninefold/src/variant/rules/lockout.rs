//! Lockout lines.

use crate::variant::{
    Coord, Shape, Solution,
    definition::{Definition, too_short},
    lines::by_ends,
    model::Model,
};

/// The two ends differ by at least a gap, and no inner digit equals either or lies between them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lockout {
    /// Its cells, in order.
    pub line: Vec<Coord>,
    /// The least difference of the ends: usually 4 on a 9×9 grid.
    pub gap: u8,
}

impl Definition for Lockout {
    fn name(&self) -> &'static str {
        "lockout line"
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        self.line.clone()
    }

    fn fault(&self, _: &Shape) -> Option<&'static str> {
        too_short(&self.line)
    }

    fn holds(&self, _: &Shape, solution: &Solution) -> bool {
        let [first, inner @ .., last] = &solution.along(&self.line)[..] else { return false };
        first.abs_diff(*last) >= self.gap
            && inner.iter().all(|digit| digit < first.min(last) || digit > first.max(last))
    }

    fn lower(&self, shape: &Shape, model: &mut Model) {
        let inner = |low: u8, high: u8| (1..low).chain(high + 1..=shape.side() as u8).collect();
        model.one_pattern_of(&self.line, by_ends(shape, &self.line, self.gap, inner));
    }
}
