//! Sandwiches.

use crate::variant::{
    Coord, DigitSet, Edge, Shape, Solution,
    definition::Definition,
    model::{MOST_SETS, Model, sets_with_sum},
};

/// In a row or a column, the digits between the 1 and the largest add up to the sum, which may be 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sandwich {
    /// Where the clue stands.
    pub edge: Edge,
    /// The clue.
    pub sum: u16,
}

impl Definition for Sandwich {
    fn name(&self) -> &'static str {
        "sandwich"
    }

    fn cells(&self, shape: &Shape) -> Vec<Coord> {
        self.edge.line(shape.side())
    }

    fn holds(&self, shape: &Shape, solution: &Solution) -> bool {
        let is_crust =
            |&cell: &Coord| solution[cell] == 1 || usize::from(solution[cell]) == shape.side();
        let line = self.cells(shape);
        line.split(is_crust).nth(1).is_some_and(|filling| solution.sum(filling) == self.sum.into())
    }

    fn lower(&self, shape: &Shape, model: &mut Model) {
        let (line, side) = (self.cells(shape), shape.side());
        let crusts = DigitSet::from_iter([1, side as u8]);
        model.key_digits |= crusts.0;
        let of_length =
            |length| sets_with_sum(2..=side as i64 - 1, length, self.sum.into(), MOST_SETS);
        if let Some(fillings) = (0..side - 1).map(of_length).collect::<Option<Vec<_>>>() {
            let patterns = fillings.into_iter().flatten().map(DigitSet).flat_map(|filling| {
                let sandwich = [vec![crusts], vec![filling; filling.len()], vec![crusts]].concat();
                (0..=side - sandwich.len()).map(move |start| {
                    let mut pattern = vec![DigitSet::up_to(side) - crusts - filling; side];
                    pattern[start..][..sandwich.len()].copy_from_slice(&sandwich);
                    pattern
                })
            });
            return model.one_pattern_of(&line, patterns);
        }
        // A large grid has too many fillings to list. Between the crusts, the state is 1 and the sum so far.
        let (before, after, full) = (0, -1, i64::from(self.sum) + 1);
        model.automaton(&line, |_, state, digit| match crusts.contains(digit) {
            true if state == before => Some(1),
            true => (state == full).then_some(after),
            false if state == before || state == after => Some(state),
            false => Some(state + i64::from(digit)).filter(|&state| state <= full),
        });
    }
}
