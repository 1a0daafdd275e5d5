//! Zipper lines.

use crate::variant::{Coord, Shape, Solution, definition::Definition, model::Model};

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

    fn lower(&self, _: &Shape, model: &mut Model) {
        let (half, last) = (self.line.len() / 2, self.line.len() - 1);
        let pairs: Vec<_> = (0..half).map(|at| [self.line[at], self.line[last - at]]).collect();
        let pairs: Vec<&[Coord]> = pairs.iter().map(|pair| &pair[..]).collect();
        if last.is_multiple_of(2) {
            pairs.iter().for_each(|pair| model.equal_sums(&[pair, &[self.line[half]]]));
        } else {
            model.equal_sums(&pairs);
        }
    }
}
