//! Region-sum lines.

use crate::variant::{Coord, Shape, Solution, definition::Definition, model::Model};

/// The borders of the regions cut the line into pieces, which all have the same sum.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RegionSum {
    /// Its cells, in order.
    pub line: Vec<Coord>,
}

impl RegionSum {
    /// A second visit to a region is a new piece.
    fn pieces(&self, shape: &Shape) -> impl Iterator<Item = &[Coord]> {
        self.line.chunk_by(|&a, &b| shape.region_of(a) == shape.region_of(b))
    }
}

impl Definition for RegionSum {
    fn name(&self) -> &'static str {
        "region-sum line"
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        self.line.clone()
    }

    fn holds(&self, shape: &Shape, solution: &Solution) -> bool {
        let sums: Vec<_> = self.pieces(shape).map(|piece| solution.sum(piece)).collect();
        sums.iter().all(|&sum| sum == sums[0])
    }

    fn lower(&self, shape: &Shape, model: &mut Model) {
        model.equal_sums(&self.pieces(shape).collect::<Vec<_>>());
    }
}
