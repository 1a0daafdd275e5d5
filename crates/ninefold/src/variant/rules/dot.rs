//! Marks between two cells: Kropki dots, X and V, and greater-than signs.

use crate::variant::{
    Coord, Shape, Solution,
    definition::{Definition, repeated_cell},
    model::Model,
};

/// The digits of two cells, usually neighbours, are in a relation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dot {
    /// The two cells.
    pub cells: [Coord; 2],
    /// What the mark between them says.
    pub relation: Relation,
}

/// How two digits compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Relation {
    /// They differ by this. A plain white dot is 1.
    Difference(u8),
    /// One is this many times the other. A plain black dot is 2.
    Ratio(u8),
    /// They sum to this. A V is 5, and an X is 10.
    Sum(u8),
    /// The first is the larger.
    Greater,
}

impl Relation {
    /// Whether two digits are in this relation.
    pub fn holds(self, first: u8, second: u8) -> bool {
        match self {
            Self::Difference(gap) => first.abs_diff(second) == gap,
            Self::Ratio(times) => first.min(second).checked_mul(times) == Some(first.max(second)),
            Self::Sum(sum) => first.checked_add(second) == Some(sum),
            Self::Greater => first > second,
        }
    }
}

impl Definition for Dot {
    fn name(&self) -> &'static str {
        match self.relation {
            Relation::Difference(_) => "white dot",
            Relation::Ratio(_) => "black dot",
            Relation::Sum(5) => "V",
            Relation::Sum(10) => "X",
            Relation::Sum(_) => "sum dot",
            Relation::Greater => "greater-than sign",
        }
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        self.cells.to_vec()
    }

    fn fault(&self, _: &Shape) -> Option<&'static str> {
        repeated_cell(&self.cells)
    }

    fn holds(&self, _: &Shape, solution: &Solution) -> bool {
        self.relation.holds(solution[self.cells[0]], solution[self.cells[1]])
    }

    fn lower(&self, _: &Shape, model: &mut Model) {
        model.relate([self.cells], |a, b| self.relation.holds(a, b));
        // As a sum, it also counts towards innies and outies.
        if let Relation::Sum(sum) = self.relation {
            model.sum(&self.cells, sum.into());
        }
    }
}
