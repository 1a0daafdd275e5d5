//! Areas with the same digits.

use crate::variant::{Coord, Shape, Solution, definition::Definition};

/// Several areas hold the same digits, as often each, in any order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SameDigits {
    /// The cells of each area.
    pub areas: Vec<Vec<Coord>>,
}

impl Definition for SameDigits {
    fn name(&self) -> &'static str {
        "same-digits rule"
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        self.areas.concat()
    }

    fn fault(&self, _: &Shape) -> Option<&'static str> {
        let is_uneven = self.areas.iter().any(|area| area.len() != self.areas[0].len());
        is_uneven.then_some("has areas of different sizes")
    }

    fn holds(&self, _: &Shape, solution: &Solution) -> bool {
        let sorted = |area: &[Coord]| {
            let mut digits = solution.along(area);
            digits.sort();
            digits
        };
        self.areas.iter().all(|area| sorted(area) == sorted(&self.areas[0]))
    }
}
