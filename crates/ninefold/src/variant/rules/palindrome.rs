//! Palindromes.

use crate::variant::{Coord, Shape, Solution, definition::Definition};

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
}
