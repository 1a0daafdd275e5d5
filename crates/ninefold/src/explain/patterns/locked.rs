//! Locked candidates: within one house, a digit lies only where a second house crosses it.

use crate::explain::bitboard::{alone, column_crossings, row_crossings};
use crate::explain::state::{Deduction, Effect};
use crate::explain::view::{View, houses};
use crate::explain::{Candidate, Reason, Technique};
use crate::{Digit, DigitSet, House, HouseKind};

/// Visits each digit that lies, within a base house, only in one crossing house, and that has other
/// places in that.
fn each_lock<T>(
    view: &View,
    digits: DigitSet,
    mut visit: impl FnMut(Digit, House, House) -> Option<T>,
) -> Option<T> {
    use HouseKind::{Box, Column, Row};
    let mut locks = Vec::new();
    for digit in digits {
        let (columns, rows) =
            (column_crossings(view.places(digit)), row_crossings(view.places(digit)));
        let passes = [
            (Box, Column, alone(columns, Box) - alone(columns, Column)),
            (Box, Row, alone(rows, Box) - alone(rows, Row)),
            (Column, Box, alone(columns, Column) - alone(columns, Box)),
            (Row, Box, alone(rows, Row) - alone(rows, Box)),
        ];
        for (pass, (base, cover, crossings)) in (0u8..).zip(passes) {
            for cell in crossings {
                locks.push((pass, cell.house(base), cell.house(cover), digit));
            }
        }
    }
    locks.sort_unstable();
    locks.into_iter().find_map(|(_, base, cover, digit)| visit(digit, base, cover))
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

/// Direct pointing, which places the hidden single that is left in another box.
///
/// The scale also lists direct claiming, but never comes to it: the third box of the band then
/// points, and gives the same single.
pub fn direct(view: &View, digits: DigitSet) -> Option<Deduction> {
    each_lock(view, digits, |digit, base, cover| {
        let boxes = houses(HouseKind::Box).filter(|_| base.kind() == HouseKind::Box);
        boxes.filter(|&house| house != base).find_map(|house| {
            let places = view.places(digit) & house.cells();
            let cell = (places - cover.cells()).single()?;
            let reason = reason(view, digit, base, cover, Some(house));
            Some(Deduction::new(
                Technique::DirectPointing,
                Effect::Place(Candidate { cell, digit }),
                reason,
            ))
        })
    })
}
