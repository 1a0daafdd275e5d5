//! Fish: in N parallel lines a digit lies within N crossing lines, which lose it elsewhere.

use super::subsets;
use crate::explain::state::{Deduction, Visit};
use crate::explain::view::{View, bits, count};
use crate::explain::{Reason, Technique};
use crate::{CellSet, DigitSet, House, HouseKind, sorting};

pub fn each<T>(view: &View, digits: DigitSet, size: usize, mut visit: impl Visit<T>) -> Option<T> {
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][size - 2];
    let line = |kind: HouseKind, number: usize| House::from_index(kind as usize * 9 + number);
    for (along, across) in
        [(HouseKind::Column, HouseKind::Row), (HouseKind::Row, HouseKind::Column)]
    {
        let mut found = Vec::new();
        for digit in digits {
            let lines = std::array::from_fn(|number| view.slots(line(along, number), digit));
            // With fewer open lines, the others make a smaller fish.
            if count(lines.iter().fold(0, |open, slots| open | slots)) < 2 * size {
                continue;
            }
            subsets::each::<()>(&lines, size, |bases, covers| {
                if bits(!bases).any(|other| lines[other] & covers != 0) {
                    found.push((bases, digit, covers));
                }
                None
            });
        }
        // The scale goes by the set of lines first, and then by digit.
        sorting::sort(&mut found);
        let result = found.into_iter().find_map(|(bases, digit, covers)| {
            let bases: Vec<House> = bits(bases).map(|number| line(along, number)).collect();
            let covers: Vec<House> = bits(covers).map(|number| line(across, number)).collect();
            let effect = view.removal(cells_of(&covers) - cells_of(&bases), digit.into())?;
            let cells = cells_of(&bases) & view.places(digit);
            visit(Deduction::new(technique, effect, Reason::Fish { digit, bases, covers, cells }))
        });
        if result.is_some() {
            return result;
        }
    }
    None
}

pub fn cells_of(lines: &[House]) -> CellSet {
    lines.iter().fold(CellSet::EMPTY, |cells, line| cells | line.cells())
}
