//! Disjoint groups.

use crate::variant::{Coord, Shape, Solution, definition::Definition, model::Model};

/// Cells at the same place in their regions, in reading order, hold different digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Disjoint;

impl Disjoint {
    /// The cells at each place.
    pub fn groups(shape: &Shape) -> Vec<Vec<Coord>> {
        let regions = shape.regions();
        (0..shape.side()).map(|place| regions.iter().map(|cells| cells[place]).collect()).collect()
    }
}

impl Definition for Disjoint {
    fn name(&self) -> &'static str {
        "disjoint groups"
    }

    fn is_global(&self) -> bool {
        true
    }

    fn fault(&self, shape: &Shape) -> Option<&'static str> {
        shape.regions().is_empty().then_some("rule needs a grid with boxes")
    }

    fn holds(&self, shape: &Shape, solution: &Solution) -> bool {
        Self::groups(shape).iter().all(|group| solution.all_differ(group))
    }

    fn lower(&self, shape: &Shape, model: &mut Model) {
        Self::groups(shape).iter().for_each(|group| model.distinct(group));
    }
}
