//! X-sums.

use crate::variant::{
    Coord, DigitSet, Edge, Shape, Solution,
    definition::Definition,
    model::{MOST_SETS, Model, sets_with_sum},
};

/// The first X digits from the clue add up to the sum, where X is the first of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct XSum {
    /// Where the clue stands.
    pub edge: Edge,
    /// The clue.
    pub sum: u16,
}

impl Definition for XSum {
    fn name(&self) -> &'static str {
        "X-sum"
    }

    fn cells(&self, shape: &Shape) -> Vec<Coord> {
        self.edge.line(shape.side())
    }

    fn holds(&self, shape: &Shape, solution: &Solution) -> bool {
        let line = self.cells(shape);
        solution.sum(&line[..solution[line[0]].into()]) == self.sum.into()
    }

    fn lower(&self, shape: &Shape, model: &mut Model) {
        let (line, side, sum) = (self.cells(shape), shape.side(), i64::from(self.sum));
        let of_length = |length| sets_with_sum(1..=side as i64, length, sum, MOST_SETS);
        if let Some(sets) = (1..=side).map(of_length).collect::<Option<Vec<_>>>() {
            let patterns = sets.into_iter().flatten().map(DigitSet).map(|set| {
                let first = set & DigitSet::only(set.len() as u8);
                let mut pattern = vec![DigitSet::up_to(side) - set; side];
                pattern[..set.len()].fill(set - first);
                pattern[0] = first;
                pattern
            });
            return model.one_pattern_of(&line, patterns);
        }
        // A large grid has too many sets to list. The state is the sum so far, and the cells still to add.
        model.automaton(&line, |place, state, digit| {
            let (so_far, left) =
                if place == 0 { (0, digit.into()) } else { (state / 32, state % 32) };
            let (so_far, left) =
                if left > 0 { (so_far + i64::from(digit), left - 1) } else { (so_far, 0) };
            (so_far == sum || so_far < sum && left > 0).then_some(so_far * 32 + left)
        });
    }
}
