//! Maximum and minimum cells.

use crate::variant::{Coord, Shape, Solution, definition::Definition, model::Model};

/// Each of these cells is larger, or smaller, than each side neighbour that is not one of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fortress {
    /// The marked cells, which need not be connected.
    pub cells: Vec<Coord>,
    /// Whether they are the larger.
    pub is_maximum: bool,
}

impl Fortress {
    /// Each two neighbours of which just one is marked, the larger first.
    pub fn walls(&self, shape: &Shape) -> Vec<[Coord; 2]> {
        let is_high = |cell| self.cells.contains(&cell) == self.is_maximum;
        let walls = shape.neighbours().filter(|&[a, b]| is_high(a) != is_high(b));
        walls.map(|[a, b]| if is_high(a) { [a, b] } else { [b, a] }).collect()
    }
}

impl Definition for Fortress {
    fn name(&self) -> &'static str {
        if self.is_maximum { "maximum" } else { "minimum" }
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        self.cells.clone()
    }

    fn holds(&self, shape: &Shape, solution: &Solution) -> bool {
        self.walls(shape).into_iter().all(|[larger, smaller]| solution[larger] > solution[smaller])
    }

    fn lower(&self, shape: &Shape, model: &mut Model) {
        model.relate(self.walls(shape), |larger, smaller| larger > smaller);
    }
}
