//! Arrows.

use crate::variant::{Coord, Shape, Solution, definition::Definition, model::Model};

/// The digits on the shaft, which may repeat, sum to the number in the bulb.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Arrow {
    /// A circle of one cell, or a pill of up to four that reads as a decimal number.
    pub bulb: Vec<Coord>,
    /// The cells that are summed, from the bulb outwards.
    pub shaft: Vec<Coord>,
}

impl Definition for Arrow {
    fn name(&self) -> &'static str {
        "arrow"
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        [&self.bulb[..], &self.shaft].concat()
    }

    fn fault(&self, shape: &Shape) -> Option<&'static str> {
        match self.bulb.len() {
            _ if self.shaft.is_empty() => Some("has no shaft"),
            0 | 5.. => Some("needs a bulb of one to four cells"),
            2.. if shape.side() > 9 => Some("has a pill, whose digits cannot go past 9"),
            _ => None,
        }
    }

    fn holds(&self, _: &Shape, solution: &Solution) -> bool {
        let bulb =
            self.bulb.iter().fold(0, |number, &cell| 10 * number + u32::from(solution[cell]));
        solution.sum(&self.shaft) == bulb
    }

    fn lower(&self, _: &Shape, model: &mut Model) {
        let bulb = self.bulb.iter().rev().copied().zip([-1, -10, -100, -1000]);
        model.equation(self.shaft.iter().map(|&cell| (cell, 1)).chain(bulb), 0);
    }
}
