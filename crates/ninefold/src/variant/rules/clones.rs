//! Clones.

use crate::variant::{Coord, Shape, Solution, definition::Definition, model::Model};

/// Two areas hold the same digits in the same places.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clones {
    /// Each cell of one area, with its match in the other.
    pub pairs: Vec<[Coord; 2]>,
}

impl Definition for Clones {
    fn name(&self) -> &'static str {
        "clone"
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        self.pairs.concat()
    }

    fn holds(&self, _: &Shape, solution: &Solution) -> bool {
        self.pairs.iter().all(|&[a, b]| solution[a] == solution[b])
    }

    fn lower(&self, _: &Shape, model: &mut Model) {
        model.relate(self.pairs.iter().copied(), |a, b| a == b);
    }
}
