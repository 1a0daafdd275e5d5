//! Between lines.

use crate::variant::{
    Coord, Shape, Solution,
    definition::{Definition, too_short},
    lines::by_ends,
    model::Model,
};

/// The inner digits lie strictly between the two at the ends, either of which may be the larger.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Between {
    /// Its cells, in order.
    pub line: Vec<Coord>,
}

impl Definition for Between {
    fn name(&self) -> &'static str {
        "between line"
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        self.line.clone()
    }

    fn fault(&self, _: &Shape) -> Option<&'static str> {
        too_short(&self.line)
    }

    fn holds(&self, _: &Shape, solution: &Solution) -> bool {
        let [first, inner @ .., last] = &solution.along(&self.line)[..] else { return false };
        inner.iter().all(|digit| first.min(last) < digit && digit < first.max(last))
    }

    fn lower(&self, shape: &Shape, model: &mut Model) {
        if self.line.len() > 2 {
            let inner = |low: u8, high: u8| (low + 1..high).collect();
            model.one_pattern_of(&self.line, by_ends(shape, &self.line, 2, inner));
        }
    }
}
