//! Whisper lines.

use crate::variant::{Coord, Shape, Solution, definition::Definition, lines::steps, model::Model};

/// Neighbours on the line differ by at least a gap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Whisper {
    /// Its cells, in order.
    pub line: Vec<Coord>,
    /// On a 9×9 grid, 5 for a German whisper and 4 for a Dutch one.
    pub gap: u8,
}

impl Definition for Whisper {
    fn name(&self) -> &'static str {
        "whisper"
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        self.line.clone()
    }

    fn holds(&self, _: &Shape, solution: &Solution) -> bool {
        solution.along(&self.line).windows(2).all(|pair| pair[0].abs_diff(pair[1]) >= self.gap)
    }

    fn lower(&self, _: &Shape, model: &mut Model) {
        model.relate(steps(&self.line, 1), |a, b| a.abs_diff(b) >= self.gap);
    }
}
