//! Non-consecutive, and the negative forms of Kropki and XV.

use std::collections::BTreeSet;

use super::dot::Relation;
use crate::variant::{Coord, Shape, Solution, definition::Definition, model::Model};

/// No two side neighbours are in a relation, but for some pairs, which usually have a [`Dot`](super::Dot).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Negative {
    /// What is forbidden. `Difference(1)` makes a puzzle non-consecutive.
    pub relation: Relation,
    /// The neighbours that it leaves free, each two in either order.
    pub except: Vec<[Coord; 2]>,
}

impl Negative {
    /// The neighbours that it binds.
    pub fn pairs(&self, shape: &Shape) -> Vec<[Coord; 2]> {
        let free: BTreeSet<_> = self.except.iter().map(|&[a, b]| [a.min(b), a.max(b)]).collect();
        shape.neighbours().filter(|pair| !free.contains(pair)).collect()
    }
}

impl Definition for Negative {
    fn name(&self) -> &'static str {
        match self.relation {
            Relation::Difference(1) => "non-consecutive",
            Relation::Difference(_) => "negative white dots",
            Relation::Ratio(_) => "negative black dots",
            Relation::Sum(5) => "negative V",
            Relation::Sum(10) => "negative X",
            _ => "negative marks",
        }
    }

    fn is_global(&self) -> bool {
        true
    }

    fn fault(&self, _: &Shape) -> Option<&'static str> {
        (self.relation == Relation::Greater).then_some("cannot be greater-than signs")
    }

    fn holds(&self, shape: &Shape, solution: &Solution) -> bool {
        self.pairs(shape).into_iter().all(|[a, b]| !self.relation.holds(solution[a], solution[b]))
    }

    fn lower(&self, shape: &Shape, model: &mut Model) {
        model.relate(self.pairs(shape), |a, b| !self.relation.holds(a, b));
    }
}
