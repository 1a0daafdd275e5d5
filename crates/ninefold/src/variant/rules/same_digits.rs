//! Areas with the same digits.

use crate::variant::{
    Coord, Shape, Solution,
    definition::{Definition, repeated_cell},
    model::Model,
};

/// Several areas hold the same digits, as often each, in any order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SameDigits {
    /// The cells of each area.
    pub areas: Vec<Vec<Coord>>,
}

impl Definition for SameDigits {
    fn name(&self) -> &'static str {
        "same-digits rule"
    }

    fn cells(&self, _: &Shape) -> Vec<Coord> {
        self.areas.concat()
    }

    fn fault(&self, _: &Shape) -> Option<&'static str> {
        let is_uneven = self.areas.iter().any(|area| area.len() != self.areas[0].len());
        let repeat = || self.areas.iter().find_map(|area| repeated_cell(area));
        is_uneven.then_some("has areas of different sizes").or_else(repeat)
    }

    fn holds(&self, _: &Shape, solution: &Solution) -> bool {
        let times =
            |area: &[Coord], digit| area.iter().filter(|&&it| solution[it] == digit).count();
        let digits = 1..=solution.side() as u8;
        self.areas
            .windows(2)
            .all(|two| digits.clone().all(|it| times(&two[0], it) == times(&two[1], it)))
    }

    fn lower(&self, shape: &Shape, model: &mut Model) {
        for (first, second) in self.areas.iter().zip(&self.areas[1..]) {
            model.same_set([first, second]);
            let cells = [&first[..], second].concat();
            // One cell or two with the same digits have them as often, too.
            for digit in (1..=shape.side() as u8).filter(|_| first.len() > 2) {
                // The state is how much more often the first area has had the digit. No grid has it more
                // often than its side.
                model.automaton(&cells, |place, lead, next| {
                    let lead =
                        lead + i64::from(next == digit) * if place < first.len() { 1 } else { -1 };
                    let most = (cells.len() - place - 1).min(shape.side()) as i64;
                    (0..=most).contains(&lead).then_some(lead)
                });
            }
        }
    }
}
