//! Any linear sum.

use crate::variant::{Coord, Shape, Solution, definition::Definition, model::Model};

/// The digits, which may repeat, each times its factor, add up to the total.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sum {
    /// Each cell with its factor, which may be negative.
    pub terms: Vec<(Coord, i16)>,
    /// What they come to.
    pub total: i32,
}

impl Sum {
    /// What the terms come to in a full grid.
    pub(in crate::variant) fn total_in(&self, solution: &Solution) -> i32 {
        self.terms.iter().map(|&(cell, factor)| i32::from(solution[cell]) * i32::from(factor)).sum()
    }
}

impl Definition for Sum {
    fn name(&self) -> &'static str {
        "sum"
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        self.terms.iter().map(|&(cell, _)| cell).collect()
    }

    fn holds(&self, _: &Shape, solution: &Solution) -> bool {
        self.total_in(solution) == self.total
    }

    fn lower(&self, _: &Shape, model: &mut Model) {
        model.equation(
            self.terms.iter().map(|&(cell, factor)| (cell, factor.into())),
            self.total.into(),
        );
    }
}
