//! Skyscrapers.

use crate::variant::{Coord, Edge, Shape, Solution, definition::Definition, model::Model};

/// Seen from the clue, this many digits of its row or column are larger than all before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Skyscraper {
    /// Where the clue stands.
    pub edge: Edge,
    /// The clue.
    pub seen: u8,
}

impl Definition for Skyscraper {
    fn name(&self) -> &'static str {
        "skyscraper"
    }

    fn cells(&self, shape: &Shape) -> Vec<Coord> {
        self.edge.line(shape.side())
    }

    fn holds(&self, shape: &Shape, solution: &Solution) -> bool {
        let digits = solution.along(&self.cells(shape));
        let is_seen = |&place: &usize| digits[..place].iter().all(|&nearer| nearer < digits[place]);
        (0..digits.len()).filter(is_seen).count() == self.seen.into()
    }

    fn lower(&self, shape: &Shape, model: &mut Model) {
        let (side, wanted) = (shape.side() as i64, i64::from(self.seen));
        // The state is how many have been seen, and the tallest of them.
        model.automaton(&self.cells(shape), |place, state, digit| {
            let (seen, tallest, digit) = (state / 32, state % 32, i64::from(digit));
            let is_repeat = digit == tallest;
            let (seen, tallest) = (seen + i64::from(digit > tallest), tallest.max(digit));
            let to_come = i64::from(tallest < side)..=side - tallest;
            let is_possible =
                !is_repeat && tallest > place as i64 && to_come.contains(&(wanted - seen));
            is_possible.then_some(seen * 32 + tallest)
        });
    }
}
