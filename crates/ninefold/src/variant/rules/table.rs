//! Any rule for two cells.

use crate::variant::{Coord, DigitSet, Shape, Solution, definition::Definition, model::Model};

/// Pairs of cells hold only the pairs of digits that a table allows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    /// The pairs that it binds.
    pub pairs: Vec<[Coord; 2]>,
    /// For each digit of the first cell, from 1, the digits that the second may hold.
    pub allowed: Vec<DigitSet>,
}

impl Definition for Table {
    fn name(&self) -> &'static str {
        "two-cell rule"
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        self.pairs.concat()
    }

    fn fault(&self, shape: &Shape) -> Option<&'static str> {
        (self.allowed.len() != shape.side()).then_some("needs a row of its table for each digit")
    }

    fn holds(&self, _: &Shape, solution: &Solution) -> bool {
        self.pairs
            .iter()
            .all(|&[a, b]| self.allowed[usize::from(solution[a]) - 1].contains(solution[b]))
    }

    fn lower(&self, _: &Shape, model: &mut Model) {
        model.relate(self.pairs.iter().copied(), |a, b| {
            self.allowed[usize::from(a) - 1].contains(b)
        });
    }
}
