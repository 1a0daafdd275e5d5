//! Hidden sets: N digits fit in only N cells of a house, so those cells lose all other digits.

use super::subsets;
use crate::explain::state::{Deduction, Effect, Visit};
use crate::explain::view::{Changes, View, cells_at, count};
use crate::explain::{Candidate, Reason, Technique};
use crate::{DigitSet, House};

pub fn each<T>(view: &View, changes: Changes, size: usize, mut visit: impl Visit<T>) -> Option<T> {
    // In a house with fewer open cells, the others make a naked set that is no larger.
    let mut houses = changes.houses().filter(|&house| view.open_in(house) > 2 * size);
    houses.find_map(|house| in_house(view, house, size, &mut visit))
}

pub fn in_house<T>(view: &View, house: House, size: usize, visit: &mut impl Visit<T>) -> Option<T> {
    let technique =
        [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad][size - 2];
    subsets::each(view.slots_in(house), size, |digits, slots| {
        let (cells, digits) = (cells_at(house, slots), DigitSet::from_bits(digits));
        let effect = view.removal(cells, !digits)?;
        visit(Deduction::new(technique, effect, Reason::HiddenSet { house, cells, digits }))
    })
}

/// The direct forms, which place the hidden single that the set leaves in its house.
pub fn direct(view: &View, changes: Changes, size: usize) -> Option<Deduction> {
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple][size - 2];
    changes.houses().filter(|&house| view.open_in(house) > size).find_map(|house| {
        subsets::each(view.slots_in(house), size, |digits, slots| {
            let digits = DigitSet::from_bits(digits);
            let digit = (!digits).iter().find(|&digit| {
                let places = view.slots(house, digit);
                places & slots != 0 && count(places & !slots) == 1
            })?;
            let cell = cells_at(house, view.slots(house, digit) & !slots).first()?;
            let reason = Reason::HiddenSet { house, cells: cells_at(house, slots), digits };
            Some(Deduction::new(technique, Effect::Place(Candidate { cell, digit }), reason))
        })
    })
}
