//! Locked candidates: within one house, a digit lies only where a second house crosses it.

use crate::explain::board::{Deduction, Effect};
use crate::explain::view::{View, houses, members};
use crate::explain::{Candidate, Reason, Technique};
use crate::{Digit, DigitSet, House, HouseKind};

/// The slots of a house in threes: consecutive, or a box's columns.
const RUNS: [u16; 3] = [0o007, 0o070, 0o700];
const BOX_COLUMNS: [u16; 3] = [0o111, 0o222, 0o444];

/// Visits each digit that has two or more places in a base house, all in one crossing house, and
/// other places in that.
fn each_lock<T>(
    view: &View,
    digits: DigitSet,
    mut visit: impl FnMut(Digit, House, House) -> Option<T>,
) -> Option<T> {
    use HouseKind::{Box, Column, Row};
    let passes =
        [(Box, Column, BOX_COLUMNS), (Box, Row, RUNS), (Column, Box, RUNS), (Row, Box, RUNS)];
    for (base_kind, cover_kind, crossings) in passes {
        for base in houses(base_kind) {
            for crossing in crossings {
                let locked =
                    |&slots: &u16| (slots & !crossing == 0) & (slots & slots.wrapping_sub(1) != 0);
                let slots = view.slots_in(base).iter().rev();
                let locks = slots.fold(0, |locks, slots| locks << 1 | u16::from(locked(slots)));
                for digit in DigitSet::from_bits(locks) & digits {
                    let cover = members(base)[crossing.trailing_zeros() as usize].house(cover_kind);
                    if !(view.places(digit) & cover.cells()).is_subset(base.cells())
                        && let Some(result) = visit(digit, base, cover)
                    {
                        return Some(result);
                    }
                }
            }
        }
    }
    None
}

fn reason(
    view: &View,
    digit: Digit,
    base: House,
    cover: House,
    single_in: Option<House>,
) -> Reason {
    Reason::Locked { digit, base, cover, cells: view.places(digit) & base.cells(), single_in }
}

/// Pointing, then claiming.
pub fn each<T>(
    view: &View,
    digits: DigitSet,
    mut visit: impl FnMut(Deduction) -> Option<T>,
) -> Option<T> {
    each_lock(view, digits, |digit, base, cover| {
        let effect = view.removal(cover.cells() - base.cells(), digit.into())?;
        let pointing = base.kind() == HouseKind::Box;
        let technique = if pointing { Technique::Pointing } else { Technique::Claiming };
        visit(Deduction::new(technique, effect, reason(view, digit, base, cover, None)))
    })
}

/// The direct forms, which place the hidden single that is left in a house like the base.
pub fn direct(view: &View, digits: DigitSet) -> Option<Deduction> {
    each_lock(view, digits, |digit, base, cover| {
        houses(base.kind()).filter(|&house| house != base).find_map(|house| {
            let places = view.places(digit) & house.cells();
            let cell = (places - cover.cells()).single().filter(|&cell| places != cell.into())?;
            let pointing = base.kind() == HouseKind::Box;
            let technique =
                if pointing { Technique::DirectPointing } else { Technique::DirectClaiming };
            let reason = reason(view, digit, base, cover, Some(house));
            Some(Deduction::new(technique, Effect::Place(Candidate { cell, digit }), reason))
        })
    })
}
