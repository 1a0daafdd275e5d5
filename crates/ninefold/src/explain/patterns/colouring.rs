//! Simple colouring: two colours in turn along a net of conjugate pairs. Just one colour is true.

use super::links;
use crate::explain::survey::Survey;
use crate::explain::{Reason, Technique, Within};
use crate::{CellSet, Digit};

/// A smaller net shows no more than pointing or claiming does.
const FEWEST_CELLS: usize = 4;

pub fn each(survey: &mut Survey) {
    for digit in Digit::all() {
        let pairs = links::pairs(survey, digit);
        let mut coloured = CellSet::EMPTY;
        for first in &pairs {
            if first.from.cells.is_subset(coloured) {
                continue;
            }
            let (mut colours, mut houses) = ([first.from.cells, CellSet::EMPTY], Vec::new());
            coloured |= first.from.cells;
            while let Some(pair) = pairs.iter().find(|pair| {
                pair.from.cells.is_subset(colours[0] | colours[1])
                    && !pair.to.cells.is_subset(coloured)
            }) {
                colours[usize::from(pair.from.cells.is_subset(colours[0]))] |= pair.to.cells;
                coloured |= pair.to.cells;
                if let Within::House(house) = pair.within {
                    houses.push(house);
                }
            }
            if houses.len() + 1 >= FEWEST_CELLS {
                survey.offer(
                    Technique::SimpleColouring,
                    Reason::Colouring { digit, colours, houses },
                );
            }
        }
    }
}
