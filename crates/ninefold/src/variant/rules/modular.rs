//! Modular lines.

use crate::variant::{
    Coord, Shape, Solution,
    definition::{Definition, all_pairs},
    lines::lower_cycle,
    model::Model,
};

/// In any run of as many digits as the modulus, no two leave the same remainder.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Modular {
    /// Its cells, in order.
    pub line: Vec<Coord>,
    /// What the digits are divided by: usually 3.
    pub modulus: u8,
}

impl Definition for Modular {
    fn name(&self) -> &'static str {
        "modular line"
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        self.line.clone()
    }

    fn fault(&self, shape: &Shape) -> Option<&'static str> {
        (!(1..=shape.side()).contains(&self.modulus.into()))
            .then_some("needs a modulus from 1 to the largest digit")
    }

    fn holds(&self, _: &Shape, solution: &Solution) -> bool {
        let digits = solution.along(&self.line);
        let runs = digits.windows(digits.len().min(self.modulus.into()));
        runs.flat_map(all_pairs).all(|(a, b)| a % self.modulus != b % self.modulus)
    }

    fn lower(&self, _: &Shape, model: &mut Model) {
        lower_cycle(model, &self.line, self.modulus.into(), |digit| digit % self.modulus);
    }
}
