//! Naked sets: N cells of a house hold only N digits, so the rest of the house loses them.

use super::subsets;
use crate::explain::state::{Deduction, Visit};
use crate::explain::view::{Changes, View, cells_at};
use crate::explain::{Reason, Technique};
use crate::{DigitSet, House};

pub fn each<T>(view: &View, changes: Changes, size: usize, mut visit: impl Visit<T>) -> Option<T> {
    // In a house with fewer open cells, the others make a smaller hidden set.
    let mut houses = changes.houses().filter(|&house| view.open_in(house) >= 2 * size);
    houses.find_map(|house| in_house(view, house, size, &mut visit))
}

pub fn in_house<T>(view: &View, house: House, size: usize, visit: &mut impl Visit<T>) -> Option<T> {
    let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][size - 2];
    subsets::each(&view.marks_in(house), size, |slots, digits| {
        let (cells, digits) = (cells_at(house, slots), DigitSet::from_bits(digits));
        let effect = view.removal(house.cells() - cells, digits)?;
        visit(Deduction::new(technique, effect, Reason::NakedSet { house, cells, digits }))
    })
}
