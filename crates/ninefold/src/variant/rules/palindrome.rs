//! Palindromes.

use crate::variant::{Coord, Shape, Solution, definition::Definition, model::Model};

/// The line reads the same from both ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Palindrome {
    /// Its cells, in order.
    pub line: Vec<Coord>,
}

impl Definition for Palindrome {
    fn name(&self) -> &'static str {
        "palindrome"
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        self.line.clone()
    }

    fn holds(&self, _: &Shape, solution: &Solution) -> bool {
        let digits = solution.along(&self.line);
        digits.iter().eq(digits.iter().rev())
    }

    fn lower(&self, _: &Shape, model: &mut Model) {
        let mirrored = self.line.iter().zip(self.line.iter().rev()).take(self.line.len() / 2);
        model.relate(mirrored.map(|(&a, &b)| [a, b]), |a, b| a == b);
    }
}
