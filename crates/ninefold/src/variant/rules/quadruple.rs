//! Quadruples, and other cells that must contain some digits.

use crate::variant::{
    Coord, DigitSet, Shape, Solution,
    definition::{Definition, repeated_cell},
    model::Model,
};

/// Each listed digit is among the cells at least as often as it is listed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Quadruple {
    /// Usually the four cells around a circle.
    pub cells: Vec<Coord>,
    /// The digits in the circle.
    pub digits: Vec<u8>,
    /// Whether a listed digit may also be there no more often than it is listed.
    pub is_exact: bool,
}

impl Definition for Quadruple {
    fn name(&self) -> &'static str {
        "quadruple"
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        self.cells.clone()
    }

    fn fault(&self, shape: &Shape) -> Option<&'static str> {
        if self.digits.len() > self.cells.len() {
            Some("has more digits than cells")
        } else if self.digits.iter().any(|&digit| !DigitSet::up_to(shape.side()).contains(digit)) {
            Some("has a digit that the grid lacks")
        } else {
            repeated_cell(&self.cells)
        }
    }

    fn holds(&self, _: &Shape, solution: &Solution) -> bool {
        let found = solution.along(&self.cells);
        self.digits.iter().all(|digit| {
            let times = |digits: &[u8]| digits.iter().filter(|&it| it == digit).count();
            let (found, listed) = (times(&found), times(&self.digits));
            if self.is_exact { found == listed } else { found >= listed }
        })
    }

    fn lower(&self, _: &Shape, model: &mut Model) {
        let digits: DigitSet = self.digits.iter().copied().collect();
        model.require(&self.cells, digits);
        if self.digits.len() == self.cells.len() {
            self.cells.iter().for_each(|&cell| model.restrict(cell, digits));
        }
        for digit in digits.iter() {
            let listed = self.digits.iter().filter(|&&it| it == digit).count() as i64;
            if listed > 1 || self.is_exact {
                // The state is how often the digit has been met.
                model.automaton(&self.cells, |place, met, next| {
                    let (met, left) =
                        (met + i64::from(next == digit), self.cells.len() - place - 1);
                    let is_too_often = self.is_exact && met > listed;
                    (met + left as i64 >= listed && !is_too_often).then_some(met.min(listed))
                });
            }
        }
    }
}
