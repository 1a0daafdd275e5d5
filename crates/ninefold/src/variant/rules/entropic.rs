//! Entropic lines.

use crate::variant::{
    Coord, Shape, Solution,
    definition::{Definition, all_pairs},
    lines::lower_cycle,
    model::Model,
};

/// Any three digits in a row on the line are a low, a middle and a high one: 1 to 3, 4 to 6 and 7 to 9
/// on a 9×9 grid. On any grid there are as many low digits as high ones.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Entropic {
    /// Its cells, in order.
    pub line: Vec<Coord>,
}

/// 0 for a low digit, 1 for a middle one and 2 for a high one.
fn third(shape: &Shape, digit: u8) -> u8 {
    let side = shape.side() as u8;
    let outer = (side + 1) / 3;
    u8::from(digit > outer) + u8::from(digit > side - outer)
}

impl Definition for Entropic {
    fn name(&self) -> &'static str {
        "entropic line"
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        self.line.clone()
    }

    fn holds(&self, shape: &Shape, solution: &Solution) -> bool {
        let thirds: Vec<_> = self.line.iter().map(|&cell| third(shape, solution[cell])).collect();
        thirds.windows(thirds.len().min(3)).flat_map(all_pairs).all(|(a, b)| a != b)
    }

    fn lower(&self, shape: &Shape, model: &mut Model) {
        lower_cycle(model, &self.line, 3, |digit| third(shape, digit));
    }
}
