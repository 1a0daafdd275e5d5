//! Zipper lines.

use crate::variant::{Coord, Shape, Solution, definition::Definition};

/// Each two digits equally far from the middle have the same sum, which is the middle digit if there
/// is one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Zipper {
    /// Its cells, in order.
    pub line: Vec<Coord>,
}

impl Definition for Zipper {
    fn name(&self) -> &'static str {
        "zipper line"
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        self.line.clone()
    }

    fn holds(&self, _: &Shape, solution: &Solution) -> bool {
        let digits = solution.along(&self.line);
        let last = digits.len() - 1;
        let sum =
            |at: usize| if 2 * at == last { digits[at] } else { digits[at] + digits[last - at] };
        (0..=last / 2).all(|at| sum(at) == sum(0))
    }
}
