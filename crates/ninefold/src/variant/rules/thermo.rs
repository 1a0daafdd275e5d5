//! Thermometers.

use crate::variant::{Coord, Shape, Solution, definition::Definition, lines::steps, model::Model};

/// The digits rise from the bulb.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Thermo {
    /// Its cells, from the bulb. A fork is several thermometers.
    pub line: Vec<Coord>,
    /// Whether a digit may also equal the one before it.
    pub is_slow: bool,
}

impl Definition for Thermo {
    fn name(&self) -> &'static str {
        if self.is_slow { "slow thermometer" } else { "thermometer" }
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        self.line.clone()
    }

    fn holds(&self, _: &Shape, solution: &Solution) -> bool {
        let digits = solution.along(&self.line);
        digits.is_sorted_by(|a, b| a < b || self.is_slow && a == b)
    }

    fn lower(&self, _: &Shape, model: &mut Model) {
        model.relate(steps(&self.line, 1), |a, b| a < b || self.is_slow && a == b);
        if !self.is_slow {
            model.distinct(&self.line);
        }
    }
}
